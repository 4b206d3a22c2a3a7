"""From the runs to the steps of red, green, refactor: what happened, with no judgement."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from gameoflife.dojo.history.definitions import Recogniser, file_of, function_of
from gameoflife.dojo.history.record import Record, Run, Sources, changed_files
from gameoflife.dojo.history.tracking import News, Tracker
from gameoflife.dojo.submission.naming import Naming

BREAK = 30 * 60  # seconds between two runs, past which nobody was at work


@dataclass(frozen=True)
class RecordedStep:
    run: Run
    name: str
    clock: float  # seconds of work since the first run
    pause: float  # seconds of the break before it, if there was one
    is_red: bool  # A green run of some tests may leave the failing ones out.
    news: News


@dataclass(frozen=True)
class Red:
    """An unbroken time in the red."""

    first: Run
    last: Run
    end: RecordedStep | None  # the green run after it
    seconds: float


@dataclass(frozen=True)
class History:
    steps: tuple[RecordedStep, ...]
    reds: tuple[Red, ...]
    never_red: tuple[str, ...] | None  # None, if no run named its tests

    @property
    def longest_red(self) -> Red | None:
        return max(self.reds, key=lambda red: red.seconds, default=None)

    @property
    def cycles(self) -> list[float]:
        """The seconds of each. A cycle ends when red turns green, and then the next begins."""
        ends = [red.end.clock for red in self.reds if red.end]
        return [end - start for start, end in pairwise([0, *ends])]


def follow(record: Record, today: Sources, naming: Naming) -> History:
    recorded = {function_of(name) for run in record.runs for name in run.tests or {}}
    tracker = Tracker(Recogniser(naming, recorded))
    steps: list[RecordedStep] = []
    red_files: set[str] = set()  # of the last red run, until a whole run is green
    for run in record.runs:
        news = tracker.see(run)
        if run.light == "red" or not run.is_partial:
            red_files = set(map(file_of, run.failures))
        before = steps[-1] if steps else None
        gap = max(0, (run.time - before.run.time).total_seconds()) if before else 0
        pause = gap if gap > BREAK else 0
        clock = before.clock + gap - pause if before else 0
        is_red = run.light == "red" or bool(red_files & tracker.failing_files())
        steps.append(
            RecordedStep(run, _name(before, run, is_red, news), clock, pause, is_red, news)
        )
    names_tests = any(run.tests for run in record.runs)
    return History(
        tuple(steps), tuple(_reds(steps)), tracker.never_red(today) if names_tests else None
    )


def _name(before: RecordedStep | None, run: Run, is_red: bool, news: News) -> str:
    if before and run.files and not changed_files(before.run.files, run.files):
        return "no change"
    if before and before.is_red and run.light == "red":
        return "still red"
    if run.tests is None or (before and before.run.tests is None):
        return "unclear"
    if run.light == "red":
        if news.broken:
            return "broke a test"
        return "failing test" if news.failing else "unclear"
    if is_red:
        return "unclear"
    if news.dropped:
        return "dropped a test"
    if news.mended:
        return "made it pass"
    if news.is_doubtful or (before and before.is_red):
        return "unclear"
    if news.new:
        return "passed at once"
    return "refactoring" if before else "unclear"


def _reds(steps: list[RecordedStep]) -> Iterator[Red]:
    red: list[RecordedStep] = []
    for step in steps:
        if step.run.light == "red":
            red.append(step)
        elif red and not step.is_red:
            yield Red(red[0].run, red[-1].run, step, step.clock - red[0].clock)
            red = []
    if red:
        yield Red(red[0].run, red[-1].run, None, steps[-1].clock - red[0].clock)
