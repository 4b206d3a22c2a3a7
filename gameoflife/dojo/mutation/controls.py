"""An experiment needs controls. A test catches a fault only if it fails because of that fault.

When a control fails, there is no score. The error says why, and what to do.
"""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from gameoflife.dojo.mutation.changes import harmless
from gameoflife.dojo.mutation.faults import Fault
from gameoflife.dojo.mutation.sources import Source
from gameoflife.dojo.process.temporary import temporary_folder
from gameoflife.dojo.submission.suite import Suite, SuiteRun

_SEEDS = 10


class ControlError(Exception):
    """We cannot tell how good the tests are."""


def require_no_luck(suite: Suite, run: SuiteRun) -> None:
    """Every run gets the same random numbers. Other ones must not change the outcome."""
    for seed in range(1, _SEEDS) if run.uses_chance else []:
        other = suite.run(seed=seed)
        if other.status != run.status:
            raise _by_chance(run if run.status == "fail" else other)


def uses_the_copy(suite: Suite, sources: list[Source]) -> bool:
    """The tests must pass on a change that alters nothing, and must run the changed code.

    The changed files leave a mark when they run. False if the tests run no solution at all.
    """
    with temporary_folder() as folder:
        mark = folder / "ran"
        line = f'__import__("os").makedirs({str(mark)!a}, exist_ok=True)'
        changed = {source.file: harmless(source.text, source.called, line) for source in sources}
        run = _run_twice_if_it_fails(suite, changed)
        run = suite.run(changed) if run.timed_out else run
        has_run = mark.exists()
    if run.status != "pass":
        _require_green(suite)
        raise ControlError(
            f"{_name(run)} also fails after a change that alters nothing. "
            "Test what the code does, and not its text"
        )
    if other := next(_other_copies(run, sources, has_run), None):
        raise ControlError(
            f"your tests run {other}, and not our changed copy of it. "
            "Uninstall it, or take out the full path, so that they import from this folder"
        )
    return has_run


def missed_faults(suite: Suite, faults: list[Fault], show: Callable[[str], None]) -> list[Fault]:
    def run_on(fault: Fault) -> SuiteRun:
        return _run_twice_if_it_fails(suite, fault.edit.files)

    runs = []
    for number, run in enumerate(suite.pool.map(run_on, faults), 1):
        show(f"Running the tests on fault {number} of {len(faults)}")
        runs.append(run)
    # A time-out counts only if it repeats with nothing else running.
    runs = [
        run_on(fault) if run.timed_out else run for fault, run in zip(faults, runs, strict=True)
    ]
    if any(run.status == "fail" for run in runs):
        _require_green(suite)
    return [fault for fault, run in zip(faults, runs, strict=True) if run.status != "fail"]


def _run_twice_if_it_fails(suite: Suite, changed: Mapping[Path, bytes]) -> SuiteRun:
    """A failure counts only if it repeats."""
    run = suite.run(changed)
    if run.status == "fail" and not run.timed_out and suite.run(changed).status != "fail":
        raise _by_chance(run)
    return run


def _require_green(suite: Suite) -> None:
    """A failure says something only if the tests still pass on the unchanged code."""
    if (run := suite.run()).status != "pass":
        raise _by_chance(run)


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
