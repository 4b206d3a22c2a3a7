"""A neighbourhood is all that a rule may know: a cell and its eight neighbours.

There are eight even in the corner of a grid, so a rule never meets an edge.
They keep their reading order, so a subclass of Rule can ask where a neighbour is.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from gameoflife.cell import ALIVE, DEAD, Cell


@dataclass(frozen=True)
class Neighbourhood:
    centre: Cell
    neighbours: tuple[Cell, ...]

    def __init__(self, centre: Cell, neighbours: Iterable[Cell]) -> None:
        neighbours = tuple(neighbours)
        if len(neighbours) != 8:
            raise ValueError(f"a neighbourhood has eight neighbours, not {len(neighbours)}")
        for cell in {centre, *neighbours}:
            if cell not in (DEAD, ALIVE):
                raise ValueError(f"{cell!r} is neither dead nor alive")
        vars(self).update(centre=centre, neighbours=neighbours)  # Set once, and frozen from now on.

    @property
    def live_neighbours(self) -> int:
        return self.neighbours.count(ALIVE)
