"""When was the solution right? Each recorded version of it is asked what `check` would ask."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.checking.doubts import doubt_about
from gameoflife.dojo.checking.examiner import TooCostlyError
from gameoflife.dojo.checking.settling import settle
from gameoflife.dojo.checking.shrinking import counter_example
from gameoflife.dojo.checking.trial import Trial
from gameoflife.dojo.checking.verdict import Asked
from gameoflife.dojo.debrief.record import Run, Sources, as_bytes
from gameoflife.dojo.questions.options import Options
from gameoflife.dojo.running.function import Function, MissingError
from gameoflife.dojo.running.outcomes import Crash, LoadError
from gameoflife.dojo.running.own_tests import is_test_file
from gameoflife.dojo.running.temporary import temporary_folder
from gameoflife.dojo.scoring.lanes import usable_cores

_Version = frozenset[tuple[str, str]]  # the name and text of each file that the solution may use


class Mistake(NamedTuple):
    asked: Asked
    example: Trial


class Answer(NamedTuple):
    """Neither right nor mistaken, if we could not call it or it took too long."""

    is_right: bool = False
    mistake: Mistake | None = None
    was_stopped: bool = False  # for its time, its memory or its output


class Slip(NamedTuple):
    """A green run at which a right solution became wrong."""

    before: Run
    run: Run
    mistake: Mistake


@dataclass(frozen=True)
class Rightness:
    target: str
    answers: tuple[tuple[Run, Answer], ...]

    @property
    def first_right(self) -> Run | None:
        return next((run for run, answer in self.answers if answer.is_right), None)

    @property
    def slips(self) -> list[Slip]:
        return [
            Slip(before, run, answer.mistake)
            for (before, earlier), (run, answer) in pairwise(self.answers)
            if earlier.is_right and answer.mistake and run.light == "green"
        ]


def trace(
    runs: Sequence[Run],
    today: Sources,
    target: str,
    options: Options,
    timeout: float,
    show: Callable[[str], None],
) -> Rightness:
    # An adapter is often written only for the debrief.
    adapters = {name: text for name, text in today.items() if Path(name).name == "adapter.py"}
    versions = [_version({**adapters, **run.files}, target) for run in runs]
    distinct = list(dict.fromkeys(versions))
    answers: dict[_Version, Answer] = {}
    pool = ThreadPoolExecutor(usable_cores())
    try:
        ask = partial(_ask, target, options, timeout)
        for version, answer in zip(distinct, pool.map(ask, distinct), strict=True):
            answers[version] = answer
            show(f"Checked {len(answers)} of {len(distinct)} versions")
    finally:
        pool.shutdown(cancel_futures=True)
    return Rightness(target, tuple(zip(runs, map(answers.__getitem__, versions), strict=True)))


def _version(files: Sources, target: str) -> _Version:
    """A change to the tests alone makes no new version, unless the solution names their file."""
    python = {name: text or "" for name, text in files.items() if name.endswith(".py")}
    tests = {name for name in python if is_test_file(Path(name))}
    code = target + "".join(python[name] for name in python.keys() - tests)
    unused = {name for name in tests if Path(name).stem not in code}
    return frozenset((name, text) for name, text in python.items() if name not in unused)


def _ask(target: str, options: Options, timeout: float, version: _Version) -> Answer:
    with temporary_folder() as folder:
        for name, text in version:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(as_bytes(text))
        try:
            with Function(target, timeout, folder) as solution:
                return _examine(solution, options)
        except MissingError:
            return Answer()
        except LoadError as error:
            return Answer(was_stopped=error.failure.is_costly)
        except TooCostlyError:
            return Answer(was_stopped=True)


def _examine(solution: Function, options: Options) -> Answer:
    """As `check` does, but with no diagnosis, which would take most of the time."""
    outline = solution.outline()
    examiner = settle(solution, options)
    if not options.question(examiner.form.asks):
        return Answer()
    example = examiner.first_wrong()
    if not example:
        return Answer(is_right=True)
    doubt = doubt_about(examiner, example)
    if doubt and (doubt.needs_adapter or not isinstance(example.failure, Crash)):
        return Answer()  # We may misunderstand it. Only a crash of its own making is sure.
    with suppress(TooCostlyError):
        example = counter_example(examiner, example, interior_is_wrong=False)
    asked = Asked(examiner.form, examiner.question, outline, examiner.call, trials=())
    return Answer(mistake=Mistake(asked, example))
