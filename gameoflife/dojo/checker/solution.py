"""Someone's solution, as the checker sees it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from gameoflife.dojo.checker.yardstick import Grid, as_grid


class Failure(NamedTuple):
    """What happened in place of an answer."""

    what: str  # such as "crashes with IndexError"
    where: str = ""  # the learner's own line
    is_costly: bool = False  # like a timeout, too slow to provoke a hundred times over


class Solution(ABC):
    name: str
    takes_its_own_result = False

    @abstractmethod
    def run(self, grid: Grid, generations: int) -> Grid | Failure:
        """Its answer. For a second generation it is handed the very object that it returned."""

    @abstractmethod
    def as_test(self, given: Grid, expected: Grid, generations: int) -> list[str]:
        """Lines for its author to paste into their own tests."""

    @abstractmethod
    def stop(self) -> None:
        """End whatever is running, so that a later run starts afresh."""


class LoadError(Exception):
    """The solution failed before it was given any grid."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def of_right_shape(rows: Sequence[Sequence[int]], given: Grid) -> Grid | Failure:
    widths = {len(row) for row in rows}
    if len(widths) > 1:
        return Failure("returns rows of different lengths")
    size, wanted = f"{len(rows)}x{max(widths, default=0)}", f"{len(given)}x{len(given[0])}"
    return (
        as_grid(rows)
        if size == wanted
        else Failure(f"returns a grid of {size} for one of {wanted}")
    )
