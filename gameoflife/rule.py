"""Who is born and who survives."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable
from dataclasses import dataclass

from gameoflife.cell import ALIVE, DEAD, Cell
from gameoflife.neighbourhood import Neighbourhood


@dataclass(frozen=True)
class Rule:
    """The numbers of live neighbours with which a dead cell is born, and a live one survives."""

    birth: frozenset[int]
    survival: frozenset[int]

    def __init__(self, birth: Iterable[int], survival: Iterable[int]) -> None:
        object.__setattr__(self, "birth", frozenset(_checked(count) for count in birth))
        object.__setattr__(self, "survival", frozenset(_checked(count) for count in survival))

    def next_cell(self, neighbourhood: Neighbourhood) -> Cell:
        """What the centre of the neighbourhood becomes."""
        counts = self.survival if neighbourhood.centre else self.birth
        return ALIVE if neighbourhood.live_neighbours in counts else DEAD

    @classmethod
    def parse(cls, text: str) -> Rule:
        """The rule that is written like "B3/S23", or in the older ways "S23/B3" and "23/3"."""
        # These are regular expressions. Each of the first two reads some digits, and names them.
        birth = "(?P<birth>[0-9]*)"
        survival = "(?P<survival>[0-9]*)"
        notations = [f"B{birth}/?S?{survival}", f"S{survival}/?B{birth}", f"{survival}/{birth}"]
        for notation in notations:
            found = re.fullmatch(notation, text.replace(" ", "").upper())
            if found:
                return cls(map(int, found["birth"]), map(int, found["survival"]))
        raise ValueError(f"{text!r} is not a rule like B3/S23")

    def __str__(self) -> str:
        birth = "".join(str(count) for count in sorted(self.birth))
        survival = "".join(str(count) for count in sorted(self.survival))
        return f"B{birth}/S{survival}"

    def __repr__(self) -> str:
        return f"{self.__class__.__name__}.parse('{self}')"


def _checked(count: int) -> int:
    count = operator.index(count)  # Like int(), but it refuses 2.5, where int() would give 2.
    if not 0 <= count <= 8:
        raise ValueError(f"a cell has 0 to 8 live neighbours, not {count}")
    return count


CONWAY = Rule(birth={3}, survival={2, 3})
