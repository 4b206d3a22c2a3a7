"""A cell is dead or alive. It does not know where it is, so these two values are all we need."""

from enum import IntEnum


class Cell(IntEnum):
    """Only a live cell is true, so `if cell` means "if it is alive"."""

    DEAD = 0
    ALIVE = 1

    def __repr__(self) -> str:
        return f"Cell.{self.name}"

    __str__ = __repr__


DEAD, ALIVE = Cell.DEAD, Cell.ALIVE
