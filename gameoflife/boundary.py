"""A boundary knows what lies beyond the edge. Each kind of edge is a class.

A world asks its boundary about every neighbour in the same way, so no code looks for a corner.
A position is any row and column, on the grid or off it.
A place is a position that has a cell of its own, dead or alive.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from operator import index as checked_integer

from gameoflife.position import Position


class Boundary(ABC):
    finite = False  # Can a step visit every place? A birth with no live neighbour needs that.

    @abstractmethod
    def resolve(self, position: Position) -> Position | None:
        """The place that a position stands for, or None if it stands for no place."""

    @abstractmethod
    def places(self, live: Iterable[tuple[int, int]]) -> Iterable[Position]:
        """The places that a step must visit: all those where a cell could be alive next."""

    def __contains__(self, position: tuple[int, int]) -> bool:
        """A place is a position that stands for itself."""
        row, column = position
        return self.resolve(Position(row, column)) == (row, column)


@dataclass(frozen=True)
class Unbounded(Boundary):
    """The endless plane. It is too large to visit, so a step stays close to the live cells."""

    def resolve(self, position: Position) -> Position:
        return position

    def places(self, live: Iterable[tuple[int, int]]) -> Iterable[Position]:
        centres = {Position(*place) for place in live}
        return centres | {neighbour for centre in centres for neighbour in centre.neighbours()}


@dataclass(frozen=True, kw_only=True)
class Bounded(Boundary):
    """A finite grid that starts at (0, 0). A subclass writes `resolve` and nothing else.

    A position inside must stand for itself. Outside, only those next to the grid need an answer.
    """

    finite = True
    rows: int
    columns: int

    def __post_init__(self) -> None:
        vars(self).update(rows=checked_integer(self.rows), columns=checked_integer(self.columns))
        if self.rows < 1 or self.columns < 1:
            raise ValueError(f"{self} needs at least one row and one column")

    def places(self, live: Iterable[tuple[int, int]]) -> Iterable[Position]:
        """All of them, since a rule may let a cell be born with no live neighbour."""
        return (Position(row, column) for row in range(self.rows) for column in range(self.columns))

    def __contains__(self, position: tuple[int, int]) -> bool:
        """The places of a grid are the positions within its rows and columns."""
        row, column = position
        return 0 <= row < self.rows and 0 <= column < self.columns


class DeadEdge(Bounded):
    """There is nothing beyond the grid."""

    def resolve(self, position: Position) -> Position | None:
        return position if position in self else None


class Torus(Bounded):
    """Whatever leaves the grid on one side comes back on the opposite side."""

    def resolve(self, position: Position) -> Position:
        row, column = position
        return Position(row % self.rows, column % self.columns)


class KleinBottle(Bounded):
    """A torus with a twist: what crosses the top or the bottom comes back mirrored."""

    def resolve(self, position: Position) -> Position:
        row, column = position
        crossings = row // self.rows
        return Position(row % self.rows, _wrap(column, self.columns, crossings))


class SidewaysKleinBottle(Bounded):
    """The other twist: what crosses the left or the right side comes back upside down."""

    def resolve(self, position: Position) -> Position:
        row, column = position
        crossings = column // self.columns
        return Position(_wrap(row, self.rows, crossings), column % self.columns)


class Mirror(Bounded):
    """Beyond the grid lies its reflection, so an outermost cell is its own neighbour."""

    def resolve(self, position: Position) -> Position:
        row, column = position
        down, across = row // self.rows, column // self.columns
        return Position(_wrap(row, self.rows, down), _wrap(column, self.columns, across))


def _wrap(index: int, size: int, crossings: int) -> int:
    """Wrap round as a torus does, but count from the other end if `crossings` is odd."""
    wrapped = index % size
    return wrapped if crossings % 2 == 0 else size - 1 - wrapped
