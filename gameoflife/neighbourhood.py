"""All that a rule may know about a cell."""

from collections.abc import Iterable
from dataclasses import dataclass

from gameoflife.cell import Cell


@dataclass(frozen=True)
class Neighbourhood:
    """A cell and all eight of its neighbours, in reading order. So a rule never sees an edge."""

    centre: Cell
    neighbours: tuple[Cell, ...]

    def __init__(self, centre: Cell | int, neighbours: Iterable[Cell | int]) -> None:
        # A frozen dataclass refuses plain assignment, even from its own constructor.
        object.__setattr__(self, "centre", Cell(centre))
        object.__setattr__(self, "neighbours", tuple(map(Cell, neighbours)))
        if len(self.neighbours) != 8:
            raise ValueError(f"a neighbourhood has eight neighbours, not {len(self.neighbours)}")

    @property
    def live_neighbours(self) -> int:
        return self.neighbours.count(Cell.ALIVE)
