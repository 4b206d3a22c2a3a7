"""Where a cell is, and which positions touch it."""

from __future__ import annotations  # Lets a class use its own name in its type hints.

from typing import NamedTuple

# How far down, and how far across. "fmt: skip" tells the code formatter to keep this shape.
_DIRECTIONS = (
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1),          ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
)  # fmt: skip


class Position(NamedTuple):
    """A pair whose parts have names. NamedTuple makes the constructor from the two fields below.

    Rows count downwards and columns across, as text is read.
    """

    row: int
    column: int

    def neighbours(self) -> tuple[Position, ...]:  # The dots mean "any number of them".
        """The eight positions around this one, in reading order. Some may be off the grid."""
        row, column = self
        return tuple(Position(row + down, column + across) for down, across in _DIRECTIONS)
