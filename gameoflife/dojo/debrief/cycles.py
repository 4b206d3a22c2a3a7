"""From the runs to the steps of red, green, refactor: what happened, with no judgement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf
from typing import NamedTuple

from gameoflife.dojo.debrief.definitions import Recogniser, file_of, function_of
from gameoflife.dojo.debrief.left_red import LeftRed, RedTest, left_red
from gameoflife.dojo.debrief.record import Record, Run, Sources
from gameoflife.dojo.debrief.tracking import News, Tracker
from gameoflife.dojo.exercises.given import Given
from gameoflife.dojo.submission.naming import Naming

BREAK = 30 * 60  # seconds between two runs, past which the pair may not have been at work
BABY_STEP = 2 * 60  # seconds of red


@dataclass(frozen=True)
class RecordedStep:
    run: Run
    news: News
    since: Run | None  # It tests what has changed since that run.
    clock: float  # seconds of work since the first run
    gap: float  # seconds since the run before, if they are too many to count as work
    is_red: bool  # It holds a failing test that is not left red, even if that did not run.
    is_inner_green: bool  # Only tests that were left red failed.
    name: str = ""

    @property
    def looks_green(self) -> bool:
        return self.run.light == "green" or self.is_inner_green


class Span(NamedTuple):
    """The time from one step to a later one."""

    steps: Sequence[RecordedStep]

    @property
    def seconds(self) -> float:
        return self.steps[-1].clock - self.steps[0].clock

    @property
    def gap(self) -> float:
        return sum(step.gap for step in self.steps[1:])


class Red(Span):
    """An unbroken time in the red, and the green step that ends it."""

    @property
    def first(self) -> Run:
        return self.steps[0].run

    @property
    def last(self) -> Run:
        return [step.run for step in self.steps if step.is_red and step.run.light == "red"][-1]

    @property
    def is_long(self) -> bool:
        return round(self.seconds) > BABY_STEP

    @property
    def end(self) -> RecordedStep | None:
        return None if self.steps[-1].is_red else self.steps[-1]


@dataclass(frozen=True)
class History:
    steps: tuple[RecordedStep, ...]
    goals: tuple[RedTest, ...]  # the tests that were left red
    never_red: tuple[str, ...] | None  # None, if no run named its tests

    @property
    def left_red(self) -> list[str]:
        return list(dict.fromkeys(goal.name for goal in self.goals))

    @property
    def reds(self) -> list[Red]:
        return list(_reds(self.steps))

    @property
    def longest_red(self) -> Red | None:
        return max(self.reds, key=lambda red: (red.seconds, red.gap), default=None)

    @property
    def cycles(self) -> list[Span]:
        """A cycle ends when a change to the code turns red to green. Then the next begins."""
        greens = [red.end for red in self.reds if red.end]
        ends = [step.run.number for step in greens if not (step.news.dropped or step.news.bent)]
        return [Span(self.steps[start - 1 : end]) for start, end in pairwise([1, *ends])]


def follow(record: Record, today: Sources, naming: Naming, given: Given) -> History:
    recorded = {function_of(name) for run in record.runs for name in run.tests or {}}
    tracker = Tracker(Recogniser(naming, recorded, given))
    all_news = [tracker.see(run) for run in record.runs]
    red_tests = {test for news in all_news for test in news.red}
    # A look at our acceptance tests only shows how far they have come.
    ours = {it for it in red_tests if it.is_given and not naming.takes_file(file_of(it.name))}
    goals = left_red(red_tests - ours, record.runs)
    uncounted = [*goals, *(LeftRed(test, test.first, first_cycle=inf) for test in ours)]
    steps: list[RecordedStep] = []
    for run, news in zip(record.runs, all_news, strict=True):
        before = steps[-1] if steps else None
        left = [each for each in uncounted if each.start <= run.number]
        step = _step(before, run, news, left)
        name = _name(step, before, left) if before else _first_name(step, given)
        steps.append(replace(step, name=name))
    never_red = tracker.never_red(today) if any(run.tests for run in record.runs) else None
    return History(tuple(steps), tuple(goal.test for goal in goals), never_red)


def _step(before: RecordedStep | None, run: Run, news: News, left: list[LeftRed]) -> RecordedStep:
    is_red = _is_red(run, news, left)
    # The run at which a goal is set is a plain red. Nothing is built under it yet.
    under_way = [goal for goal in left if goal.first_cycle <= run.number]
    has_passes = "passed" in (run.tests or {}).values()
    is_inner_green = run.light == "red" and has_passes and not _is_red(run, news, under_way)
    if not before:
        return RecordedStep(run, news, None, 0, 0, is_red, is_inner_green)
    seconds = max(0, (run.time - before.run.time).total_seconds())
    gap = seconds if seconds > BREAK else 0
    is_repeated_in_full = run.files == before.run.files and not before.news.is_whole
    since = before.since if is_repeated_in_full and before.since else before.run
    return RecordedStep(run, news, since, before.clock + seconds - gap, gap, is_red, is_inner_green)


def _is_red(run: Run, news: News, left: list[LeftRed]) -> bool:
    if news.red - {goal.test for goal in left}:
        return True
    # A command names no tests, and a file that cannot be imported may have none that we know.
    explained = {file_of(test.name) for test in news.red}
    return run.light == "red" and not (run.failures and {*map(file_of, run.failures)} <= explained)


def _first_name(step: RecordedStep, given: Given) -> str:
    if step.news.failing:
        return "failing test"
    if step.news.at_once and step.looks_green:
        return "passed at once"
    return "no change" if given.is_everything and step.run.tests else "unclear"


def _name(step: RecordedStep, before: RecordedStep, left: list[LeftRed]) -> str:
    run, news, was_red = step.run, step.news, _is_red(before.run, before.news, left)
    has_news = news.mended or news.broken or news.new
    earlier = step.since if has_news and step.since else before.run
    if run.files and run.files == earlier.files:
        return "no change"
    if was_red and step.is_red and run.light == "red":
        return "still red"
    if run.tests is None or before.run.tests is None:
        return "unclear"
    if not step.looks_green:
        if news.broken:
            return "broke a test"
        return "failing test" if news.failing else "unclear"
    if step.is_red:
        return "unclear"
    if news.dropped:
        return "dropped a test"
    if news.mended:
        return "made it pass"
    if news.is_doubtful or was_red:
        return "unclear"
    return "passed at once" if news.at_once else "refactoring"


def _reds(steps: Sequence[RecordedStep]) -> Iterator[Red]:
    red: list[RecordedStep] = []
    for step in steps:
        if red or (step.is_red and step.run.light == "red"):
            red.append(step)
        if red and not step.is_red:
            yield Red(red)
            red = []
    if red:
        yield Red(red)
