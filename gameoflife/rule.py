"""A rule says what a cell becomes. It is two sets of counts: other counts need no new code."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from operator import index as checked_integer

from gameoflife.cell import ALIVE, DEAD, Cell
from gameoflife.neighbourhood import Neighbourhood


@dataclass(frozen=True)
class Rule:
    """The counts of live neighbours with which a dead cell is born, and a live one survives."""

    birth: frozenset[int]
    survival: frozenset[int]

    def __init__(self, birth: Iterable[int], survival: Iterable[int]) -> None:
        vars(self).update(birth=_checked_counts(birth), survival=_checked_counts(survival))

    def next_cell(self, neighbourhood: Neighbourhood) -> Cell:
        """What the centre of the neighbourhood becomes."""
        counts = self.survival if neighbourhood.centre else self.birth
        return ALIVE if neighbourhood.live_neighbours in counts else DEAD

    def __str__(self) -> str:
        """Conway's rule is written B3/S23: Born with 3, Survives with 2 or 3."""
        birth = "".join(str(count) for count in sorted(self.birth))
        survival = "".join(str(count) for count in sorted(self.survival))
        return f"B{birth}/S{survival}"

    def __repr__(self) -> str:
        return f"{self.__class__.__name__}.parse('{self}')"

    @classmethod
    def parse(cls, text: str) -> Rule:
        """The rule that is written in one of the notations below. Each digit is one count."""
        for notation in _NOTATIONS:
            found = re.fullmatch(notation, text.replace(" ", "").upper())
            if found:
                return cls(map(int, found["birth"]), map(int, found["survival"]))
        raise ValueError(f"{text!r} is not a rule like B3/S23")


def _checked_counts(numbers: Iterable[int]) -> frozenset[int]:
    counts = frozenset(checked_integer(number) for number in numbers)
    for count in counts:
        if not 0 <= count <= 8:
            raise ValueError(f"a cell has 0 to 8 live neighbours, not {count}")
    return counts


CONWAY = Rule(birth={3}, survival={2, 3})

# Life programs do not agree on how to write a rule.
_BIRTH, _SURVIVAL = "(?P<birth>[0-9]*)", "(?P<survival>[0-9]*)"
_NOTATIONS = [
    f"B{_BIRTH}/?S?{_SURVIVAL}",  # B3/S23, B3S23 or B3/23
    f"S{_SURVIVAL}/?B{_BIRTH}",  # S23/B3 or S23B3
    f"{_SURVIVAL}/{_BIRTH}",  # 23/3
]
