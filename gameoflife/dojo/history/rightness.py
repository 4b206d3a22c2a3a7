"""When was the solution right? Each recorded version of it is asked what `check` would ask."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.check.doubts import doubt_about
from gameoflife.dojo.check.examiner import TooCostlyError
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.settling import settle
from gameoflife.dojo.check.shrinking import counter_example
from gameoflife.dojo.check.solutions.function import Function, MissingError
from gameoflife.dojo.check.solutions.outcomes import LoadError
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Asked
from gameoflife.dojo.history.record import Run, Sources, as_bytes
from gameoflife.dojo.process.failures import Crash
from gameoflife.dojo.process.pool import usable_cores
from gameoflife.dojo.process.temporary import temporary_folder
from gameoflife.dojo.submission.submission import Submission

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
    versions = [_version({**adapters, **run.files}, submission, target) for run in runs]
    distinct = list(dict.fromkeys(versions))
    answers: dict[_Version, Judgement] = {}
    pool = ThreadPoolExecutor(usable_cores())
    try:
        ask = partial(_ask, target, options, submission.timeout)
        for version, answer in zip(distinct, pool.map(ask, distinct), strict=True):
            answers[version] = answer
            show(f"Checked {len(answers)} of {len(distinct)} versions")
    finally:
        pool.shutdown(cancel_futures=True)
    return Rightness(target, tuple(zip(runs, map(answers.__getitem__, versions), strict=True)))


def _version(files: Sources, submission: Submission, target: str) -> _Version:
    """A change to the tests alone makes no new version, unless the solution names their file."""
    python = {name: text or "" for name, text in files.items() if name.endswith(".py")}
    tests = {name for name in python if submission.is_for_tests(name)}
    code = target + "".join(python[name] for name in python.keys() - tests)
    unused = {name for name in tests if Path(name).stem not in code}
    return frozenset((name, text) for name, text in python.items() if name not in unused)


def _ask(target: str, options: Options, timeout: float, version: _Version) -> Judgement:
    with temporary_folder() as folder:
        for name, text in version:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(as_bytes(text))
        try:
            with Function(target, timeout, folder) as solution:
                return _examine(solution, options)
        except MissingError:
            return Judgement()
        except LoadError as error:
            return Judgement(was_stopped=error.failure.is_costly)
        except TooCostlyError:
            return Judgement(was_stopped=True)


def _examine(solution: Function, options: Options) -> Judgement:
    """As `check` does, but with no diagnosis, which would take most of the time."""
    outline = solution.outline()
    examiner = settle(solution, options)
    if not options.question(examiner.form.asks):
        return Judgement()
    example = examiner.first_wrong()
    if not example:
        return Judgement(is_right=True)
    doubt = doubt_about(examiner, example)
    if doubt and (doubt.needs_adapter or not isinstance(example.failure, Crash)):
        return Judgement()  # We may misunderstand it. Only a crash of its own making is sure.
    with suppress(TooCostlyError):
        example = counter_example(examiner, example, interior_is_wrong=False)
    asked = Asked(examiner.form, examiner.question, outline, examiner.call, trials=())
    return Judgement(mistake=Mistake(asked, example))
