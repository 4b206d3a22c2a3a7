"""What lies beyond the edge. Each kind of edge is a class.

A world asks its boundary about every neighbour in the same way, so no code looks for a corner.
A position is any row and column. A place is a position where a cell really is.
"""

import operator
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from gameoflife.position import Position


class Boundary(ABC):
    """Knows which places exist, and what is seen when a cell looks over the edge.

    This is an abstract base class (ABC): a subclass must write each abstract method.
    """

    finite = False  # Is the number of places limited? World refuses some rules if it is not.

    @abstractmethod
    def resolve(self, position: Position) -> Position | None:
        """The place that a position stands for, or None if it stands for no place."""

    @abstractmethod
    def places(self, live: frozenset[Position]) -> Iterable[Position]:
        """The places that a step must visit: all those where a cell could be alive next."""

    def __contains__(self, position: tuple[int, int]) -> bool:
        """Python calls this for `position in boundary`. It is true for a real place."""
        row, column = position
        return self.resolve(Position(row, column)) == (row, column)


@dataclass(frozen=True)  # It has no fields, so any two are equal.
class Unbounded(Boundary):
    """The endless plane."""

    def resolve(self, position: Position) -> Position:
        return position

    def places(self, live: frozenset[Position]) -> Iterable[Position]:
        """The live cells and all their neighbours. Here | joins two sets."""
        around = {neighbour for place in live for neighbour in Position(*place).neighbours()}
        return around.union(live)


@dataclass(frozen=True, kw_only=True)  # Write rows=4, columns=5: they cannot be mixed up.
class Bounded(Boundary):
    """A finite grid that starts at (0, 0). A subclass writes `resolve` and nothing else.

    `resolve` must return a position inside the grid unchanged. Outside the grid, it needs to know
    only the positions that touch the grid: World.step asks about no others.
    """

    finite = True  # It has no type hint, so it is not a field.

    rows: int
    columns: int

    def __post_init__(self) -> None:
        """The dataclass writes __init__ for us, and calls this at the end of it."""
        # This refuses 2.5. It also turns a NumPy integer, which can overflow, into a plain int.
        object.__setattr__(self, "rows", operator.index(self.rows))
        object.__setattr__(self, "columns", operator.index(self.columns))
        if self.rows < 1 or self.columns < 1:
            raise ValueError(f"{self} needs at least one row and one column")

    def places(self, live: frozenset[Position]) -> Iterable[Position]:
        """All of them, since a rule may let a cell be born with no live neighbour."""
        for row in range(self.rows):
            for column in range(self.columns):
                yield Position(row, column)  # `yield` hands out one at a time: no huge list.

    def __contains__(self, position: tuple[int, int]) -> bool:
        """Unlike the one in Boundary, it does not call `resolve`. So `resolve` may call it."""
        row, column = position
        return 0 <= row < self.rows and 0 <= column < self.columns


class DeadEdge(Bounded):
    """There is nothing beyond the grid."""

    def resolve(self, position: Position) -> Position | None:
        return position if position in self else None


# For the next four, think of copies of the grid that lie side by side without end.
# `row // rows` tells which copy a row is in: 0 is the grid itself, 1 is below it, and -1 is above.
# `row % rows` is the row within that copy. So with 5 rows, row -1 is row 4 of copy -1.


class Torus(Bounded):
    """Whatever leaves the grid on one side comes back on the opposite side."""

    def resolve(self, position: Position) -> Position:
        row, column = position
        return Position(row % self.rows, column % self.columns)


class KleinBottle(Bounded):
    """A torus with a twist: what crosses the top or the bottom comes back mirrored."""

    def resolve(self, position: Position) -> Position:
        row, column = position
        column = _flip(column % self.columns, self.columns, copy=row // self.rows)
        return Position(row % self.rows, column)


class SidewaysKleinBottle(Bounded):
    """The other twist: what crosses the left or the right side comes back upside down."""

    def resolve(self, position: Position) -> Position:
        row, column = position
        row = _flip(row % self.rows, self.rows, copy=column // self.columns)
        return Position(row, column % self.columns)


class Mirror(Bounded):
    """Beyond the grid lies its reflection, so an outermost cell is its own neighbour."""

    def resolve(self, position: Position) -> Position:
        row, column = position
        return Position(
            _flip(row % self.rows, self.rows, copy=row // self.rows),
            _flip(column % self.columns, self.columns, copy=column // self.columns),
        )


def _flip(index: int, size: int, copy: int) -> int:
    """In every second copy of the grid, count from the other end."""
    return index if copy % 2 == 0 else size - 1 - index
