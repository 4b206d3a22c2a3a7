"""All that a rule may know about a cell."""

from collections.abc import Iterable
from dataclasses import dataclass

from gameoflife.cell import ALIVE, DEAD, Cell


@dataclass(frozen=True)
class Neighbourhood:
    """A cell and all eight of its neighbours, in reading order. So a rule never sees an edge."""

    centre: Cell
    neighbours: tuple[Cell, ...]

    @property
    def live_neighbours(self) -> int:
        return self.neighbours.count(ALIVE)

    def __init__(self, centre: Cell | int, neighbours: Iterable[Cell | int]) -> None:
        assign(self, centre=_cell(centre), neighbours=tuple(map(_cell, neighbours)))
        if len(self.neighbours) != 8:
            raise ValueError(f"a neighbourhood has eight neighbours, not {len(self.neighbours)}")


def _cell(value: Cell | int) -> Cell:
    """0 and 1 stand for cells. What is a cell already needs no converting."""
    return value if value is DEAD or value is ALIVE else Cell(value)


def assign(frozen: object, **fields: object) -> None:
    """A frozen dataclass refuses `self.name = value`, even in its own constructor."""
    for name, value in fields.items():
        object.__setattr__(frozen, name, value)
