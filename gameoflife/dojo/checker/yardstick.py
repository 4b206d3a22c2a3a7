"""What a solution is measured against."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from gameoflife import Bounded, Rule, World
from gameoflife.formats import from_rows, to_rows

Grid = tuple[tuple[int, ...], ...]


class Yardstick(NamedTuple):
    kind: type[Bounded]
    rule: Rule

    def world(self, grid: Grid) -> World:
        return World(
            from_rows(grid).live, self.kind(rows=len(grid), columns=len(grid[0])), self.rule
        )


@lru_cache(maxsize=1000)
def next_grid(grid: Grid, yardstick: Yardstick) -> Grid:
    return as_grid(to_rows(yardstick.world(grid).step()))


def as_grid(rows: Iterable[Iterable[int]]) -> Grid:
    return tuple(map(tuple, rows))
