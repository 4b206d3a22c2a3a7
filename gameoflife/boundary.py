"""What lies beyond the edge: a strategy in place of special cases for corners and edges.

A position is any row and column. A place is a position where a cell really is.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from gameoflife.position import Position, whole


class Boundary(ABC):
    """Knows which places exist, and what is seen when a cell looks over the edge."""

    finite: ClassVar[bool] = False

    @abstractmethod
    def resolve(self, position: Position) -> Position | None:
        """The place that a position stands for, or None if it stands for no place."""

    @abstractmethod
    def places(self, live: frozenset[Position]) -> Iterable[Position]:
        """The places that a step must visit: all those where a cell could be alive next."""

    def __contains__(self, position: tuple[int, int]) -> bool:
        row, column = position
        return self.resolve(Position(row, column)) == (row, column)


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

    `resolve` must return a position in the grid unchanged. Others are at most one step outside.
    """

    finite = True

    rows: int
    columns: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", _size("rows", self.rows))
        object.__setattr__(self, "columns", _size("columns", self.columns))

    def places(self, live: frozenset[Position]) -> Iterable[Position]:
        """All of them: under B0, or across a one-way join, a birth can be far from any life."""
        return (Position(row, column) for row in range(self.rows) for column in range(self.columns))

    def __contains__(self, position: tuple[int, int]) -> bool:
        row, column = position
        return 0 <= row < self.rows and 0 <= column < self.columns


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


def _size(name: str, size: int) -> int:
    if whole(size) < 1:
        raise ValueError(f"{name} must be at least 1, not {size}")
    return whole(size)


def _reversed(coordinate: int, size: int, times: int) -> int:
    """Where a coordinate falls on a wrapped axis that has been reversed so many times."""
    wrapped = coordinate % size
    return size - 1 - wrapped if times % 2 else wrapped
