"""To try the next part must not cost a pair their marks for the parts that are right."""

import csv
import json

import pytest

from support.commands import in_one_line
from support.kata import ONE_PART, TWO_PARTS
from support.solutions import write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids", "six_faults")]

TEST_1 = """
import life
def test_a_corner():
    assert life.next_generation([[1, 1, 0], [1, 0, 0]]) == [[1, 1, 0], [1, 1, 0]]
"""
TEST_2 = "def test_wraps(): assert life.next_on_torus([[1, 0]]) == [[1, 0]]"
BEGUN = ONE_PART + "def next_on_torus(grid): return next_generation(grid)"


def score(cli, files):
    write_files(files)
    return json.loads(cli("check-tests --json").out)


def test_the_right_parts_are_scored_by_the_tests_that_pass(cli):
    part_1 = {"life.py": ONE_PART, "test_life.py": TEST_1, "test_torus.py": ""}
    before = score(cli, part_1)

    for part_2 in [
        {"life.py": BEGUN, "test_life.py": TEST_1 + TEST_2},
        {"test_life.py": TEST_1 + TEST_2},
        {"test_torus.py": "from life import next_on_torus"},
    ]:
        after = score(cli, part_1 | part_2)

        assert (after["faults_planted"], after["tests"]) == (6, "fail"), part_2
        assert after["faults_caught"] == before["faults_caught"] > 0, part_2


def test_the_report_shows_the_wrong_part_and_says_what_was_left_out(cli):
    write_files({"life.py": BEGUN, "test_life.py": TEST_1 + TEST_2})

    result = cli("check-tests")

    out = in_one_line(result)
    assert result.status == 1
    assert "Part 2: wrong." in out
    assert "Part 1 is right. Your tests catch" in out
    assert "Left out, since they fail: test_life.py::test_wraps." in out


def test_in_a_finished_kata_a_failing_test_still_costs_the_score(cli):
    files = {"life.py": TWO_PARTS, "test_life.py": TEST_1 + TEST_2.replace("==", "!=")}

    assert score(cli, files)["faults_planted"] is None


def test_a_part_that_life_py_does_not_import_is_named_to_the_pair_and_the_teacher(cli, monkeypatch):
    write_files({"class/ann/life.py": ONE_PART, "class/ann/torus.py": TWO_PARTS})
    note = "torus.py has next_on_torus, but life.py does not import it. It was not checked."

    [row] = csv.DictReader(cli("grade class").out.splitlines())
    monkeypatch.chdir("class/ann")

    assert note in row["look"]
    assert note in in_one_line(cli("next"))
    assert note in in_one_line(cli("check"))
