"""Was the solution right? Each recorded version of it is asked what `check` would ask."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from gameoflife.dojo.check.solutions.function import Function, MissingError
from gameoflife.dojo.check.task import Checked, Task
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.debrief.record import Run, Sources, as_bytes, today
from gameoflife.dojo.process.pool import usable_cores
from gameoflife.dojo.process.temporary import temporary_folder
from gameoflife.dojo.process.threads import Threads
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import NO_TESTS

_Version = frozenset[tuple[str, str]]  # the name and text of each file that the solution may use
_READS_A_FILE = re.compile(r"\bopen\(|\.(\w?glob|load\w*|read\w*)\(|ImportError|ModuleNotFound")


class Judgement(NamedTuple):
    word: Literal["missing", "right", "wrong", "no answer", "unknown"]
    mistake: Verdict | None = None  # The starter's stub has none.
    why: str = ""  # it is neither right nor wrong
    answers: object = None  # Two wrong versions may be wrong in different ways.


_MISSING = Judgement("missing", why="it was not there")


def trace(
    runs: Sequence[Run], submission: Submission, checked: Checked, show: Callable[[str], None]
) -> list[dict[Task, Judgement]]:
    """At each run, for each task that was `checked` today."""
    # An adapter is often written only for the debrief.
    adapters = {it: text for it, text in today(submission).items() if submission.is_adapter(it)}
    folders = [{**adapters, **run.files} for run in runs]
    versions = [_version(files, submission, checked.verdict.name) for files in folders]
    distinct = dict(reversed([*zip(versions, folders, strict=True)]))  # each as it first ran

    def judge(version: _Version) -> dict[Task, Judgement]:
        return {
            task: _judgement(task, verdict, dict(version), distinct[version], submission.timeout)
            for task, verdict in checked.verdicts.items()
        }

    judgements: dict[_Version, dict[Task, Judgement]] = {}
    with Threads(2 * usable_cores()) as threads:  # Each spends some of its time waiting.
        for version, judged in zip(distinct, threads.each(judge, distinct), strict=True):
            judgements[version] = judged
            show(f"Checked {len(judgements)} of {len(distinct)} versions")
    return [judgements[version] for version in versions]


def was_right(task: Task, latest: Verdict, run: Run, timeout: float) -> bool:
    """As `trace` would find, for one task at one run."""
    code = {name: text or "" for name, text in run.files.items() if name.endswith(".py")}
    return _judgement(task, latest, code, run.files, timeout).word == "right"


def _version(files: Sources, submission: Submission, target: str) -> _Version:
    """A change to the tests alone makes no new version, unless the solution names their file."""
    python = {name: text or "" for name, text in files.items() if name.endswith(".py")}
    tests = {name for name in python if submission.is_for_tests(name)}
    code = target + "".join(python[name] for name in python.keys() - tests)
    unused = {name for name in tests if Path(name).stem not in code}
    return frozenset((name, text) for name, text in python.items() if name not in unused)


def _judgement(
    task: Task, latest: Verdict, code: dict[str, str], all_files: Sources, timeout: float
) -> Judgement:
    """Its tests take long to run. We need them only if its source leaves a doubt about its form."""
    source, form = "\n".join(code.values()), latest.asked.form if latest.asked else None
    if task.function.partition(".")[0] not in source:
        return _MISSING
    try:
        verdict = _verdict(task, code, timeout, runs_tests=False)
        is_sure = not verdict.doubt or verdict.doubt.is_costly or verdict.doubt.own_crash
        if verdict.asked and not (is_sure and verdict.asked.form == form):
            verdict = _verdict(task, all_files, timeout, runs_tests=True)
    except MissingError:
        return _MISSING
    if verdict.word == "right" or verdict.is_a_stub:
        return Judgement(verdict.word)
    example = verdict.doubt.own_crash if verdict.doubt else verdict.example
    if (verdict.doubt and verdict.doubt.is_costly) or (example and example.is_costly):
        return Judgement("unknown", why="I had to stop it. If it is slow, use a longer --timeout")
    if _READS_A_FILE.search(source):
        return Judgement("unknown", why="it may read a file that is not recorded")
    asked = verdict.asked
    if not (asked and example):
        assert verdict.doubt
        is_a_mistake = asked and asked.form.is_strict  # The kata says what a part must give.
        mistake = Verdict("no answer", task.target, doubt=verdict.doubt) if is_a_mistake else None
        return Judgement("no answer", mistake, why=f"it {verdict.doubt.seen.rstrip('.')}")
    answers = hash(frozenset((trial.game, trial.got) for trial in asked.trials))
    asked = asked._replace(trials=())  # Those of all versions would fill the memory.
    mistake = Verdict("wrong", task.target, asked, example, aspects=verdict.aspects)
    return Judgement("wrong", mistake, answers=answers)


def _verdict(task: Task, files: Sources, timeout: float, runs_tests: bool) -> Verdict:
    with temporary_folder() as folder:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(as_bytes(text or ""))
        with Function(task.target, timeout, folder) as solution:
            if not runs_tests:
                solution.watched = NO_TESTS
            return task.judge(solution, explains=False)
