"""After half an hour, most pairs have a rule and no grid."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

RULE = "def step(alive, count): return count == 3 or (alive and count == 2)"


@pytest.mark.parametrize(
    "source",
    [
        RULE,
        RULE.replace("alive, count)", "count, alive)"),
        RULE.replace("alive, count)", "a: int, b: bool)")
        .replace("count", "a")
        .replace("alive", "b"),
        "def step(liveNeighbors, cell): return int(liveNeighbors in (3, 3 - cell))",
        "def step(state, n): return 'alive' if n == 3 or (n, state) == (2, 'alive') else 'dead'",
        "ON, OFF = 'x', 'o'\ndef step(cell, n): return ON if n == 3 else cell if n == 2 else OFF",
    ],
    ids=["state-first", "count-first", "annotations", "numbers", "words", "named-cells"],
)
def test_a_right_rule_is_right_in_all_18_cases(check, source):
    assert check(source).startswith("Right in all 18 cases (B3/S23)")


def test_a_method_is_a_rule_too(check):
    source = "class Judge:\n " + RULE.replace("step(", "step(self, ")

    assert check(source, name="Judge.step").startswith("Right in all 18 cases")


def test_a_wrong_rule_gets_the_case_the_words_and_a_test(cli):
    Path("life.py").write_text(RULE.replace("count == 2", "count in (2, 4)"), "utf-8")

    assert (
        cli("check life.py:step").out
        == """\
Wrong: life.py:step is not right for a live cell with 4 live neighbours.

Rule:     the rule it really follows is B3/S234: a live cell with 4 live
          neighbours survives.

Tried: 18 cases (B3/S23), given a state (True or False) and a count.
Not tried: counting the neighbours, or a whole generation.

A test for your suite:
from life import step
def test_a_live_cell_with_four_neighbours_dies():
    assert step(True, 4) == False
"""
    )


def test_a_case_that_crashes_is_named(check):
    out = check("def step(alive, count): return [0, 0, alive, 1, 0, 0, 0, 0][count]")

    assert out.startswith("Wrong: life.py:step is not right for a dead cell with 8 live")
    assert (
        "For a dead cell with 8 live neighbours it crashes with IndexError".lower() in out.lower()
    )


@pytest.mark.parametrize(
    "source",
    [
        RULE.replace("alive", "a").replace("count", "b"),
        "def step(alive, count): return count not in (3, 3 - alive)",
        "def step(cell, neighbours): return sum(neighbours) in (3, 3 - cell)",
        "import enum\nclass Cell(enum.Enum):\n DEAD = 0\n LIVE = 1\n"
        + RULE.replace("(alive and", "(alive is Cell.LIVE and"),
    ],
    ids=["unknown-order", "says-who-dies", "list-of-neighbours", "enum"],
)
def test_a_rule_that_we_cannot_call_gets_the_draft_of_an_adapter(check, source):
    out = check(source)

    assert out.startswith("No answer")
    assert "gameoflife check adapter.py:rule" in out
    assert "def rule(alive, count):" in out


def test_the_flag_says_that_the_state_comes_first(check):
    assert check(RULE.replace("alive", "a").replace("count", "b"), "--form rule").startswith(
        "Right"
    )


@pytest.mark.parametrize(
    "source",
    [
        "def step(grid, n): return grid",
        "def step(state, generations): return state",
        "def step(state, n):\n for _ in range(n): pass\n return state",
    ],
)
def test_a_function_of_a_grid_and_a_number_of_steps_is_not_a_rule(check, source):
    out = check(source)

    assert out.startswith("No answer: life.py:step takes 2 arguments")
    assert "def adapter(grid):" in out


def test_a_rule_that_only_ever_returns_true_is_asked_what_none_means(check):
    out = check("def step(alive, count):\n if count == 3 or (alive and count == 2): return True")

    assert out.startswith("No answer: life.py:step returns None wherever the cell should be dead")
