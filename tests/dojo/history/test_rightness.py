"""When the solution was right, from real processes."""

import json
from pathlib import Path

import pytest

from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.history.record import read_record
from gameoflife.dojo.history.recorder import read_sources
from gameoflife.dojo.history.report import heading, rightness_facts
from gameoflife.dojo.history.rightness import trace
from gameoflife.dojo.parts.task import check_named
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import Suite

from support.records import Pair, functions
from support.solutions import LOOPS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("plain_pytest")]

CROWDED = LOOPS.replace("count == 3", "count >= 3")
STARTS_AT_0 = """
def step(grid):
    while True:
        yield grid
        grid = tick(grid)
"""


def traced(pair, target="life.py:step", timeout=60, show=lambda progress: None):
    runs, today = read_record(pair.folder).runs, read_sources(pair.folder)
    submission = Submission(pair.folder, timeout)
    checked = check_named(submission, target, Options(), explains=False)
    [rightness] = trace(runs, today, submission, checked, show)
    return rightness


def unnoticed(rightness):
    return [broke.run.number for broke in rightness.unnoticed]


def said(rightness):
    return " ".join(fact.text for fact in rightness_facts(rightness))


def test_only_a_break_at_a_green_run_is_unnoticed(cli):
    pair = Pair().write(life="", test_life=functions("a")).run("aF")
    pair.write(life=LOOPS).run("a.").write(life=CROWDED).run("aF")
    pair.write(life=LOOPS).run("a.").write(life=CROWDED).run("a.").run("a.")

    data = json.loads(cli("debrief life.py:step --timeout 60 --json -o debrief.html").out)

    assert (data["right_from"], data["unnoticed"]) == (2, [5])
    page = Path("debrief.html").read_text("utf-8")
    assert "At the last run it was wrong." in page
    assert "At 10:04 (run 5) your solution stopped being right" in page
    assert "gets the cells in brackets" in page
    assert len(read_record(Path()).runs) == 6


@pytest.mark.parametrize(
    ("partial", "ending"),
    [(False, "your tests were green."), (True, "were green. Perhaps not all tests ran.")],
)
def test_a_break_is_not_blamed_on_tests_that_may_not_have_run(partial, ending, tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS).run("a. b.")
    pair.write(life=CROWDED).run("a.", partial=partial)

    rightness = traced(pair)

    assert heading(*rightness.unnoticed, [rightness]).endswith(ending)


def test_a_break_during_a_red_run_is_unnoticed_if_it_is_still_there_at_the_next_green(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS).run("a.")

    rightness = traced(pair.write(life=CROWDED).run("a. bF").run("a. b.").run("a. b."))

    assert heading(*rightness.unnoticed, [rightness]) == (
        "At 10:02 (run 3) your tests were green, but your solution had stopped being right. "
        "It was last right at run 1."
    )


def test_a_name_error_that_no_test_reaches_is_a_break(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS).run("a.")

    pair.write(life=LOOPS.replace("return new", "return neu")).run("a.")

    assert unnoticed(traced(pair)) == [2]


@pytest.mark.parametrize(
    "later",
    [
        LOOPS.replace("step", "tick"),
        "def step(world): return world.next()",
        LOOPS.replace("step", "tick") + STARTS_AT_0,
    ],
    ids=["renamed", "takes-a-class", "yields-the-start-first"],
)
def test_a_solution_that_we_can_no_longer_call_is_not_said_to_be_broken(tmp_path, later):
    pair = Pair(tmp_path).write(life=LOOPS).run("a.").write(life=later).run("a.")

    rightness = traced(pair.write(life=LOOPS))

    assert unnoticed(rightness) == []
    assert "I got no answer from it at run 2, so I cannot tell" in said(rightness)


def test_a_version_that_hangs_is_named(tmp_path):
    pair = Pair(tmp_path).write(life="def step(grid):\n    while True: pass").run("aF")

    assert "I had to stop it at run 1." in said(traced(pair, timeout=0.3))


def test_todays_adapter_serves_for_the_runs_before_it_was_written(tmp_path):
    pair = Pair(tmp_path).write(life=CROWDED).run("a.").write(life=LOOPS).run("a.")

    pair.write(adapter="from life import step")

    assert traced(pair, "adapter.py:step").first_right.number == 2


def test_todays_solution_does_not_stand_in_for_one_that_was_not_written_yet(tmp_path):
    pair = Pair(tmp_path).write(test_life=functions("a")).run("aF").write(life=LOOPS)

    assert traced(pair).first_right is None


def test_each_version_is_checked_once_whatever_the_tests_are(tmp_path):
    pair = Pair(tmp_path).write(life=CROWDED, test_life=functions("a")).run("a.")
    pair.write(test_life=functions("a", "b")).run("a. b.")
    progress = []

    rightness = traced(pair, show=progress.append)

    assert progress == ["Checked 1 of 1 versions"]
    assert said(rightness) == "life.py:step was right at no run that I could check."


def test_no_tests_are_run_for_a_version_whose_form_is_in_no_doubt(tmp_path, monkeypatch):
    pair = Pair(tmp_path).write(adapter="import life\ndef tick(grid): return life.step(grid)")
    pair.write(life=CROWDED).run("a.").write(life=LOOPS).run("a.")
    started, run = [], Suite.run

    def run_and_count(suite, *arguments, **settings):
        started.append(suite)
        return run(suite, *arguments, **settings)

    monkeypatch.setattr(Suite, "run", run_and_count)

    assert traced(pair).first_right.number == 2
    assert len(started) == 2  # Both are of today: all its tests, and those that show its form.


def test_the_solution_may_be_in_the_file_of_its_tests(tmp_path):
    pair = Pair(tmp_path).write(test_life=LOOPS).run("a.")

    assert traced(pair, "test_life.py:step").first_right.number == 1


def test_each_version_is_given_what_its_own_tests_gave_it(tmp_path):
    pytest.importorskip("numpy", reason="this test needs NumPy")
    shares_rows = LOOPS.replace("[[0] * columns for _ in range(rows)]", "grid.copy()")
    test = "import numpy, life\ndef test_it(): life.step({})"
    pair = Pair(tmp_path).write(life=shares_rows, test_life=test.format("numpy.array([[1]])"))

    pair.run("it.").write(test_life=test.format("[[1]]"), life="import numpy" + shares_rows)
    pair.run("it.").write(life=shares_rows, test_life=test.format("numpy.array([[1]])"))

    rightness = traced(pair)
    assert (rightness.first_right.number, unnoticed(rightness)) == (1, [2])
