"""Someone's solution, as the checker sees it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TypeVar

from gameoflife import World
from gameoflife.dojo.check.solutions.forms import Form
from gameoflife.dojo.check.solutions.outcomes import Outcome
from gameoflife.dojo.check.solutions.outline import Outline
from gameoflife.dojo.submission.naming import Style

Self = TypeVar("Self", bound="Solution")


class Solution(ABC):
    """It answers for as long as a `with` block lasts."""

    name: str

    @abstractmethod
    def play(self, world: World, form: Form) -> Iterator[Outcome]:
        """Generation 1, and then later ones for as long as it can go on by itself."""

    @abstractmethod
    def restart(self) -> None:
        """End whatever is running, so that the next game starts afresh."""

    def outline(self) -> Outline:
        """What its source holds. Only of Python do we know anything."""
        return Outline()

    def style(self) -> Style:
        """Of its author's own tests."""
        return Style()

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.restart()
