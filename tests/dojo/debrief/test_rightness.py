"""When the solution was right, from real processes."""

import json
from pathlib import Path

import pytest

from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.debrief.debrief import debrief
from gameoflife.dojo.debrief.record import read_record
from gameoflife.dojo.debrief.rightness_report import heading, proof, when_right
from gameoflife.dojo.outside.task import FreeTask
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import Suite

from support.records import Pair, functions
from support.solutions import LOOPS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids", "plain_pytest")]

CROWDED = LOOPS.replace("count == 3", "count >= 3")
STARTS_AT_0 = """
def step(grid):
    while True:
        yield grid
        grid = tick(grid)
"""


def traced(pair, target="life.py:step", timeout=60, show=lambda progress: None):
    submission, task = Submission(pair.folder, timeout), FreeTask(target, Options())
    checked = Checked({task: task.verdict_in(submission, explains=False)})
    return debrief(submission, read_record(pair.folder), checked, design=None, show=show)


def unnoticed(traced):
    return list(traced.breaks)


def verdicts(traced):
    return [part.word for move in traced.history.moves for part in move.parts.values()]


def names(traced):
    return [move.name for move in traced.history.moves]


def said(traced):
    return " ".join(topic.text for topic in when_right(traced.history.moves))


def test_only_a_break_at_a_green_run_is_unnoticed(cli):
    pair = Pair().write(life="", test_life=functions("a")).run("aF")
    pair.write(life=LOOPS).run("a.").write(life=CROWDED).run("aF")
    pair.write(life=LOOPS).run("a.").write(life=CROWDED).run("a.").run("a.")

    data = json.loads(cli("debrief life.py:step --timeout 60 --json -o debrief.html").out)

    assert (data["right_from"], data["unnoticed"]) == (2, [5])
    page = Path("debrief.html").read_text("utf-8")
    assert "5</a>) your solution stopped being right" in page
    assert "gets the cells in brackets" in page
    assert len(read_record(Path()).runs) == 6


@pytest.mark.parametrize(("chosen", "runs"), [("a. b.", [2]), ("a.", [])])
def test_a_break_is_not_blamed_on_tests_that_did_not_run(chosen, runs, tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS, test_life=functions("a", "b")).run("a. b.")

    assert unnoticed(traced(pair.write(life=CROWDED).run(chosen, partial=True))) == runs


def test_a_break_that_a_test_saw_is_not_unnoticed_when_that_test_is_deleted(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS, test_life=functions("a", "b")).run("a. b.")

    pair.write(life=CROWDED).run("a. bF").write(test_life=functions("a")).run("a.")

    result = traced(pair)
    assert (names(result)[1:], unnoticed(result)) == (["broke a test", "dropped a test"], [])


def test_nor_after_a_red_of_a_command_whose_tests_we_do_not_know(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS).record("green").write(life=CROWDED).record("red")

    assert unnoticed(traced(pair.record("green"))) == []


def test_nor_if_the_next_command_is_red_on_the_same_code(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS).record("green").write(life=CROWDED).record("green")

    result = traced(pair.record("red"))

    assert unnoticed(result) == []
    assert verdicts(result) == ["right", "wrong", "wrong"]


@pytest.mark.parametrize(
    ("before", "after", "name"),
    [
        (LOOPS, LOOPS.replace("new", "result"), "refactoring"),
        (CROWDED, CROWDED.replace("new", "result"), "refactoring"),
        (CROWDED, LOOPS, "untested change"),
        (LOOPS, CROWDED, "untested change"),
        (CROWDED, LOOPS.replace("count == 3", "count == 1"), "unclear"),
        (LOOPS.replace("step", "tick"), LOOPS + "tick = step", "unclear"),
    ],
    ids=["right", "wrong", "mended", "broken", "wrong-otherwise", "named-otherwise"],
)
def test_a_change_on_green_is_named_by_its_verdicts(tmp_path, before, after, name):
    tests = functions(a="assert life.step(BLOCK) == BLOCK")
    pair = Pair(tmp_path).write(life=before, test_life=tests).run("a.")

    assert names(traced(pair.write(life=after).run("a.")))[-1] == name


def test_a_break_during_a_red_run_is_unnoticed_if_it_is_still_there_at_the_next_green(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS, test_life=functions("a")).run("a.")
    pair.write(life=LOOPS + "MORE = 1", test_life=functions("a", "b")).run("a. bF")

    rightness = traced(pair.write(life=CROWDED).run("a. bF").write(life=CROWDED + "#").run("a. b."))

    assert heading(rightness.breaks[4]).text == (
        "At 10:03 (run 4) your tests were green, but your solution had stopped being right. "
        "It was last right at run 2."
    )


