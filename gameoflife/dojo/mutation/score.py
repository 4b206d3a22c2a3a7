"""The experiment: run the tests of a right solution, plant faults, and run the tests again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.mutation.controls import ControlError, Controls
from gameoflife.dojo.mutation.faults import Fault, Player, distinct_faults
from gameoflife.dojo.mutation.misses import Miss, describe, most_telling
from gameoflife.dojo.mutation.reuse import in_a_pool, nothing_leaks
from gameoflife.dojo.mutation.sources import Source, sources_of, without_faults
from gameoflife.dojo.mutation.under_a_stub import right_already, tests_of_the_stub
from gameoflife.dojo.process.pool import Pool
from gameoflife.dojo.review.weak_tests import WeakTests, weak_tests
from gameoflife.dojo.submission.naming import Style
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import Suite, SuiteRun

EVERY_MISS = None

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Score:
    checked: Checked
    tests: SuiteRun  # on the unchanged code
    style: Style  # of those tests
    weak: WeakTests = WeakTests()  # noqa: RUF009 (It cannot be changed.)
    planted: Sequence[Fault] = ()  # There is a score only if there are some.
    missed: Sequence[Fault] = ()
    misses: Sequence[Miss] = ()  # those that were described
    untouched: Sequence[str] = ()  # the code in which no change was a fault
    out_of_reach: Sequence[str] = ()  # code that the solution runs, and that we may not change
    failed_control: str = ""
    left_out: Sequence[str] = ()  # the failing tests of a stub
    right_already: Sequence[str] = ()  # what can be scored, if the solution is a stub

    @property
    def verdict(self) -> Verdict:
        return self.checked.verdict

    @property
    def caught(self) -> int | None:
        return len(self.planted) - len(self.missed) if self.planted else None

    @property
    def is_perfect(self) -> bool:
        return bool(self.planted) and not self.missed


def score(
    submission: Submission, checked: Checked, show: Progress, misses: int | None = 3
) -> Score:
    """One score for all that was checked. So many `misses` are described."""
    show("Running the tests")
    asked, stub = checked.verdict.asked, checked.verdict.stub
    left_out = [] if stub else tests_of_the_stub(submission)
    tests = submission.tests_without(left_out)
    style = submission.style(tests, asked.outline.folder if asked else None)
    result = Score(checked, tests, style, weak_tests(submission, checked.files), left_out=left_out)
    if stub and asked:
        return replace(result, right_already=right_already(submission, stub, asked.question.rule))
    # Tests of a wrong program can catch every change and still be wrong.
    if checked.verdict.word != "right" or not asked:
        return result
    suite = submission.suite(tests.runner, timeout=5 + 5 * tests.seconds)
    suite = replace(suite, left_out=left_out)
    try:
        if tests.status != "pass":
            with Pool(reuses=False) as pool:
                Controls(suite, tests, pool).require_no_luck()
            return result
        player = Player(submission, checked)
        return _experiment(result, player, replace(suite, excused=result.weak.empty), show, misses)
    except ControlError as error:
        return replace(result, failed_control=str(error))


def _experiment(
    result: Score, player: Player, suite: Suite, show: Progress, most: int | None
) -> Score:
    sources, planted = in_a_pool(lambda pool: _plant(player, pool, show))
    if not sources:
        return result
    missed = in_a_pool(
        lambda pool: Controls(suite, result.tests, pool).missed(planted, sources, show)
    )

    show("Describing the misses")
    if most is None:
        misses = [describe(fault, missed, player) for fault in missed]
    else:
        misses = most_telling(missed, player, most)
    edits = [fault.edit for fault in planted]
    return replace(
        result,
        planted=planted,
        missed=missed,
        misses=misses,
        untouched=list(without_faults([each for each in sources if not each.exemption], edits)),
        out_of_reach=list(without_faults([each for each in sources if each.exemption], edits)),
    )


def _plant(player: Player, pool: Pool, show: Progress) -> tuple[list[Source], list[Fault]]:
    with nothing_leaks(pool, player.play) as answers:
        if answers is None:
            return [], []
        sources = sources_of(player, answers.counts.keys())
        edits = [edit for source in sources if not source.exemption for edit in source.edits()]
        return sources, distinct_faults(player, pool, edits, player.only_right(answers), show)
