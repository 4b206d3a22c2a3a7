"""When was the solution right? Each recorded version of it is asked what `check` would ask."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.check.check import judge
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.solutions.forms import Form
from gameoflife.dojo.check.solutions.function import Function, MissingError, in_a_copy
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Asked, Verdict
from gameoflife.dojo.history.record import Run, Sources, as_bytes
from gameoflife.dojo.process.pool import usable_cores
from gameoflife.dojo.process.temporary import temporary_folder
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import NO_TESTS
from gameoflife.dojo.submission.workspace import FolderError

_Version = frozenset[tuple[str, str]]  # the name and text of each file that the solution may use


class Mistake(NamedTuple):
    asked: Asked
    example: Trial


class Judgement(NamedTuple):
    """Neither right nor mistaken, if we could not call it or it took too long."""

    is_right: bool = False
    mistake: Mistake | None = None
    was_stopped: bool = False  # for its time, its memory or its output


class UnnoticedBreak(NamedTuple):
    """A green run at which a right solution became wrong."""

    before: Run
    run: Run
    mistake: Mistake


@dataclass(frozen=True)
class Rightness:
    target: str
    answers: tuple[tuple[Run, Judgement], ...]

    @property
    def first_right(self) -> Run | None:
        return next((run for run, answer in self.answers if answer.is_right), None)

    @property
    def unnoticed(self) -> list[UnnoticedBreak]:
        return [
            UnnoticedBreak(before, run, answer.mistake)
            for (before, earlier), (run, answer) in pairwise(self.answers)
            if earlier.is_right and answer.mistake and run.light == "green"
        ]


def trace(
    runs: Sequence[Run],
    today: Sources,
    submission: Submission,
    target: str,
    options: Options,
    show: Callable[[str], None],
) -> Rightness:
    # An adapter is often written only for the debrief.
    adapters = {name: text for name, text in today.items() if submission.is_adapter(name)}
    folders = [{**adapters, **run.files} for run in runs]
    versions = [_version(files, submission, target) for files in folders]
    distinct = dict(reversed([*zip(versions, folders, strict=True)]))  # each as it first ran
    judge_version = partial(
        _judge_version, target, options, submission.timeout, _form(submission, target, options)
    )
    judgements: dict[_Version, Judgement] = {}
    pool = ThreadPoolExecutor(usable_cores())
    try:
        for version, judged in zip(
            distinct, pool.map(judge_version, distinct.items()), strict=True
        ):
            judgements[version] = judged
            show(f"Checked {len(judgements)} of {len(distinct)} versions")
    finally:
        pool.shutdown(cancel_futures=True)
    return Rightness(target, tuple(zip(runs, map(judgements.__getitem__, versions), strict=True)))


def _form(submission: Submission, target: str, options: Options) -> Form | None:
    """The one that it takes today."""
    with suppress(MissingError, FolderError), in_a_copy(submission, target) as solution:
        asked = judge(solution, options).asked
        return asked.form if asked else None
    return None


def _version(files: Sources, submission: Submission, target: str) -> _Version:
    """A change to the tests alone makes no new version, unless the solution names their file."""
    python = {name: text or "" for name, text in files.items() if name.endswith(".py")}
    tests = {name for name in python if submission.is_for_tests(name)}
    code = target + "".join(python[name] for name in python.keys() - tests)
    unused = {name for name in tests if Path(name).stem not in code}
    return frozenset((name, text) for name, text in python.items() if name not in unused)


def _judge_version(
    target: str,
    options: Options,
    timeout: float,
    today: Form | None,
    version: tuple[_Version, Sources],
) -> Judgement:
    """Its tests take long to run. We need them only if its source leaves a doubt about its form."""
    code, all_files = version
    try:
        verdict = _judge_files(dict(code), target, options, timeout, runs_tests=False)
        is_sure = not verdict.doubt or verdict.doubt.is_costly
        if verdict.asked and not (is_sure and verdict.asked.form == today):
            verdict = _judge_files(all_files, target, options, timeout, runs_tests=True)
    except MissingError:
        return Judgement()
    example = verdict.doubt.own_crash if verdict.doubt else verdict.example
    if (verdict.doubt and verdict.doubt.is_costly) or (example and example.is_costly):
        return Judgement(was_stopped=True)
    if verdict.asked and example:
        return Judgement(mistake=Mistake(verdict.asked._replace(trials=()), example))
    return Judgement(is_right=verdict.word == "right")


def _judge_files(
    files: Sources, target: str, options: Options, timeout: float, runs_tests: bool
) -> Verdict:
    with temporary_folder() as folder:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(as_bytes(text or ""))
        with Function(target, timeout, folder) as solution:
            if not runs_tests:
                solution.watched = NO_TESTS
            return judge(solution, options)
