"""All that a rule may know about a cell."""

from collections.abc import Iterable
from dataclasses import dataclass

from gameoflife.cell import ALIVE, DEAD, Cell


@dataclass(frozen=True)  # Adds an == that compares the fields, and forbids changing them.
class Neighbourhood:
    """A cell and all eight of its neighbours, in reading order.

    There are eight even in the corner of a grid, so a rule needs no special case for it.
    """

    centre: Cell
    neighbours: tuple[Cell, ...]

    def __init__(self, centre: Cell, neighbours: Iterable[Cell]) -> None:
        """An Iterable is whatever `for` can go through. We keep a tuple: it cannot change."""
        # A frozen class refuses `self.centre = centre` even here. So we ask `object`, the base
        # of all classes, which refuses nothing.
        object.__setattr__(self, "centre", centre)
        object.__setattr__(self, "neighbours", tuple(neighbours))
        if len(self.neighbours) != 8:
            raise ValueError(f"a neighbourhood has eight neighbours, not {len(self.neighbours)}")
        for cell in (centre, *self.neighbours):  # The star spreads the tuple out.
            if cell not in (DEAD, ALIVE):
                raise ValueError(f"{cell!r} is neither dead nor alive")

    @property  # It is read like a field, without brackets.
    def live_neighbours(self) -> int:
        return self.neighbours.count(ALIVE)
