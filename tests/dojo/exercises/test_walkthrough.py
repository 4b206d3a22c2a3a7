"""Replays the walkthrough. Each failure is the one that real pytest prints."""

import inspect
import json
import re
import sys
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

import gameoflife
from gameoflife.dojo.exercises import starters, walkthrough

from support.documents import DOCS, module_from
from support.oracle import every_board, next_rows, pad_by_repeating, pad_by_wrapping, pad_with_zeros
from support.soups import soup

STEPS = walkthrough.steps()


def run_all(source):
    """Run the tests of a file, and count them."""
    tests = [test for name, test in vars(module_from(source)).items() if name.startswith("test_")]
    for test in tests:
        test()
    return len(tests)


def test_the_steps_are_numbered_in_order_and_few():
    assert [step.number for step in STEPS] == list(range(1, len(STEPS) + 1))
    assert 20 <= len(STEPS) <= 30


def test_the_page_in_docs_leads_to_every_step():
    page = (DOCS / "walkthrough.md").read_text("utf-8")
    parts = re.findall(r"\[(\d+)(?: to (\d+))?\]\(\S+/steps\.md#(\S+)\)", page)

    reached = []
    for first, last, anchor in parts:
        steps = STEPS[int(first) - 1 : int(last or first)]
        assert anchor == "-".join([first, *re.findall(r"\w+", steps[0].title.lower())])
        reached += steps
    assert reached == STEPS


@pytest.mark.slow
@pytest.mark.parametrize("step", [step for step in STEPS if step.failure], ids=lambda s: s.number)
def test_a_new_test_fails_for_the_stated_reason(step, run_pytest):
    starters.lay_out(step.before, Path("kata"))

    result = run_pytest("kata")

    assert result.parseoutcomes()["failed"] == 1
    assert any(step.failure in line for line in result.outlines if line.startswith("E "))


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.number)
def test_each_step_ends_with_the_stated_number_of_tests_passing(step, monkeypatch):
    monkeypatch.setitem(sys.modules, "life", module_from(step.after["life.py"]))

    assert run_all(step.after["test_life.py"]) == step.passing


def test_a_step_is_a_refactoring_exactly_when_it_adds_no_test():
    for previous, step in pairwise(STEPS):
        adds_a_test = bool(step.failure or step.gaps)
        assert step.after != step.before
        assert (step.passing > previous.passing) == adds_a_test
        assert step.title.startswith("Refactor: ") != adds_a_test


@pytest.mark.parametrize("kind", ["DeadEdge", "Torus", "Mirror"])
def test_the_last_step_agrees_with_the_real_model(kind):
    life, chance = module_from(STEPS[-1].after["life.py"]), Random(1)

    for _ in range(50):
        rows, columns = chance.randint(1, 6), chance.randint(1, 6)
        real = soup(chance, getattr(gameoflife, kind), rows, columns)
        theirs = life.World(real.live, getattr(life, kind)(rows=rows, columns=columns))

        assert theirs.step().live == real.step().live


def test_up_to_the_last_step_it_uses_the_models_own_names():
    life = module_from(STEPS[-1].before["life.py"])
    classes = [
        c for _, c in inspect.getmembers(life, inspect.isclass) if c.__module__ == life.__name__
    ]

    assert len(classes) == 10
    for theirs in classes:
        ours = getattr(gameoflife, theirs.__name__)
        known = {*dir(ours), *inspect.get_annotations(ours)}
        assert {name for name in vars(theirs) if not name.startswith("_")} <= known


@pytest.mark.parametrize(
    ("number", "setting", "pad"),
    [
        (0, {"wraps": False}, pad_with_zeros),
        (0, {"wraps": True}, pad_by_wrapping),
        (1, {"edge": "torus"}, pad_by_wrapping),
        (1, {"edge": "mirror"}, pad_by_repeating),
    ],
)
def test_the_flag_and_the_switch_that_step_18_passes_by_would_work(number, setting, pad):
    step, guard = STEPS[17], "        if row < 0:\n"
    shown = re.findall(r"```python\n(.*?)```", step.answer, re.DOTALL)[number]
    life = module_from(step.before["life.py"].replace(guard, shown + guard))
    for name, value in setting.items():
        setattr(life.World, name, value)

    for rows in every_board(2, 3):
        after = life.World([[*map(life.Cell, row)] for row in rows]).step()

        assert [[cell.value for cell in row] for row in after.grid] == next_rows(rows, pad)


@pytest.mark.slow
def test_at_the_end_all_four_parts_are_right_and_there_is_no_switch(cli):
    cli("start . --step done")

    data = json.loads(cli("next --json").out)

    assert [part["verdict"] for part in data["parts"]] == ["right"] * 4
    assert data["switches"] == []
    assert {"World.step", "Rule.next_cell"} <= set(data["shared"])


@pytest.mark.parametrize("count", range(9))
@pytest.mark.parametrize("side", ["birth={3}", "survival={2, 3}"])
def test_the_finished_tests_pin_all_18_cases_of_the_rule(side, count, monkeypatch):
    files = STEPS[-1].after
    wrong = files["life.py"].replace(side, f"{side} ^ {{{count}}}")
    monkeypatch.setitem(sys.modules, "life", module_from(wrong))

    with pytest.raises(AssertionError):
        run_all(files["test_life.py"])


@pytest.mark.long
@pytest.mark.no_cover
@pytest.mark.slow
def test_check_tests_shows_the_gaps_that_a_step_names(cli):
    [step] = [step for step in STEPS if step.gaps]
    cli(f"start . --step {step.number}")

    assert step.gaps in cli("check-tests adapter.py:on_a_grid").out


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.parametrize(
    "solution",
    [
        "",
        pytest.param("adapter.py:on_a_grid", marks=pytest.mark.long),
        pytest.param("adapter.py:on_the_plane", marks=pytest.mark.long),
        pytest.param("adapter.py:on_a_torus --boundary torus", marks=pytest.mark.long),
    ],
)
def test_the_finished_tests_catch_every_planted_fault(cli, solution):
    cli("start . --step done")

    status, out, _ = cli(f"check-tests {solution}")

    assert status == 0, out
