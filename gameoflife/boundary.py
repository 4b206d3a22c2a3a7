"""What lies beyond the edge: a strategy in place of special cases for corners and edges.

A position is any row and column. A place is a position where a cell really is.
"""

import operator
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from gameoflife.position import Position


class Boundary(ABC):
    """Knows which places exist, and what is seen when a cell looks over the edge."""

    finite = False  # Is the number of places limited? World needs that for a B0 rule.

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
        """The dataclass writes __init__ for us, and calls this at the end of it."""
        object.__setattr__(self, "rows", operator.index(self.rows))
        object.__setattr__(self, "columns", operator.index(self.columns))
        if self.rows < 1 or self.columns < 1:
            raise ValueError(f"{self} needs at least one row and one column")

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
        return _wrap(position.row, position.column, self)


class KleinBottle(Bounded):
    """A torus with a twist: each lap through the rows flips the columns."""

    def resolve(self, position: Position) -> Position:
        column = _flip(position.column, self.columns, times=position.row // self.rows)
        return _wrap(position.row, column, self)


class SidewaysKleinBottle(Bounded):
    """The other twist: each lap through the columns flips the rows."""

    def resolve(self, position: Position) -> Position:
        row = _flip(position.row, self.rows, times=position.column // self.columns)
        return _wrap(row, position.column, self)


class Mirror(Bounded):
    """Beyond the grid lies its reflection, so an outermost cell is its own neighbour."""

    def resolve(self, position: Position) -> Position:
        row, column = position
        row = _flip(row, self.rows, times=row // self.rows)
        column = _flip(column, self.columns, times=column // self.columns)
        return _wrap(row, column, self)


def _wrap(row: int, column: int, grid: Bounded) -> Position:
    """After the last row or column comes the first again, and before the first comes the last."""
    return Position(row % grid.rows, column % grid.columns)


def _flip(coordinate: int, size: int, times: int) -> int:
    """Count from the other end. Two flips cancel."""
    return size - 1 - coordinate if times % 2 else coordinate
