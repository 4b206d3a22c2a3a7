"""When the solution was right, from real processes."""

import json
from pathlib import Path

import pytest

from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.debrief.record import read_record
from gameoflife.dojo.debrief.recorder import read_sources
from gameoflife.dojo.debrief.rightness import trace
from gameoflife.dojo.debrief.rightness_report import heading, proof, rightness_facts
from gameoflife.dojo.outside.task import FreeTask
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import Suite

from support.records import Pair, functions, history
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
    steps, today = history(pair).steps, read_sources(pair.folder)
    submission = Submission(pair.folder, timeout)
    task = FreeTask(target, Options())
    checked = Checked({task: task.verdict_in(submission, explains=False)})
    [rightness] = trace(steps, today, submission, checked, show)
    return rightness


def unnoticed(rightness):
    return [broke.step.run.number for broke in rightness.unnoticed]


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
    assert "5</a>) your solution stopped being right" in page
    assert "gets the cells in brackets" in page
    assert len(read_record(Path()).runs) == 6


@pytest.mark.parametrize(
    ("chosen", "ending"),
    [("a. b.", "your tests were green."), ("a.", "were green. Perhaps not all tests ran.")],
)
def test_a_break_is_not_blamed_on_tests_that_may_not_have_run(chosen, ending, tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS, test_life=functions("a", "b")).run("a. b.")
    pair.write(life=CROWDED).run(chosen, partial=True)

    rightness = traced(pair)

    assert heading(*rightness.unnoticed, [rightness]).endswith(ending)


def test_a_break_during_a_red_run_is_unnoticed_if_it_is_still_there_at_the_next_green(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS).run("a.")

    rightness = traced(pair.write(life=CROWDED).run("a. bF").run("a. b.").run("a. b."))

    assert heading(*rightness.unnoticed, [rightness]) == (
        "At 10:02 (run 3) your tests were green, but your solution had stopped being right. "
        "It was last right at run 1."
    )


def test_a_typo_that_is_mended_wrongly_is_unnoticed_at_the_green_run(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS, test_life=functions("a")).run("a.")

    pair.write(life=LOOPS + "(").fail_to_import().write(life=CROWDED).run("a.")

    assert unnoticed(traced(pair)) == [3]


def test_a_break_is_noticed_if_the_rest_of_the_tests_then_see_it(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS, test_life=functions("a", "b")).run("a. b.")

    pair.write(life=CROWDED).run("a.", partial=True).run("a. bF")

    assert unnoticed(traced(pair)) == []


@pytest.mark.parametrize(("goal", "runs"), [("F", [3]), (".", [])], ids=["red-before", "sees-it"])
def test_a_break_under_a_test_that_is_left_red_is_unnoticed_unless_that_saw_it(
    tmp_path, goal, runs
):
    pair = Pair(tmp_path).write(life=LOOPS, test_life=functions("goal")).run(f"goal{goal}")
    if goal == ".":
        pair.write(life=CROWDED).run("goalF")

    pair.write(test_life=functions("goal", "a")).run("goalF aF").write(life=CROWDED).run("goalF a.")

    assert unnoticed(traced(pair)) == runs


READS_ITS_RULE = """
import json, pathlib
BIRTH = 4
{}
""" + LOOPS.replace("count == 3", "count == BIRTH or (count == 3 and grid[y][x])")
WAYS_TO_READ = {
    "if it exists": "if (it := pathlib.Path('rules.json')).exists(): BIRTH = json.load(it.open())",
    "or an error": "try: BIRTH = json.load(open('rules.json'))\nexcept OSError: pass",
    "by a pattern": "for file in pathlib.Path().glob('*.json'): BIRTH = json.load(file.open())",
}


@pytest.mark.parametrize("way", WAYS_TO_READ)
def test_of_a_version_that_reads_a_file_that_is_not_recorded_it_cannot_tell(cli, way):
    Path("rules.json").write_text("3", "utf-8")
    Pair().write(life=LOOPS).run("a.").write(life=READS_ITS_RULE.format(WAYS_TO_READ[way])).run(
        "a."
    )

    data = json.loads(cli("debrief life.py:step --timeout 60 --json").out)

    assert cli("check life.py:step --timeout 60").status == 0
    assert (data["right_from"], data["unnoticed"]) == (1, None)
    assert data["notes"] == [
        "I cannot tell if life.py:step was right at run 2: "
        "it reads rules.json, which is not recorded."
    ]


def test_that_file_may_be_gone_today(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS).run("a.")

    pair.write(life=READS_ITS_RULE.format(WAYS_TO_READ["if it exists"])).run("a.").write(life=LOOPS)

    assert unnoticed(traced(pair)) == []


def test_nor_can_it_tell_without_a_module_that_git_ignores(tmp_path):
    (tmp_path / ".gitignore").write_text("local.py", "utf-8")
    pair = Pair(tmp_path).write(life=LOOPS, local="BIRTH = 3").run("a.")

    optional = "try: from local import BIRTH\nexcept ImportError: pass"
    pair.write(life=READS_ITS_RULE.format(optional)).run("a.")

    assert "it reads local.py, which is not recorded" in said(traced(pair))


@pytest.mark.parametrize(
    "line", ["def main(): return open('glider.txt')", "open('glider.txt', 'w').close()"]
)
def test_a_file_that_it_names_but_does_not_read_hides_no_break(tmp_path, line):
    (tmp_path / "glider.txt").touch()
    pair = Pair(tmp_path).write(life=LOOPS + line).run("a.").write(life=CROWDED + line).run("a.")

    assert unnoticed(traced(pair)) == [2]


def test_the_proof_for_a_rule_is_its_table_and_no_grid(tmp_path):
    rule = "def lives(alive, count): return count == 3 or (alive and count in {})"
    pair = Pair(tmp_path).write(life=rule.format([2])).run("a.")

    [broke] = traced(pair.write(life=rule.format([2, 5])).run("a."), "life.py:lives").unnoticed

    assert proof(broke)[0].startswith("Wrong in 1 of 18 cases")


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
    assert "I got no answer from life.py:step at run 2, so I cannot tell" in said(rightness)


def test_a_version_that_hangs_is_named(tmp_path):
    pair = Pair(tmp_path).write(life="def step(grid):\n    while True: pass").run("aF")

    assert "I had to stop life.py:step at run 1." in said(traced(pair, timeout=0.3))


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
