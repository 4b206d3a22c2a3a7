"""When was the solution right? Each recorded version of it is asked what `check` would ask."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.check.questions.one_cell import OneCell
from gameoflife.dojo.check.solutions.forms import Form
from gameoflife.dojo.check.solutions.function import Function, MissingError
from gameoflife.dojo.check.task import Checked, Task
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.debrief.cycles import RecordedStep
from gameoflife.dojo.debrief.record import Run, Sources, as_bytes
from gameoflife.dojo.debrief.unrecorded import Decoys, may_be_read, unrecorded_today
from gameoflife.dojo.process.pool import usable_cores
from gameoflife.dojo.process.temporary import temporary_folder
from gameoflife.dojo.process.threads import Threads
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import NO_TESTS

_Version = frozenset[tuple[str, str]]  # the name and text of each file that the solution may use


class Judgement(NamedTuple):
    """Neither right nor mistaken, if we could not call it or it took too long."""

    is_right: bool = False
    mistake: Verdict | None = None  # It has an example.
    was_stopped: bool = False  # for its time, its memory or its output
    is_a_stub: bool = False
    needs: str = ""  # a file that it reads, and that is not recorded


class _UnrecordedError(Exception):
    """The solution has opened the file of this name."""


class UnnoticedBreak(NamedTuple):
    """A solution that had been right was wrong at a green run."""

    task: Task
    before: Run  # the last at which it was right
    step: RecordedStep  # the green one. Any between the two were red.
    mistake: Verdict


@dataclass(frozen=True)
class Rightness:
    task: Task
    answers: tuple[tuple[RecordedStep, Judgement], ...]

    @property
    def right_runs(self) -> list[Run]:
        return [step.run for step, answer in self.answers if answer.is_right]

    @property
    def first_right(self) -> Run | None:
        return next(iter(self.right_runs), None)

    @property
    def unnoticed(self) -> list[UnnoticedBreak]:
        """It may break while a test of something else is red. The next green then hides that."""
        breaks, before = [], None
        for step, answer in self.answers:
            if answer.is_right:
                before = step
            elif before and self._raises_no_alarm(step, before):
                if answer.mistake:
                    breaks.append(UnnoticedBreak(self.task, before.run, step, answer.mistake))
                before = None
        return breaks

    @property
    def unchecked(self) -> list[int]:
        """The green runs that may hide a break. Code that is not written yet is no news."""
        start = self.first_right.number if self.first_right else inf
        return [
            step.run.number
            for step, answer in self.answers
            if step.looks_green and not (answer.is_right or answer.mistake or answer.is_a_stub)
            if step.run.number > start or answer.needs
        ]

    def _raises_no_alarm(self, step: RecordedStep, last_right: RecordedStep) -> bool:
        """A test that was red while the solution was right says nothing about a break."""
        if step.run.number < len(self.answers):
            after, _ = self.answers[step.run.number]  # Runs count from 1, so this is the next.
            if after.run.files == step.run.files and after.news.broken:
                return False  # They ran more of their tests, and those saw it.
        return step.run.light == "green" or (
            step.is_inner_green and step.news.red <= last_right.news.red
        )


def unnoticed_breaks(traced: Sequence[Rightness]) -> list[UnnoticedBreak]:
    """One for each run. If several parts broke there, the first stands for all."""
    breaks = {broke.step.run.number: broke for each in reversed(traced) for broke in each.unnoticed}
    return [breaks[number] for number in sorted(breaks)]


def all_right_from(traced: Sequence[Rightness]) -> Run | None:
    for index, (step, _) in enumerate(traced[0].answers):
        if all(each.answers[index][1].is_right for each in traced):
            return step.run
    return None


def trace(
    steps: Sequence[RecordedStep],
    today: Sources,
    submission: Submission,
    checked: Checked,
    show: Callable[[str], None],
) -> list[Rightness]:
    """For each task that was `checked` today."""
    # An adapter is often written only for the debrief.
    adapters = {name: text for name, text in today.items() if submission.is_adapter(name)}
    folders = [{**adapters, **step.run.files} for step in steps]
    versions = [_version(files, submission, checked.verdict.name) for files in folders]
    distinct = dict(reversed([*zip(versions, folders, strict=True)]))  # each as it first ran
    unrecorded = unrecorded_today(submission.folder, today)
    judge_version = partial(_judge_version, checked, submission.timeout, unrecorded)
    judgements: dict[_Version, dict[Task, Judgement]] = {}
    with Threads(usable_cores()) as threads:
        results = threads.each(judge_version, distinct.items())
        for version, judged in zip(distinct, results, strict=True):
            judgements[version] = judged
            show(f"Checked {len(judgements)} of {len(distinct)} versions")
    return [
        Rightness(
            task, tuple(zip(steps, [judgements[each][task] for each in versions], strict=True))
        )
        for task in checked.verdicts
    ]


def _version(files: Sources, submission: Submission, target: str) -> _Version:
    """A change to the tests alone makes no new version, unless the solution names their file."""
    python = {name: text or "" for name, text in files.items() if name.endswith(".py")}
    tests = {name for name in python if submission.is_for_tests(name)}
    code = target + "".join(python[name] for name in python.keys() - tests)
    unused = {name for name in tests if Path(name).stem not in code}
    return frozenset((name, text) for name, text in python.items() if name not in unused)


def _judge_version(
    checked: Checked, timeout: float, unrecorded: list[str], version: tuple[_Version, Sources]
) -> dict[Task, Judgement]:
    code, all_files = version
    missing = may_be_read("".join(text for _, text in code), all_files, unrecorded)
    judge_files = partial(_judge_files, timeout, missing)
    return {
        task: _judge_task(task, judge_files, today.asked.form if today.asked else None, *version)
        for task, today in checked.verdicts.items()
    }


def _judge_task(
    task: Task,
    judge: Callable[..., Verdict],
    today: Form | None,
    code: _Version,
    all_files: Sources,
) -> Judgement:
    """Its tests take long to run. We need them only if its source leaves a doubt about its form."""
    if not any(task.function.partition(".")[0] in text for _, text in code):
        return Judgement()  # It is not written yet.
    try:
        verdict = judge(task, dict(code), runs_tests=False)
        is_sure = not verdict.doubt or verdict.doubt.is_costly or verdict.doubt.own_crash
        if verdict.asked and not (is_sure and verdict.asked.form == today):
            verdict = judge(task, all_files, runs_tests=True)
    except MissingError:
        return Judgement()
    except _UnrecordedError as error:
        return Judgement(needs=str(error))
    if verdict.is_a_stub:
        return Judgement(is_a_stub=True)
    example = verdict.doubt.own_crash if verdict.doubt else verdict.example
    if (verdict.doubt and verdict.doubt.is_costly) or (example and example.is_costly):
        return Judgement(was_stopped=True)
    if verdict.asked and example:
        asked = verdict.asked
        if not isinstance(asked.question, OneCell):  # The proof for a rule shows all its cases.
            asked = asked._replace(trials=())  # Those of all versions would fill the memory.
        return Judgement(
            mistake=Verdict("wrong", task.target, asked, example, aspects=verdict.aspects)
        )
    return Judgement(is_right=verdict.word == "right")


def _judge_files(
    timeout: float, missing: set[str], task: Task, files: Sources, runs_tests: bool
) -> Verdict:
    with temporary_folder() as folder, temporary_folder() as ours:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(as_bytes(text or ""))
        decoys = Decoys(missing, folder, ours)
        with Function(task.target, timeout, folder, decoys.settings) as solution:
            if not runs_tests:
                solution.watched = NO_TESTS
            verdict = task.judge(solution, explains=False)
        if decoys.opened:
            raise _UnrecordedError(decoys.opened)
    return verdict
