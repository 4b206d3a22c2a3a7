"""What a diagnosis says of one aspect of a solution, such as its interior or its edges."""

from collections.abc import Sequence
from typing import NamedTuple


class Aspect(NamedTuple):
    """An aspect that could be judged. One that could not is left out of the diagnosis."""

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


def interior_aspect(mistakes: Sequence[str] = ()) -> Aspect:
    return Aspect("Interior", mistakes, is_everywhere=True)


def rule_aspect(mistakes: Sequence[str] = (), unexplained: str = "") -> Aspect:
    """The interior of a solution that has no edges."""
    return Aspect("Rule", mistakes, unexplained, is_everywhere=True)
