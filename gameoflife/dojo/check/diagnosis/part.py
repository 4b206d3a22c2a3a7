"""What a diagnosis says of one part of a solution, such as its interior or its edges."""

from collections.abc import Sequence
from typing import NamedTuple


class Part(NamedTuple):
    """A part that could be judged. One that could not is left out of the diagnosis."""

    name: str
    mistakes: Sequence[str] = ()  # those that we can name
    unexplained: str = ""  # what is wrong besides, if we know no name for it
    is_everywhere: bool = False  # A fault here touches every cell.

    @property
    def faults(self) -> list[str]:
        symptoms = [f"{self.unexplained}, in no pattern known here"] if self.unexplained else []
        return [*self.mistakes, *symptoms]

    @property
    def spoils_every_cell(self) -> bool:
        return self.is_everywhere and bool(self.faults)


def interior_part(mistakes: Sequence[str] = (), unexplained: str = "") -> Part:
    return Part("Interior", mistakes, unexplained, is_everywhere=True)


def rule_part(mistakes: Sequence[str] = (), unexplained: str = "") -> Part:
    """The interior of a solution that has no edges."""
    return Part("Rule", mistakes, unexplained, is_everywhere=True)
