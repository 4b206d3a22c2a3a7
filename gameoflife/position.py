"""Where a cell is, and which positions touch it."""

from __future__ import annotations

from typing import NamedTuple, SupportsInt

_OFFSETS = (
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1),          ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
)  # fmt: skip


class Position(NamedTuple):
    """Rows count downwards and columns across, as text is read."""

    row: int
    column: int

    def neighbours(self) -> tuple[Position, ...]:
        """The eight positions around this one, in reading order. Some may be off the grid."""
        row, column = self
        return tuple([Position(row + down, column + across) for down, across in _OFFSETS])


def whole(number: SupportsInt) -> int:
    """A plain int from any whole number, such as 3.0 or a number from NumPy."""
    if int(number) != number:
        raise TypeError(f"{number!r} is not an integer")
    return int(number)
