"""Who is born and who survives."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from gameoflife.cell import Cell
from gameoflife.neighbourhood import Neighbourhood


@dataclass(frozen=True)
class Rule:
    """The numbers of live neighbours with which a dead cell is born, and a live one survives."""

    birth: frozenset[int]
    survival: frozenset[int]

    def __init__(self, birth: Iterable[int], survival: Iterable[int]) -> None:
        object.__setattr__(self, "birth", frozenset(birth))
        object.__setattr__(self, "survival", frozenset(survival))
        for count in self.birth | self.survival:
            if count not in range(9):
                raise ValueError(f"a cell has 0 to 8 live neighbours, not {count!r}")

    def next_cell(self, neighbourhood: Neighbourhood) -> Cell:
        """What the centre of the neighbourhood becomes."""
        counts = self.survival if neighbourhood.centre else self.birth
        return Cell.ALIVE if neighbourhood.live_neighbours in counts else Cell.DEAD


CONWAY = Rule(birth={3}, survival={2, 3})
