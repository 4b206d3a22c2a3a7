"""Who is born and who survives."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable
from dataclasses import dataclass

from gameoflife.cell import ALIVE, DEAD, Cell
from gameoflife.neighbourhood import Neighbourhood

# The ways in which Life programs write a rule, as regular expressions.
# (?P<name>[0-9]*) reads zero or more digits, and names them.
# /? and S? mean that the / or the S may be left out.
_NOTATIONS = [
    "B(?P<birth>[0-9]*)/?S?(?P<survival>[0-9]*)",  # B3/S23
    "S(?P<survival>[0-9]*)/?B(?P<birth>[0-9]*)",  # S23/B3
    "(?P<survival>[0-9]*)/(?P<birth>[0-9]*)",  # 23/3
]


@dataclass(frozen=True)
class Rule:
    """The numbers of live neighbours with which a dead cell is born, and a live one survives.

    Conway's rule is written B3/S23: Born with 3, Survives with 2 or 3.
    """

    birth: frozenset[int]  # a set that cannot be changed
    survival: frozenset[int]

    def __init__(self, birth: Iterable[int], survival: Iterable[int]) -> None:
        object.__setattr__(self, "birth", frozenset(_checked(count) for count in birth))
        object.__setattr__(self, "survival", frozenset(_checked(count) for count in survival))

    def next_cell(self, neighbourhood: Neighbourhood) -> Cell:
        """What the centre of the neighbourhood becomes."""
        counts = self.survival if neighbourhood.centre else self.birth
        return ALIVE if neighbourhood.live_neighbours in counts else DEAD

    @classmethod  # It is called on the class, as Rule.parse("B3/S23"). `cls` is that class.
    def parse(cls, text: str) -> Rule:
        """The rule that is written like "B3/S23", "S23/B3" or "23/3". Each digit is one count."""
        for notation in _NOTATIONS:
            found = re.fullmatch(notation, text.replace(" ", "").upper())
            if found:  # It is None if the text does not fit.
                birth = [int(digit) for digit in found["birth"]]
                survival = [int(digit) for digit in found["survival"]]
                return cls(birth, survival)
        raise ValueError(f"{text!r} is not a rule like B3/S23")

    def __str__(self) -> str:
        """What print shows."""
        birth = "".join(str(count) for count in sorted(self.birth))
        survival = "".join(str(count) for count in sorted(self.survival))
        return f"B{birth}/S{survival}"

    def __repr__(self) -> str:
        """Code that makes this rule. A subclass shows its own name."""
        return f"{self.__class__.__name__}.parse('{self}')"


def _checked(count: int) -> int:
    # "index" is Python's word for a true integer. Unlike int(), this refuses 2.5.
    count = operator.index(count)
    if not 0 <= count <= 8:
        raise ValueError(f"a cell has 0 to 8 live neighbours, not {count}")
    return count


CONWAY = Rule(birth={3}, survival={2, 3})
