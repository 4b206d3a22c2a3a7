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
from gameoflife.formats import to_rows

from support.documents import PAGES, WALKTHROUGH, lines_added, module_from
from support.solutions import write_files
from support.soups import soup

MOVES = walkthrough.moves()
FIRST_MOVES = {move.section: move.number for move in reversed(MOVES)}


def run_all(source):
    """Run the tests of a file, and count them."""
    tests = [test for name, test in vars(module_from(source)).items() if name.startswith("test_")]
    for test in tests:
        test()
    return len(tests)


def classes_in(files):
    return re.findall(r"(?m)^class (\w+)", files["life.py"])


def test_the_moves_are_numbered_in_order_and_each_released_number_is_still_there():
    assert [move.number for move in MOVES] == list(range(1, len(MOVES) + 1))
    assert len(MOVES) >= 30


def test_the_table_of_contents_says_where_each_part_begins():
    rows = re.findall(r"(?m)^\| \[(.+)\]\(#.*\) \| (\d+) \|", WALKTHROUGH.read_text("utf-8"))

    in_the_kata = {name: at for name, at in FIRST_MOVES.items() if not name.startswith("Appendix")}
    assert {section: int(number) for section, number in rows} == in_the_kata


def test_the_guide_says_where_a_pair_can_rejoin_at_each_part():
    guide = PAGES["facilitator.md"].read_text("utf-8")
    rows = re.findall(r"(?m)^\| (\d|The request) \|.*\| (\d+) \|$", guide)

    for part, number in rows:
        move = MOVES[int(number) - 1]
        assert move.section.removeprefix("Part ").startswith(part)
        assert FIRST_MOVES[move.section] == move.number
    assert len(rows) == 7


@pytest.mark.slow
@pytest.mark.parametrize("move", [it for it in MOVES if it.failure], ids=lambda move: move.number)
def test_a_new_test_fails_for_the_stated_reason(move, run_pytest):
    starters.lay_out(move.before, Path("kata"))

    result = run_pytest("kata")

    assert result.parseoutcomes()["failed"] == 1
    assert any(move.failure in line for line in result.outlines if line.startswith("E "))


@pytest.mark.parametrize("move", MOVES, ids=lambda move: move.number)
def test_each_move_ends_with_the_stated_number_of_tests_passing(move, monkeypatch):
    monkeypatch.setitem(sys.modules, "life", module_from(move.after["life.py"]))

    assert run_all(move.after["test_life.py"]) == move.passing


def test_no_move_adds_more_than_25_lines_to_the_solution_and_most_add_under_10():
    added = [lines_added(move.before["life.py"], move.after["life.py"]) for move in MOVES]

    assert max(added) <= 25
    assert sum(lines < 10 for lines in added) > len(added) / 2


def test_a_move_is_a_refactoring_with_a_name_exactly_when_it_adds_no_test():
    for previous, move in pairwise(MOVES):
        adds_a_test = bool(move.failure or move.gaps)
        assert move.after != move.before
        assert (move.passing > previous.passing) == adds_a_test
        assert move.title.startswith("Refactor: ") != adds_a_test
        assert bool(re.search(r"([Uu]se|cure is)\s\*\*[A-Z]", move.task)) != adds_a_test


def test_each_class_of_the_model_comes_at_the_move_that_the_last_table_names():
    table = re.findall(r"(?m)^\| `(\w+)` \|.* in move (\d+)\. \|", WALKTHROUGH.read_text("utf-8"))

    for name, number in table:
        move = MOVES[int(number) - 1]
        assert set(classes_in(move.after)) - set(classes_in(move.before)) == {name}
    assert sorted(dict(table)) == ["Boundary", "Cell", "Neighbourhood", "Rule", "World"]


def test_the_answer_uses_only_the_models_own_classes_and_methods():
    life = module_from(walkthrough.finished()["life.py"])

    for name in classes_in(walkthrough.finished()):
        methods = dict(inspect.getmembers(getattr(life, name), inspect.isfunction))
        assert set(methods) <= set(dir(getattr(gameoflife, name)))
    assert len(classes_in(walkthrough.finished())) == 8


@pytest.mark.parametrize(
    "files", [walkthrough.finished(), MOVES[-1].after], ids=["kata", "appendix"]
)
@pytest.mark.parametrize("kind", ["DeadEdge", "Torus", "Mirror"])
def test_the_end_agrees_with_the_real_model(files, kind):
    life, chance = module_from(files["life.py"]), Random(1)

    for _ in range(50):
        rows, columns = chance.randint(1, 6), chance.randint(1, 6)
        real = soup(chance, getattr(gameoflife, kind), rows, columns)

        after = life.next_with(to_rows(real), getattr(life, kind)(rows, columns))

        assert repr(after) == repr(to_rows(real.step()))


@pytest.mark.slow
def test_at_the_end_all_six_parts_are_right_with_one_step_and_no_switch(cli):
    cli("start . --step done")

    data = json.loads(cli("next --json").out)

    assert [part["verdict"] for part in data["parts"]] == ["right"] * 6
    assert (data["one_step"], data["switches"]) == (True, [])


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.parametrize("move", [it for it in MOVES if it.gaps], ids=lambda move: move.number)
def test_check_tests_shows_the_gaps_that_a_move_names_and_its_tests_close_them(
    move, cli, monkeypatch
):
    write_files(move.before)

    data = json.loads(cli("check-tests --json").out)

    assert f"catch {data['faults_caught']} of {data['faults_planted']} planted" in move.gaps
    for miss in data["missed"]:
        lines = move.after["life.py"].splitlines()
        lines[miss["line"] - 1] = lines[miss["line"] - 1].replace(*miss["change"].split("  ->  "))
        monkeypatch.setitem(sys.modules, "life", module_from("\n".join(lines)))
        with pytest.raises((AssertionError, IndexError)):
            run_all(move.after["test_life.py"])
