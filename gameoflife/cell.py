"""The two states of Life."""

from enum import IntEnum


class Cell(IntEnum):
    """Dead or alive. A cell does not know where it is: that is a Position.

    An enum has only the values that it lists. In an IntEnum each is a number too, so `if cell:`
    means "if it is alive".
    """

    DEAD = 0
    ALIVE = 1

    def __repr__(self) -> str:
        """What the Python prompt shows, and what {cell!r} gives in an f-string."""
        return f"Cell.{self.name}"  # An enum gives each value its name.

    __str__ = __repr__


DEAD = Cell.DEAD
ALIVE = Cell.ALIVE
