"""A position is a row and a column. Only this file knows which positions touch each other."""

from __future__ import annotations

from typing import NamedTuple


class Position(NamedTuple):
    """Rows count downwards and columns across, as text is read."""

    row: int
    column: int

    def neighbours(self) -> tuple[Position, ...]:
        """The eight positions around this one, in reading order. Some may be off the grid."""
        row, column = self
        return (
            Position(row - 1, column - 1), Position(row - 1, column), Position(row - 1, column + 1),
            Position(row,     column - 1),                            Position(row,     column + 1),
            Position(row + 1, column - 1), Position(row + 1, column), Position(row + 1, column + 1),
        )  # fmt: skip
