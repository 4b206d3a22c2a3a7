"""What a diagnosis says of one part of a solution."""

from typing import NamedTuple

UNKNOWN = "in no pattern known here"


class Finding(NamedTuple):
    """A part that could be judged. There is no finding for a part that could not."""

    part: str
    faults: list[str]

    @property
    def is_of_interior(self) -> bool:
        return self.part in ("Interior", "Rule") and bool(self.faults)

    @property
    def names_a_mistake(self) -> bool:
        return any(UNKNOWN not in fault for fault in self.faults)
