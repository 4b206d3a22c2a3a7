"""All the moves, and what takes more than one: the times in the red, and the cycles."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from gameoflife.dojo.check.task import Task
from gameoflife.dojo.debrief.definitions import Reader
from gameoflife.dojo.debrief.moves import RecordedMove
from gameoflife.dojo.debrief.news import RedTest, Tracker
from gameoflife.dojo.debrief.record import Run, Sources
from gameoflife.dojo.debrief.rightness import Judgement
from gameoflife.dojo.exercises.given import Given
from gameoflife.dojo.submission.naming import Naming

PAUSE = 30 * 60  # seconds between two runs, past which the pair may not have been at work
BABY_STEP = 2 * 60  # seconds of red


def seconds_before(move: RecordedMove) -> float:
    """Since the run before. They are below 0 if the clock was put back."""
    return (move.run.time - (move.before or move).run.time).total_seconds()


def is_timed(move: RecordedMove) -> bool:
    return 0 <= seconds_before(move) <= PAUSE


@dataclass(frozen=True)
class Span:
    """The time from one move to a later one."""

    moves: Sequence[RecordedMove]

    @cached_property
    def seconds(self) -> float:
        return sum(seconds_before(move) for move in self.moves[1:] if is_timed(move))

    @property
    def has_a_gap(self) -> bool:
        """A time between two runs that is not counted."""
        return not all(map(is_timed, self.moves[1:]))


@dataclass(frozen=True)
class Red(Span):
    """An unbroken time in the red."""

    end: RecordedMove | None  # the last of its moves, if that ends it

    @property
    def first(self) -> Run:
        return self.moves[0].run

    @property
    def last(self) -> Run:
        return [it.run for it in self.moves if it is not self.end and it.run.light == "red"][-1]

    @property
    def is_long(self) -> bool:
        return round(self.seconds) > BABY_STEP


@dataclass(frozen=True)
class History:
    moves: Sequence[RecordedMove]
    never_red: Sequence[str] | None  # None, if no run named its tests

    @cached_property
    def left_red(self) -> list[RedTest]:
        """They went on failing, while another test was added, failed and passed."""
        return list(dict.fromkeys(red for move in self.moves for red in move.left_red))

    @cached_property
    def reds(self) -> list[Red]:
        found, red = [], list[RecordedMove]()
        for move, after in zip_longest(self.moves, self.moves[1:]):
            if red and (move.left_red or not move.is_red):
                found.append(Red([*red, move], end=move))
                red = []
            if red or self._begins_a_red(move, after):
                red.append(move)
        return [*found, Red(red, end=None)] if red else found

    @property
    def longest_red(self) -> Red | None:
        return max(self.reds, key=lambda red: (red.seconds, red.has_a_gap), default=None)

    @property
    def cycles(self) -> list[Span]:
        """A new or changed test fails, until a change to the code makes it pass."""
        if self.never_red is None:  # No run named its tests, so each red that ends counts as one.
            return [red for red in self.reds if red.end]
        added_together = defaultdict(list)
        for red in dict.fromkeys(
            it for move in self.moves for it in (*move.news.red, *move.news.ended)
        ):
            if red.cause == "the test":
                added_together[red.first, red in self.left_red].append(red)
        return [
            Span(self.moves[reds[0].first - 1 : max(red.end or 0 for red in reds)])
            for reds in added_together.values()
            if all(red.ending == "mended" for red in reds)
        ]

    def _begins_a_red(self, move: RecordedMove, after: RecordedMove | None) -> bool:
        """Under a test that is left red, the time for writing the next test is not red."""
        if not move.is_red or move.run.light == "green":
            return False
        is_left_red = move.news.red and all(red in self.left_red for red in move.news.red)
        changes_code = bool(after and after.news.code_changed)
        return not is_left_red or bool(move.run.unimported) or changes_code


def follow(
    runs: Sequence[Run],
    judgements: Sequence[Mapping[Task, Judgement]],
    today: Sources,
    naming: Naming,
) -> History:
    given = Given(runs[0].files)
    tracker = Tracker(Reader(naming, {name for run in runs for name in run.tests or {}}, given))
    moves: list[RecordedMove] = []
    for run, parts in zip(runs, judgements, strict=True):
        moves.append(RecordedMove(run, tracker.see(run), parts, moves[-1] if moves else None))
    return History(moves, tracker.never_red(today) if any(run.tests for run in runs) else None)
