"""A solution's answer beside the right one, and the words for what went wrong."""

from dataclasses import dataclass
from functools import cached_property

from gameoflife import Position, World
from gameoflife.dojo.questions.question import Game
from gameoflife.dojo.running import outcomes
from gameoflife.dojo.running.outcomes import Answer, Call, Failure, Outcome, WrongSize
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
    def gave_a_world(self) -> bool:
        if isinstance(self.outcome, Answer):
            return self.outcome.call.style != "nothing"
        return isinstance(self.outcome, WrongSize | outcomes.Repeated)

    @property
    def wrong_places(self) -> list[Position]:
        return [] if self.failure else sorted(self.got ^ self.expected)

    @property
    def focus(self) -> Position:
        """The wrong cell that has least to do with the edge."""
        return max(self.wrong_places, key=self.depth, default=Position(*self.frame.corners[0]))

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

    def deed(self) -> str:
        """What the solution did, as the end of a sentence about it."""
        if isinstance(self.outcome, WrongSize):
            got, given = Frame.of(self.outcome.got)[2:], self.frame[2:]
            return "returns a grid of {}x{} for one of {}x{}".format(*got, *given)
        return deed_of(self.failure) if self.failure else "gets some cells wrong"


def deed_of(failure: Failure) -> str:
    match failure:
        case outcomes.Crash("SystemExit"):
            return "calls exit"
        case outcomes.Crash("EOFError"):
            return "waits for input from the keyboard"
        case outcomes.Crash(error, message):
            return f"crashes with {error}: {message}".rstrip(": ")
        case outcomes.Exit(status, message):
            return f"ends with status {status}: {message}".rstrip(": ")
        case outcomes.Timeout(seconds):
            return f"does not finish within {seconds:g} s"
        case outcomes.Flood():
            return "floods its output"
        case outcomes.OutOfMemory():
            return "runs out of memory"
        case outcomes.Repeated(place):
            return f"repeats cells in its answer: {tuple(place)} is there more than once"
        case outcomes.NoReturn():
            return "returns no grid and does not change its argument, as when a return is missing"
        case outcomes.Unreadable(style, shown, cause):
            verb = "leaves its argument as" if style in ("changes", "nothing") else style
            return f"{verb} {shown} ({cause})"
    return "returns a grid of another size"
