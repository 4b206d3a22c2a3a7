"""The rectangle of a world that gets drawn."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, TypeVar

from gameoflife import Bounded, World

T = TypeVar("T")


class Frame(NamedTuple):
    top: int
    left: int
    rows: int
    columns: int

    @classmethod
    def around(cls, live: Collection[tuple[int, int]]) -> Frame:
        """The smallest frame that holds the cells. With no cells, it is the place (0, 0)."""
        rows = [row for row, _ in live] or [0]
        columns = [column for _, column in live] or [0]
        top, left = min(rows), min(columns)
        return cls(top, left, max(rows) - top + 1, max(columns) - left + 1)

    @classmethod
    def of(cls, world: World) -> Frame:
        """A finite world's grid, or else the bounding box of its life."""
        if isinstance(world.boundary, Bounded):
            return cls(0, 0, world.boundary.rows, world.boundary.columns)
        return cls.around(world.live)

    @property
    def corners(self) -> list[tuple[int, int]]:
        """The first place in it, and the last."""
        return [(self.top, self.left), (self.top + self.rows - 1, self.left + self.columns - 1)]

    def resized(self, rows: int, columns: int) -> Frame:
        """A frame of another size with the same middle."""
        top, left = self.top - (rows - self.rows) // 2, self.left - (columns - self.columns) // 2
        return Frame(top, left, rows, columns)

    def crop(self, live: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
        """The cells that are in the frame, counted from its top left."""
        return list(self.inside(live))

    def inside(self, live: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        """Like `crop`, but one at a time."""
        top, left, rows, columns = self
        for row, column in live:
            if top <= row < top + rows and left <= column < left + columns:
                yield row - top, column - left

    def fill(self, live: Iterable[tuple[int, int]], dead: T, alive: T) -> list[list[T]]:
        """A list for each row, with one of the two values for each cell."""
        rows = [[dead] * self.columns for _ in range(self.rows)]
        for row, column in self.crop(live):
            rows[row][column] = alive
        return rows

    def draw(self, live: Iterable[tuple[int, int]], dead: str, alive: str) -> list[str]:
        """A line of text for each row."""
        return ["".join(row) for row in self.fill(live, dead, alive)]
