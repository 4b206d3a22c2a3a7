"""The course of `check-tests`: check, run the tests, plant faults, and run the tests again."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from gameoflife.dojo.checker.check import check
from gameoflife.dojo.checker.reference import Options
from gameoflife.dojo.checker.report import report
from gameoflife.dojo.checker.result import Result
from gameoflife.dojo.grading.faults import Fault, Planter
from gameoflife.dojo.grading.suite import Run, run_tests
from gameoflife.dojo.grading.workspace import Workspace
from gameoflife.dojo.running import process
from gameoflife.dojo.running.function import Function

MOST_FAULTS = 60
_TIMEOUTS_FOR_A_SUITE = 6  # The whole suite may take as long as this many answers.

Progress = Callable[[str], None]


@dataclass
class Judgement:
    result: Result
    check_report: str
    tests: Run
    planter: Planter | None = None
    planted: list[Fault] = field(default_factory=list)
    missed: list[Fault] = field(default_factory=list)

    @property
    def is_perfect(self) -> bool:
        return bool(self.planted) and not self.missed


def judge(folder: Path, target: str, options: Options, timeout: float, show: Progress) -> Judgement:
    """`target` is FILE.py:FUNCTION, with the file counted from the folder."""
    workspace = Workspace(folder)
    show("Checking the solution")
    with workspace.copy() as copy:
        result = check(Function(target, timeout, copy), options)
        check_report = report(result)
    show("Running the tests")
    with workspace.copy() as copy:
        tests = run_tests(copy, workspace.folder, _TIMEOUTS_FOR_A_SUITE * timeout)
    judgement = Judgement(result, check_report, tests)
    # Tests of a wrong program can catch every change and still be wrong. They get no score.
    if result.verdict != "right" or tests.status != "pass":
        return judgement

    assert result.trials
    planter = Planter(workspace, target, result.trials.form, result.trials.reference, timeout)

    def is_missed(fault: Fault) -> bool:
        with planter.planted(fault.edit) as copy:
            return run_tests(copy, workspace.folder, 5 + 5 * tests.seconds).status == "pass"

    judgement.planter, judgement.planted = planter, _distinct_faults(planter, show)
    with all_cores() as pool:
        for number, missed in enumerate(pool.map(is_missed, judgement.planted)):
            show(f"Running the tests on fault {number + 1} of {len(judgement.planted)}")
            if missed:
                judgement.missed.append(judgement.planted[number])
    return judgement


def _distinct_faults(planter: Planter, show: Progress) -> list[Fault]:
    edits = planter.edits()
    faults: dict[object, Fault] = {}
    with all_cores() as pool:
        for number, fault in enumerate(pool.map(planter.fault, edits), 1):
            show(f"Trying change {number} of {len(edits)}")
            if fault:
                faults.setdefault(fault.answers, fault)
            if len(faults) == MOST_FAULTS:
                break
    return list(faults.values())


@contextmanager
def all_cores() -> Iterator[ThreadPoolExecutor]:
    """Threads are enough, as the work is done in other processes. Leaving ends what still runs."""
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        yield pool
    finally:
        process.cancelled.set()
        pool.shutdown(cancel_futures=True)
        process.cancelled.clear()
