"""The shape of space: a strategy in place of special cases for corners and edges."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from operator import index
from typing import ClassVar

from gameoflife.position import Position


class Boundary(ABC):
    """Knows which places exist, and what is seen when a cell looks past the last of them."""

    finite: ClassVar[bool] = False

    @abstractmethod
    def resolve(self, position: Position) -> Position | None:
        """The place that a position stands for, or None if it stands for no place."""

    @abstractmethod
    def places(self, live: frozenset[Position]) -> Iterable[Position]:
        """The places that a step must visit: all those where a cell could be alive next."""

    def __contains__(self, position: Position) -> bool:
        return self.resolve(position) == position


@dataclass(frozen=True)
class Unbounded(Boundary):
    """The endless plane."""

    def resolve(self, position: Position) -> Position:
        return position

    def places(self, live: frozenset[Position]) -> Iterable[Position]:
        return live | {neighbour for position in live for neighbour in position.neighbours()}


@dataclass(frozen=True, kw_only=True)
class Bounded(Boundary):
    """A finite grid that starts at (0, 0). A subclass writes `resolve` and nothing else.

    It returns a position inside the grid unchanged, and answers for the ring one step beyond.
    """

    finite = True

    rows: int
    columns: int

    def __post_init__(self) -> None:
        for axis, size in ("rows", self.rows), ("columns", self.columns):
            object.__setattr__(self, axis, index(size))  # a plain int, even from NumPy
            if size < 1:
                raise ValueError(f"{axis} must be at least 1, not {size}")

    def places(self, live: frozenset[Position]) -> Iterable[Position]:
        """All of them: under B0, or across a one-way join, a birth can be far from any life."""
        return (Position(row, column) for row in range(self.rows) for column in range(self.columns))

    def __contains__(self, position: Position) -> bool:
        return 0 <= position.row < self.rows and 0 <= position.column < self.columns


class DeadEdge(Bounded):
    """There is nothing beyond the grid."""

    def resolve(self, position: Position) -> Position | None:
        return position if position in self else None


class Torus(Bounded):
    """Whatever leaves the grid comes back opposite."""

    def resolve(self, position: Position) -> Position:
        return Position(position.row % self.rows, position.column % self.columns)


class KleinBottle(Bounded):
    """A torus with a twist: each lap through the rows reverses the columns."""

    def resolve(self, position: Position) -> Position:
        laps, row = divmod(position.row, self.rows)
        return Position(row, _reversed(position.column, self.columns, times=laps))


class SidewaysKleinBottle(Bounded):
    """The other twist: each lap through the columns reverses the rows."""

    def resolve(self, position: Position) -> Position:
        laps, column = divmod(position.column, self.columns)
        return Position(_reversed(position.row, self.rows, times=laps), column)


class Mirror(Bounded):
    """Beyond the grid lies its reflection, so an outermost cell is its own neighbour."""

    def resolve(self, position: Position) -> Position:
        row, column = position
        return Position(
            _reversed(row, self.rows, times=row // self.rows),
            _reversed(column, self.columns, times=column // self.columns),
        )


def _reversed(coordinate: int, size: int, times: int) -> int:
    """Where a coordinate falls on a wrapped axis that has been reversed so many times."""
    wrapped = coordinate % size
    return size - 1 - wrapped if times % 2 else wrapped
