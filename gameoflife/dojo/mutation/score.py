"""The experiment: run the tests of a right solution, plant faults, and run the tests again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from gameoflife.dojo.check.stub import STUB, is_the_stub
from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.debrief.weak_tests import WeakTests, weak_tests
from gameoflife.dojo.kata.part import FUNCTIONS, is_named_in
from gameoflife.dojo.mutation.controls import ControlError, Controls
from gameoflife.dojo.mutation.faults import Fault, Player, distinct_faults
from gameoflife.dojo.mutation.misses import Miss, describe, most_telling
from gameoflife.dojo.mutation.reuse import in_a_pool, nothing_leaks
from gameoflife.dojo.mutation.sources import Source, out_of_reach, sources_of
from gameoflife.dojo.process.pool import Pool
from gameoflife.dojo.submission.naming import Style
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import Suite, SuiteRun

EVERY_MISS = None

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Score:
    submission: Submission
    checked: Checked
    tests: SuiteRun  # on the unchanged code
    style: Style  # of those tests
    weak: WeakTests
    planted: Sequence[Fault] = ()  # There is a score only if there are some.
    missed: Sequence[Fault] = ()
    misses: Sequence[Miss] = ()  # those that were described
    out_of_reach: Sequence[str] = ()  # code that the solution runs, and that we may not change
    failed_control: str = ""
    left_out: Sequence[str] = ()  # the failing tests of an unfinished kata
    idle_tests: Sequence[str] = ()  # as in controls.py

    @property
    def verdict(self) -> Verdict:
        return self.checked.verdict

    @property
    def caught(self) -> int | None:
        return len(self.planted) - len(self.missed) if self.planted else None

    @property
    def is_perfect(self) -> bool:
        return bool(self.planted) and not self.missed and self.verdict.word == "right"


def score(
    submission: Submission, checked: Checked, show: Progress, misses: int | None = 3
) -> Score:
    """One score for all that is right. So many `misses` are described."""
    show("Running the tests")
    tests, player = submission.tests, Player(submission, checked)
    style = submission.style(tests, player.outline.folder if checked.right else None)
    result = Score(submission, checked, tests, style, weak_tests(submission))
    if not checked.right:  # Tests of a wrong program can catch every change and still be wrong.
        return result
    if _is_unfinished(submission, checked):
        result = replace(result, left_out=list(dict.fromkeys(tests.failures)))
        tests = submission.tests_without(result.left_out)
    suite = submission.suite(tests.runner, timeout=5 + 5 * tests.seconds)
    suite = replace(suite, left_out=result.left_out)
    try:
        if tests.status == "pass":
            return _experiment(result, player, suite, tests, show, misses)
        with Pool(reuses=False) as pool:
            Controls(suite, tests, pool).require_no_luck()
    except ControlError as error:
        return replace(result, failed_control=str(error))
    return result


def _is_unfinished(submission: Submission, checked: Checked) -> bool:
    """Then a test may fail only because the pair has written it first."""
    if checked.is_the_kata:
        tests = b"\n".join(map(submission.source, submission.tests.files))
        begun = [function for function in FUNCTIONS if is_named_in(tests, function)]
        is_missing = set(begun) - {task.function for task in checked.verdicts}
        return bool(is_missing) or checked.verdict.word != "right"
    has_the_stub = any(is_the_stub(node) for file in submission.files for node in file.tree.body)
    return has_the_stub and checked.right[0].function != STUB


def _experiment(
    result: Score, player: Player, suite: Suite, first: SuiteRun, show: Progress, most: int | None
) -> Score:
    sources, planted = in_a_pool(lambda pool: _plant(player, pool, show))
    if not sources:
        return result
    changed = [source for source in sources if not source.exemption]
    functions = [(source.file.as_posix(), name) for source in changed for name in source.called]
    suite = replace(suite, solution=functions)
    missed, idle_tests = in_a_pool(
        lambda pool: Controls(suite, first, pool).missed(planted, changed, show)
    )

    show("Describing the misses")
    if most is None:
        misses = [describe(fault, missed, player) for fault in missed]
    else:
        misses = most_telling(missed, player, most)
    result = replace(result, planted=planted, missed=missed, misses=misses)
    return replace(result, idle_tests=idle_tests, out_of_reach=list(out_of_reach(sources)))


def _plant(player: Player, pool: Pool, show: Progress) -> tuple[list[Source], list[Fault]]:
    with nothing_leaks(pool, player.play) as answers:
        if answers is None:
            return [], []
        sources = sources_of(player, answers.counts, answers.at_import)
        edits = [edit for source in sources if not source.exemption for edit in source.edits()]
        return sources, distinct_faults(player, pool, edits, player.only_right(answers), show)
