"""What a diagnosis says of one aspect of a solution, such as its interior or its edges."""

from collections.abc import Sequence
from typing import NamedTuple


class Aspect(NamedTuple):
    """An aspect that could be judged. One that could not is left out of the diagnosis."""

    name: str
    faults: Sequence[str] = ()
    drawing: Sequence[str] = ()

    @property
    def spoils_every_cell(self) -> bool:
        return self.name in ("Interior", "Rule") and bool(self.faults)
