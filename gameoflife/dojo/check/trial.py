"""A solution's answer beside the right one."""

from dataclasses import dataclass
from functools import cached_property

from gameoflife import Position, World
from gameoflife.dojo.check.questions.question import Game
from gameoflife.dojo.check.solutions.outcomes import Answer, Call, Outcome, Repeated, WrongSize
from gameoflife.dojo.process.failures import Failure
from gameoflife.formats.frame import Frame


@dataclass(frozen=True)
class Trial:
    """One generation of one game."""

    start: World
    generation: int
    given: World  # `start`, or else the solution's own generation before this one
    expected: frozenset[Position]
    outcome: Outcome

    @property
    def game(self) -> Game:
        return Game(self.start, self.generation)

    @property
    def failure(self) -> Failure | None:
        return self.outcome if isinstance(self.outcome, Failure) else None

    @property
    def call(self) -> Call | None:
        return self.outcome.call if isinstance(self.outcome, Answer) else None

    @cached_property
    def got(self) -> frozenset[Position]:
        return self.outcome.live if isinstance(self.outcome, Answer) else frozenset()

    @property
    def is_wrong(self) -> bool:
        return bool(self.failure) or self.got != self.expected

    @property
    def where(self) -> str:
        """The line at which it failed, if it did."""
        return self.failure.where if self.failure else ""

    @property
    def is_costly(self) -> bool:
        return bool(self.failure and self.failure.is_costly)

    @property
    def gave_a_world(self) -> bool:
        if isinstance(self.outcome, Answer):
            return self.outcome.call.style != "nothing"
        return isinstance(self.outcome, WrongSize | Repeated)

    @property
    def wrong_places(self) -> list[Position]:
        return [] if self.failure else sorted(self.got ^ self.expected)

    @property
    def focus(self) -> Position:
        """The wrong cell that has least to do with the edge. Without one, the middle."""
        top, left, rows, columns = self.frame
        middle = Position(top + rows // 2, left + columns // 2)
        return max(self.wrong_places, key=self.depth, default=middle)

    @cached_property
    def frame(self) -> Frame:
        return Frame.of(self.given)

    def distances(self, place: tuple[int, int]) -> dict[str, int]:
        """How many cells lie between a place and each side. Negative if it is outside."""
        (top, left), (bottom, right) = self.frame.corners
        row, column = place
        return {
            "top": row - top,
            "bottom": bottom - row,
            "left": column - left,
            "right": right - column,
        }

    def depth(self, place: tuple[int, int]) -> int:
        return min(self.distances(place).values())

    def describe(self) -> str:
        """What the solution did, as the end of a sentence about it."""
        return self.failure.describe() if self.failure else "gets some cells wrong"
