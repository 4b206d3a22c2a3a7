"""Where a cell is, and which places touch it."""

from __future__ import annotations

from typing import NamedTuple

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
        """The eight positions around this one, in reading order, on a grid or not."""
        return tuple(Position(self.row + down, self.column + across) for down, across in _OFFSETS)
