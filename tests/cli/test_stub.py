"""A pair has built classes from the inside out. next_generation is still the starter's stub."""

import json
from pathlib import Path

import pytest

from support.commands import in_one_line
from support.kata import ONE_PART
from support.solutions import write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids", "six_faults")]

RULE = """
class Rule:
    def lives(self, alive, count):
        return count == 3 or (alive and count == 2)
"""
CELL = """
class Cell:
    def __init__(self, alive):
        self.alive = alive

    def after(self, count):
        return Cell(count == 3 or (self.alive and count == 2))
"""
TESTS_OF_THE_RULE = """
from life import Rule

def test_three_give_birth():
    assert Rule().lives(False, 3)
"""


def add(**files):
    for name, text in files.items():
        with Path(f"{name}.py").open("a", encoding="utf-8") as file:
            file.write(text)


@pytest.fixture
def with_a_rule(cli):
    cli("start .")
    add(life=RULE, test_life=TESTS_OF_THE_RULE)


@pytest.mark.usefixtures("with_a_rule")
@pytest.mark.parametrize(
    "command", ["check", "check life.py:next_generation", "next", "check-tests"]
)
def test_each_command_says_so_and_does_not_diagnose_the_stub(cli, command):
    out = in_one_line(cli(command))

    assert "next_generation is still the starter's stub." in out
    assert [word for word in ["Interior", "mistake"] if word in out] == []


@pytest.mark.usefixtures("with_a_rule")
def test_it_is_still_wrong_and_that_is_its_only_mistake(cli):
    data = json.loads(cli("check --json").out)

    assert data["verdict"] == "wrong"
    assert data["mistakes"] == ["Part 1: next_generation is still the starter's stub."]


@pytest.mark.parametrize("flags", ["", "--plane"])
def test_a_new_starter_is_shown_one_grid_and_gets_no_diagnosis(cli, flags):
    cli(f"start . {flags}")

    out = in_one_line(cli("check"))

    assert "gets the cells in brackets wrong" in out
    assert "still the starter's stub" in out
    assert "Interior" not in out


@pytest.mark.parametrize(
    "more",
    [
        ONE_PART.replace("== 3", "== 4"),
        "next_generation = lambda grid: [[0] * len(row) for row in grid]",
    ],
    ids=["defined-again", "assigned"],
)
def test_a_stub_that_later_code_replaces_is_no_stub(cli, more):
    cli("start .")
    add(life=more)

    assert "stub" not in cli("check").out


@pytest.mark.usefixtures("with_a_rule")
def test_check_tests_asks_for_the_name_of_a_rule_and_then_scores_it(cli):
    assert "check-tests life.py:YOUR_RULE" in in_one_line(cli("check-tests"))

    out = in_one_line(cli("check-tests life.py:Rule.lives"))

    assert "Your tests catch" in out
    assert "Left out, since they fail: test_life.py::test_a_lone_cell_dies." in out


def test_a_failing_test_is_not_left_out_once_later_code_has_replaced_the_stub(cli):
    cli("start .")
    add(life=ONE_PART, test_life="def test_wrong():\n    assert next_generation([[0]]) == [[1]]\n")

    assert "FAILED test_life.py::test_wrong" in cli("check-tests").out


def test_a_class_that_we_cannot_call_is_scored_by_way_of_an_adapter(cli):
    cli("start .")
    add(life=CELL, test_life="from life import Cell\ndef test_it(): assert Cell(0).after(3).alive")
    adapter = "from life import Cell\ndef rule(alive, count): return Cell(alive).after(count).alive"
    write_files({"adapter.py": adapter})

    assert "Your tests catch" in cli("check-tests adapter.py:rule").out
