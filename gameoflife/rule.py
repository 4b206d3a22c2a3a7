"""Who is born and who survives."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from gameoflife.cell import ALIVE, DEAD, Cell
from gameoflife.neighbourhood import Neighbourhood, assign


@dataclass(frozen=True)
class Rule:
    """The numbers of live neighbours with which a dead cell is born, and a live one survives."""

    birth: frozenset[int]
    survival: frozenset[int]

    def next_cell(self, neighbourhood: Neighbourhood) -> Cell:
        """What the centre of the neighbourhood becomes."""
        counts = self.survival if neighbourhood.centre else self.birth
        return ALIVE if neighbourhood.live_neighbours in counts else DEAD

    def __str__(self) -> str:
        birth = "".join(map(str, sorted(self.birth)))
        survival = "".join(map(str, sorted(self.survival)))
        return f"B{birth}/S{survival}"

    def __repr__(self) -> str:
        return f"{self.__class__.__name__}.parse('{self}')"

    def __init__(self, birth: Iterable[int], survival: Iterable[int]) -> None:
        assign(self, birth=frozenset(map(_count, birth)), survival=frozenset(map(_count, survival)))

    @classmethod
    def parse(cls, text: str) -> Rule:
        """Read "B3/S23", or the older "S23/B3" and "23/3"."""
        for notation in (
            r"B(?P<birth>[0-9]*)(/S|/|S|$)(?P<survival>[0-9]*)",
            r"S(?P<survival>[0-9]*)/?B(?P<birth>[0-9]*)",
            r"(?P<survival>[0-9]*)/(?P<birth>[0-9]*)",
        ):
            if match := re.fullmatch(notation, text.replace(" ", "").upper()):
                return cls(map(int, match["birth"]), map(int, match["survival"]))
        raise ValueError(f"{text!r} is not a rule like B3/S23")


def _count(number: int) -> int:
    if number not in range(9):
        raise ValueError(f"a cell has 0 to 8 live neighbours, not {number!r}")
    return int(number)


CONWAY = Rule(birth={3}, survival={2, 3})
