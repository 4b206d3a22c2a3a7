"""The experiment: check the solution, run the tests, plant faults, and run the tests again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gameoflife.dojo.check.check import check
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.solutions.function import in_a_copy, split_target
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.mutation import controls
from gameoflife.dojo.mutation.faults import Fault, Player, distinct_faults
from gameoflife.dojo.mutation.misses import Miss, describe, most_telling
from gameoflife.dojo.mutation.sources import sources_of, without_faults
from gameoflife.dojo.process import pool
from gameoflife.dojo.submission.suite import Suite, SuiteRun, find_suite, has_pytest
from gameoflife.dojo.submission.workspace import Workspace

EVERY_MISS = None

_TIMEOUTS_FOR_A_SUITE = 6  # The whole suite may take as long as this many answers.

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Score:
    verdict: Verdict
    tests: SuiteRun  # on the unchanged code
    uses_pytest: bool
    planted: Sequence[Fault] = ()  # There is a score only if there are some.
    missed: Sequence[Fault] = ()
    misses: Sequence[Miss] = ()  # those that were described
    untouched: Sequence[str] = ()  # the code that got no faults
    failed_control: str = ""

    @property
    def is_perfect(self) -> bool:
        return bool(self.planted) and not self.missed


def score(
    folder: Path,
    target: str,
    options: Options,
    timeout: float,
    show: Progress,
    misses: int | None = 3,
) -> Score:
    """`target` is FILE.py:FUNCTION, counted from the folder. So many `misses` are described."""
    workspace, file = Workspace(folder), Path(split_target(target)[0])
    show("Checking the solution")
    with in_a_copy(workspace, target, timeout) as solution:
        verdict = check(solution, options)

    def attempt(forks: bool) -> Score:
        show("Running the tests")
        with pool.Pool(forks, _to_import(verdict)) as hosts:
            suite, tests = find_suite(workspace, hosts, file, _TIMEOUTS_FOR_A_SUITE * timeout)
            result = Score(verdict, tests, suite.way.has_pytest)
            # Tests of a wrong program can catch every change and still be wrong.
            if verdict.word != "right" or not verdict.asked:
                return result
            player = Player(workspace, hosts, verdict.asked, target, timeout)
            suite = replace(suite, timeout=5 + 5 * tests.seconds)
            try:
                controls.require_no_luck(suite, tests)
                if tests.status == "pass":
                    return _experiment(result, player, suite, show, misses)
            except controls.ControlError as error:
                return replace(result, failed_control=str(error))
            return result

    # A fork is not quite a new Python. So if the tests fail there, they get a real one too.
    if pool.CAN_FORK and verdict.word == "right":
        result = attempt(forks=True)
        if result.tests.status != "fail" or result.tests.timed_out:
            return result
    return attempt(forks=False)


def _experiment(
    result: Score, player: Player, suite: Suite, show: Progress, most: int | None
) -> Score:
    unchanged = player.unchanged()
    if unchanged is None:
        return result
    sources = sources_of(player.asked.outline, unchanged.called, player.workspace.folder)
    open_to_faults = [source for source in sources if not source.exemption]

    is_used = controls.uses_the_copy(suite, open_to_faults)
    edits = [edit for source in open_to_faults for edit in source.edits()]
    planted = distinct_faults(player, edits, unchanged, show)
    missed = controls.missed_faults(suite, planted, show) if is_used else planted

    show("Describing the misses")
    if most is None:
        misses = [describe(fault, missed, player) for fault in missed]
    else:
        misses = most_telling(missed, player, most)
    untouched = list(without_faults(sources, (fault.edit for fault in planted)))
    return replace(result, planted=planted, missed=missed, misses=misses, untouched=untouched)


def _to_import(verdict: Verdict) -> list[str]:
    """The large libraries that each job would otherwise import again."""
    sources = verdict.asked.outline.sources.values() if verdict.asked else []
    uses_numpy = any(b"numpy" in source for source in sources)
    return [name for name, is_used in [("pytest", has_pytest()), ("numpy", uses_numpy)] if is_used]
