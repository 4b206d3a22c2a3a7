"""What the verdicts on a part add to the facts of each run. Here they are given, not found."""

import pytest

from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.debrief.breaks import unchecked, unnoticed_breaks
from gameoflife.dojo.debrief.rightness import Judgement
from gameoflife.dojo.outside.task import FreeTask

from support.records import Pair, functions, history

TASK = FreeTask("life.py:step", Options())
RIGHT = Judgement("right")
WRONG = Judgement("wrong", Verdict("wrong", "life.py:step"))
MISSING = Judgement("missing", why="it was not there")
UNKNOWN = Judgement("unknown", why="I had to stop it")


@pytest.fixture
def pair(tmp_path):
    return Pair(tmp_path).write(test_life=functions("a")).edit().run("a.")


def judged(pair, *judgements):
    return history(pair, [{TASK: judgement} for judgement in judgements]).moves


def unnoticed(pair, *judgements):
    return list(unnoticed_breaks(judged(pair, *judgements)))


class TestMoves:
    @pytest.mark.parametrize(
        ("before", "now", "name"),
        [
            (RIGHT, RIGHT, "refactoring"),
            (RIGHT, WRONG, "untested change"),
            (WRONG, RIGHT, "untested change"),
            (WRONG._replace(answers=1), WRONG._replace(answers=2), "unclear"),
            (UNKNOWN, UNKNOWN, "unclear"),
            (MISSING, RIGHT, "unclear"),
        ],
        ids=["right", "broken", "mended", "wrong-otherwise", "unknown", "renamed"],
    )
    def test_a_change_on_green(self, pair, before, now, name):
        assert judged(pair.edit().run("a."), before, now)[-1].name == name

    def test_a_change_is_not_untested_if_a_test_changed_with_it(self, pair):
        pair.write(test_life=functions(a="assert life.other()")).edit().run("a.")

        assert judged(pair, WRONG, RIGHT)[-1].name == "unclear"

    def test_nor_if_some_tests_did_not_run(self, pair):
        pair.write(test_life=functions("a", "b")).run("a. b.").edit().run("a.", partial=True)

        assert judged(pair, WRONG, WRONG, RIGHT)[-1].name == "unclear"


class TestUnnoticedBreaks:
    def test_a_solution_that_was_never_right_has_not_broken(self, pair):
        assert unnoticed(pair.edit().run("a."), WRONG, WRONG) == []

    def test_a_break_is_named_once(self, pair):
        assert unnoticed(pair.edit().run("a.").run("a."), RIGHT, WRONG, WRONG) == [2]

    def test_it_was_unnoticed_even_if_a_later_test_finds_it(self, pair):
        pair.edit().run("a.").write(test_life=functions("a", "b")).run("a. bF")

        assert unnoticed(pair, RIGHT, WRONG, WRONG) == [2]

    def test_but_not_if_the_next_run_of_the_same_files_does(self, pair):
        assert unnoticed(pair.edit().run("a.").run("aF"), RIGHT, WRONG, WRONG) == []

    def test_a_break_that_is_only_half_mended_is_unnoticed_at_the_green(self, pair):
        assert unnoticed(pair.edit().run("aF").edit().run("a."), RIGHT, WRONG, WRONG) == [3]

    def test_but_not_if_the_test_that_saw_it_is_changed(self, pair):
        pair.edit().run("aF").write(test_life=functions(a="assert less")).run("a.")

        assert unnoticed(pair, RIGHT, WRONG, WRONG) == []

    def test_a_test_that_failed_before_the_break_did_not_see_it(self, pair):
        pair.write(test_life=functions("a", "b")).run("a. bF")

        pair.write(test_life=functions("a")).edit().run("a.")

        assert unnoticed(pair, RIGHT, RIGHT, WRONG) == [3]


@pytest.mark.parametrize(
    ("outcome", "before", "now", "runs"),
    [
        ("a.", RIGHT, MISSING, [2]),
        ("aF", RIGHT, MISSING, []),
        ("a.", MISSING, MISSING, []),
        ("a.", RIGHT, Judgement("no answer", WRONG.mistake, why="it returns nothing"), []),
        ("aF", MISSING, UNKNOWN, [2]),
    ],
    ids=["gone", "gone-on-red", "not-written-yet", "surely-broken", "unknown"],
)
def test_the_runs_that_may_hide_a_break(pair, outcome, before, now, runs):
    moves = judged(pair.edit().run(outcome), before, now)

    assert [move.run.number for move in unchecked(TASK, moves)] == runs