def test_a_typo_that_is_mended_wrongly_is_unnoticed_at_the_green_run(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS, test_life=functions("a")).run("a.")

    pair.write(life=LOOPS + "(").fail_to_import().write(life=CROWDED).run("a.")

    assert unnoticed(traced(pair)) == [3]


def test_a_break_is_noticed_if_the_rest_of_the_tests_then_see_it(tmp_path):
    pair = Pair(tmp_path).write(life=LOOPS, test_life=functions("a", "b")).run("a. b.")

    pair.write(life=CROWDED).run("a.", partial=True).run("a. bF")

    assert unnoticed(traced(pair)) == []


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
        "I cannot tell if life.py:step was right at run 2: it may read a file that is not recorded."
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

    assert "it may read a file that is not recorded" in said(traced(pair))


def test_the_proof_for_a_rule_is_one_case_and_no_grid(tmp_path):
    rule = "def lives(alive, count): return count == 3 or (alive and count in {})"
    pair = Pair(tmp_path).write(life=rule.format([2])).run("a.")

    [broke] = traced(
        pair.write(life=rule.format([2, 5])).run("a."), "life.py:lives"
    ).breaks.values()

    assert proof(broke) == [
        "Wrong: life.py:lives is not right for a live cell with 5 live neighbours."
    ]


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
    assert "life.py:step was right at run 2: it " in said(rightness)


def test_a_version_that_hangs_is_named(tmp_path):
    pair = Pair(tmp_path).write(life="def step(grid):\n    while True: pass").run("aF")

    assert "at run 1: I had to stop it." in said(traced(pair, timeout=0.3))


def test_todays_adapter_serves_for_the_runs_before_it_was_written(tmp_path):
    pair = Pair(tmp_path).write(life=CROWDED).run("a.").write(life=LOOPS).run("a.")

    pair.write(adapter="from life import step")

    assert verdicts(traced(pair, "adapter.py:step")) == ["wrong", "right"]


def test_todays_solution_does_not_stand_in_for_one_that_was_not_written_yet(tmp_path):
    pair = Pair(tmp_path).write(test_life=functions("a")).run("aF").write(life=LOOPS)

    assert verdicts(traced(pair)) == ["missing"]


def test_each_version_is_checked_once_whatever_the_tests_are(tmp_path):
    pair = Pair(tmp_path).write(life=CROWDED, test_life=functions("a")).run("a.")
    pair.write(test_life=functions("a", "b")).run("a. b.")
    progress = []

    rightness = traced(pair, show=progress.append)

    assert progress == ["Checked 1 of 1 versions"]
    assert verdicts(rightness) == ["wrong", "wrong"]


def test_no_tests_are_run_for_a_version_whose_form_is_in_no_doubt(tmp_path, monkeypatch):
    pair = Pair(tmp_path).write(adapter="import life\ndef tick(grid): return life.step(grid)")
    pair.write(life=CROWDED).run("a.").write(life=LOOPS).run("a.")
    started, run = [], Suite.run

    def run_and_count(suite, *arguments, **settings):
        started.append(suite)
        return run(suite, *arguments, **settings)

    monkeypatch.setattr(Suite, "run", run_and_count)

    assert verdicts(traced(pair)) == ["wrong", "right"]
    assert len(started) == 2  # Both are of today: all its tests, and those that show its form.


def test_the_solution_may_be_in_the_file_of_its_tests(tmp_path):
    pair = Pair(tmp_path).write(test_life=LOOPS).run("a.")

    assert verdicts(traced(pair, "test_life.py:step")) == ["right"]


def test_each_version_is_given_what_its_own_tests_gave_it(tmp_path):
    pytest.importorskip("numpy", reason="this test needs NumPy")
    shares_rows = LOOPS.replace("[[0] * columns for _ in range(rows)]", "grid.copy()")
    test = "import numpy, life\ndef test_it(): life.step({})"
    pair = Pair(tmp_path).write(life=shares_rows, test_life=test.format("numpy.array([[1]])"))

    pair.run("it.").write(test_life=test.format("[[1]]"), life="import numpy" + shares_rows)
    pair.run("it.").write(life=shares_rows, test_life=test.format("numpy.array([[1]])"))

    assert verdicts(traced(pair)) == ["right", "wrong"]
