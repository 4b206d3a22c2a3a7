"""All that a rule may know about a cell."""

from collections.abc import Iterable
from dataclasses import dataclass

from gameoflife.cell import Cell


@dataclass(frozen=True)
class Neighbourhood:
    """A cell and its neighbours in reading order. Always full, so a rule never sees an edge."""

    centre: Cell
    neighbours: tuple[Cell, ...]

    def __init__(self, centre: Cell, neighbours: Iterable[Cell]) -> None:
        # A frozen dataclass refuses plain assignment, even from its own constructor.
        object.__setattr__(self, "centre", centre)
        object.__setattr__(self, "neighbours", tuple(neighbours))
        if len(self.neighbours) != 8:
            raise ValueError(f"a neighbourhood has eight neighbours, not {len(self.neighbours)}")

    @property
    def live_neighbours(self) -> int:
        return self.neighbours.count(Cell.ALIVE)
