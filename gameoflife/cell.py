"""A cell is dead or alive. It does not know where it is, so two cells serve every world."""

from enum import IntEnum


class Cell(IntEnum):
    DEAD = 0
    ALIVE = 1

    def __repr__(self) -> str:
        return f"Cell.{self.name}"

    __str__ = __repr__


DEAD, ALIVE = Cell.DEAD, Cell.ALIVE
