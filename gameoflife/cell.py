"""The two states of Life."""

from enum import Enum


class Cell(Enum):
    """Dead or alive. A cell does not know where it is: that is a Position."""

    DEAD = 0
    ALIVE = 1

    def __bool__(self) -> bool:
        return self is ALIVE

    def __repr__(self) -> str:
        return f"Cell.{self.name}"


DEAD, ALIVE = Cell.DEAD, Cell.ALIVE
