"""A solution's answers beside the right ones."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from gameoflife import Position, World
from gameoflife.bitboard.engine import SMALL_JOB, after
from gameoflife.dojo.checker import grids
from gameoflife.dojo.checker.reference import Reference, right_answer
from gameoflife.dojo.running.forms import Form
from gameoflife.dojo.running.solution import Answer, Failure, Solution
from gameoflife.formats.frame import Frame


@dataclass(frozen=True)
class Trial:
    """One generation of one game."""

    start: World
    generation: int
    given: World  # `start`, or else the solution's own generation before this one
    expected: frozenset[Position]
    got: frozenset[Position]  # empty after a failure
    failure: Failure | None = None
    doubt: str = ""

    @property
    def is_wrong(self) -> bool:
        return bool(self.failure) or self.got != self.expected

    @property
    def gave_a_grid(self) -> bool:
        return bool(self.failure.size) if self.failure else not self.doubt

    @property
    def wrong_places(self) -> list[Position]:
        return [] if self.failure else sorted(self.got ^ self.expected)

    @property
    def goal(self) -> World:
        """What a right solution would have made of the start by now."""
        return after(self.start, self.generation, SMALL_JOB)

    @property
    def subject(self) -> str:
        if self.given.boundary.finite:
            return f"{self.frame.rows}x{self.frame.columns} grid"
        return "world" if self.given.live else "empty world"

    @property
    def symptom(self) -> str:
        what = self.failure.what if self.failure else "gets some cells wrong"
        return f"on one {self.subject} it {what}"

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


class TooCostlyError(Exception):
    """The check stops at once: another try would only mean another long wait."""

    def __init__(self, trial: Trial, failure: Failure) -> None:
        self.trial, self.failure = trial, failure


class Trials:
    """Runs each game once, however often it is asked about."""

    def __init__(
        self,
        solution: Solution,
        form: Form,
        reference: Reference,
        on_run: Callable[[], None] = lambda: None,
    ) -> None:
        self.solution, self.form, self.reference, self.on_run = solution, form, reference, on_run
        self._known: dict[tuple[World, int], Trial] = {}

    @property
    def so_far(self) -> list[Trial]:
        return list(self._known.values())

    def of(self, start: World, generation: int = 1) -> Trial:
        """If the solution fails or stops sooner, this is the last generation that it reached."""
        if (start, generation) not in self._known:
            self._known[start, generation] = self._run(start, generation)
        return self._known[start, generation]

    def of_each(self, worlds: Iterable[World], generation: int = 1) -> list[Trial]:
        return [self.of(world, generation) for world in worlds]

    def survey(self) -> Iterator[Trial]:
        return (self.of(*game) for game in grids.survey(self.reference))

    def first_wrong(self) -> Trial | None:
        return next((trial for trial in self.survey() if trial.is_wrong), None)

    def afresh(self, trial: Trial) -> Trial:
        """As its author would run it: in a process that has seen no other grid."""
        self.solution.stop()
        return self._run(trial.start, trial.generation)

    def against(self, reference: Reference) -> "Trials":
        return Trials(self.solution, self.form, reference, self.on_run)

    def _run(self, start: World, generation: int) -> Trial:
        self.on_run()
        *earlier, last = islice(self.solution.play(start, self.form), generation)
        given = start
        if earlier and isinstance(earlier[-1], Answer):
            given = World(earlier[-1].live, start.boundary, start.rule)
        question = start, len(earlier) + 1, given, right_answer(given)
        if isinstance(last, Answer):
            return Trial(*question, last.live, doubt=last.doubt)
        trial = Trial(*question, frozenset(), last)
        if last.is_costly:
            raise TooCostlyError(trial, last)
        return trial
