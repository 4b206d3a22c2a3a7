"""An experiment needs controls. A test catches a fault only if it fails because of that fault.

When a control fails, there is no score. The error says why, and what to do.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.mutation.changes import harmless
from gameoflife.dojo.mutation.faults import Fault
from gameoflife.dojo.mutation.reuse import LeakError, nothing_leaks
from gameoflife.dojo.mutation.sources import Source
from gameoflife.dojo.process.pool import Host, Pool
from gameoflife.dojo.process.temporary import temporary_folder
from gameoflife.dojo.submission.suite import Suite, SuiteRun

_SEEDS = 10


class ControlError(Exception):
    """We cannot tell how good the tests are."""


class Missed(NamedTuple):
    faults: list[Fault]
    idle_tests: Sequence[str] = ()  # They fail only when the solution crashes. That is no catch.


class Controls:
    """Runs the tests. `first` is their run on the unchanged code, in a new Python."""

    def __init__(self, suite: Suite, first: SuiteRun, pool: Pool) -> None:
        self._suite, self._first, self._pool = suite, first, pool
        self._alone = pool.hosts[0]  # for a run with nothing else beside it

    def missed(
        self, faults: list[Fault], sources: list[Source], show: Callable[[str], None]
    ) -> Missed:
        with nothing_leaks(self._pool, self._observe):
            try:
                self.require_no_luck()
                is_used = self._uses_the_copy(sources)
                return self._missed(faults, sources, show) if is_used else Missed(faults)
            except ControlError as error:
                failed = error  # It counts only if no leak is to blame.
        raise failed

    def require_no_luck(self) -> None:
        """Every run gets the same random numbers. Other ones must not change the outcome."""
        seeds = range(1, _SEEDS) if self._first.uses_chance else []
        for other in self._pool.map(lambda host, seed: self._run(host, seed=seed), seeds):
            if other.status != self._first.status:
                raise _by_chance(self._first if self._first.status == "fail" else other)

    def _uses_the_copy(self, sources: list[Source]) -> bool:
        """The tests must pass on a change that alters nothing, and must run the changed code.

        The changed files leave a mark when they run. False if the tests run no solution at all.
        """
        with temporary_folder() as folder:
            mark = folder / "ran"
            line = f'__import__("os").makedirs({str(mark)!a}, exist_ok=True)'
            changed = {each.file: harmless(each.text, each.unused, line) for each in sources}
            run = self._run_twice_if_it_fails(self._alone, changed)
            run = self._run(self._alone, changed) if run.timed_out else run
            has_run = mark.exists()
        if run.status != "pass":
            self._require_green()
            raise ControlError(
                f"{_name(run)} also fails after a change that alters nothing. "
                "Test what the code does, and not its text"
            )
        if other := next(_other_copies(self._first, sources, has_run), None):
            raise ControlError(
                f"your tests run {other}, and not our changed copy of it. "
                "Uninstall it, or take out the full path, so that they import from this folder"
            )
        return has_run

    def _missed(
        self, faults: list[Fault], sources: list[Source], show: Callable[[str], None]
    ) -> Missed:
        changes, runs = [fault.edit.files for fault in faults], []
        for number, run in enumerate(self._pool.map(self._run_twice_if_it_fails, changes), 1):
            show(f"Running the tests on fault {number} of {len(faults)}")
            runs.append(run)
        # A time-out counts only if it repeats with nothing else running.
        runs = [
            self._run_twice_if_it_fails(self._alone, changed) if run.timed_out else run
            for changed, run in zip(changes, runs, strict=True)
        ]
        if any(run.status == "fail" for run in runs):
            self._require_green()
        idle = self._only_crashing(runs, sources)
        caught = [run.is_broken or not idle.issuperset(run.failures) for run in runs]
        return Missed(
            [it for it, is_caught in zip(faults, caught, strict=True) if not is_caught],
            sorted(idle),
        )

    def _only_crashing(self, runs: list[SuiteRun], sources: list[Source]) -> set[str]:
        """The tests that never fail by themselves, not even if the solution gives nonsense."""
        tests = {test for run in runs for test in run.failures if not _can_fail(test, runs)}
        if not tests:
            return tests
        nonsense = {source.file: source.with_nonsense() for source in sources}
        run = self._run(self._alone, nonsense, goes_on=True)
        return {test for test in tests if not _can_fail(test, [run])}

    def _run_twice_if_it_fails(self, host: Host, changed: Mapping[Path, bytes]) -> SuiteRun:
        """A failure counts only if it repeats."""
        run = self._run(host, changed)
        if run.status == "fail" and not run.timed_out and self._run(host, changed).status != "fail":
            raise _by_chance(run)
        return run

    def _require_green(self) -> None:
        """A failure says something only if the tests still pass on the unchanged code."""
        if (run := self._run(self._alone)).status != "pass":
            raise _by_chance(run)

    def _observe(self, host: Host) -> object:
        run = self._run(host, counts_calls=True)
        return run.counts if run.status == "pass" else None

    def _run(self, host: Host, changed: Mapping[Path, bytes] = {}, **settings: object) -> SuiteRun:
        run = self._suite.run(host, changed, **settings)
        if host.has_lost_a_python:
            raise LeakError  # That Python can no longer show that its results were sound.
        return run


def _can_fail(test: str, runs: list[SuiteRun]) -> bool:
    """It may also be a whole file, whose import has crashed. Then any test in it will do."""
    pattern = re.escape(test.removeprefix("unittest.loader._FailedTest.")) + r"($|::|\.)"
    return any(re.match(pattern, other) for run in runs for other in run.by_themselves)


def _other_copies(run: SuiteRun, sources: list[Source], has_run: bool) -> Iterator[object]:
    """The original, or an installed copy. If ours never ran, the same name is enough."""
    for source in sources:
        if source.file.name == "__init__.py" and not source.text.strip():
            continue
        for file in run.elsewhere:
            is_alike = not has_run and file.name != "__init__.py"
            if file.name == source.file.name and (is_alike or _text_of(file) == source.text):
                yield file
        if not has_run and any(source.file.stem in command for command in run.commands):
            yield f"{source.file.name} from somewhere else"


def _text_of(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None


def _by_chance(run: SuiteRun) -> ControlError:
    if run.timed_out:
        return ControlError(
            "the tests ran out of time on your own code. Try again on a quiet machine"
        )
    return ControlError(
        f"{_name(run)} fails in one run and passes in another, on the same code. "
        "Let it not depend on chance, the clock or an earlier run"
    )


def _name(run: SuiteRun) -> str:
    return run.failed_test or "the run of your tests"
