"""A solution that had been right is wrong, and no test says so."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from gameoflife.dojo.check.task import Task
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.debrief.record import Run
from gameoflife.dojo.debrief.steps import RecordedStep

Steps = Sequence[RecordedStep]


class UnnoticedBreak(NamedTuple):
    task: Task
    last_right: Run
    step: RecordedStep  # the next at which all the tests ran, and were green
    mistake: Verdict

    @property
    def is_one_change(self) -> bool:
        return self.last_right.number + 1 == self.step.run.number


def unnoticed_breaks(steps: Steps) -> dict[int, UnnoticedBreak]:
    """By the number of the run. If several parts broke there, the first stands for all."""
    found: dict[int, UnnoticedBreak] = {}
    for task in steps[0].parts:
        for broke in _breaks(task, steps):
            found.setdefault(broke.step.run.number, broke)
    return dict(sorted(found.items()))


def unchecked(task: Task, steps: Steps) -> Iterator[RecordedStep]:
    """The runs that may hide a break. Code that is not written yet is no news."""
    was_right = False
    for step in steps:
        judgement = step.parts[task]
        was_right |= judgement.word == "right"
        is_in_doubt = was_right and step.is_green and judgement.why and not judgement.mistake
        if is_in_doubt or judgement.word == "unknown":
            yield step


def _breaks(task: Task, steps: Steps) -> Iterator[UnnoticedBreak]:
    """It may break while a test of something else is red. The next green then hides that."""
    last_right = None
    for step, after in zip_longest(steps, steps[1:]):
        judgement = step.parts[task]
        next_run_sees_it = after and after.has_the_same_files and after.is_red
        if judgement.word == "right":
            last_right = step.run
        elif last_right and _may_silence_an_alarm(step, last_right):
            last_right = None
        elif last_right and step.is_green and not next_run_sees_it:
            if judgement.mistake:
                yield UnnoticedBreak(task, last_right, step, judgement.mistake)
            last_right = None


def _may_silence_an_alarm(step: RecordedStep, last_right: Run) -> bool:
    """A test that saw the break went, or changed. Of a command, we know only that one failed."""
    if step.run.tests is None:
        return step.is_red
    return any(red.first > last_right.number and red.ending != "mended" for red in step.news.ended)
