"""The conditions for the edge, found in a real process. test_edge.py has the styles of solution."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from gameoflife.dojo.exercises import starters
from gameoflife.dojo.exercises.edits import apply_edits

from support.documents import DOCS
from support.kata import FLAG
from support.solutions import CLASSES, LOOPS, PAIRS, write_files

pytestmark = pytest.mark.slow

GUIDE = (DOCS / "facilitator.md").read_text("utf-8")
ADAPTER = {"adapter.py": re.findall(r"```python\n(from life_game.*?)```", GUIDE, re.DOTALL)[0]}


def debrief(cli, arguments):
    status, out, err = cli(f"debrief --timeout 60 {arguments}")
    assert (status, err) == (0, "")
    return out


def edge_tests(cli, arguments):
    return json.loads(debrief(cli, f"--json {arguments}"))["edge_tests"]


def functions(cli, arguments):
    return Counter(it["function"] for it in edge_tests(cli, arguments))


def test_the_legacy_exercise_has_14_conditions_for_the_edge(cli):
    write_files(starters.legacy() | ADAPTER)

    assert (
        "14 conditions for the edge, in 3 functions:\n"
        "  life_game.py:54, 56, 58, 60  LifeGame.corner_code, 8 times\n"
        "  life_game.py:66, 68, 70, 72  LifeGame.edge_code\n"
        "  life_game.py:81, 96  LifeGame.cut_block\n"
    ) in debrief(cli, "adapter.py:generations --size square")


def test_after_its_answers_only_the_strategy_does(cli):
    strategy = (DOCS / "legacy-design.md").read_text("utf-8")
    write_files(apply_edits(strategy, starters.legacy()) | ADAPTER)

    assert functions(cli, "adapter.py:generations --size square") == {"DeadEdge.status_at": 2}


def test_at_the_end_of_the_walkthrough_only_the_boundaries_do(cli):
    write_files(starters.walkthrough_at("done"))

    found = functions(cli, "adapter.py:on_a_grid")

    assert found == {"Bounded.__contains__": 2, "DeadEdge.resolve": 1}


def test_classes_in_several_files_are_read_though_another_file_is_broken(cli):
    files = CLASSES | {"draft.py": "def unfinished(:"}
    write_files(files)

    assert edge_tests(cli, "adapter.py:step") == [
        {"file": "game.py", "line": 15, "function": "Game.tick"},
        {"file": "game.py", "line": 16, "function": "Game.tick"},
    ]
    assert {path.name: path.read_text("utf-8") for path in Path().iterdir()} == files


def test_a_wrong_solution_is_read_too(cli):
    write_files({"life.py": LOOPS.replace("count == 3", "count == 4")})

    assert functions(cli, "life.py:step") == {"step": 4}


def test_a_generator_may_yield_generation_0_first(cli):
    game = "def game(grid):\n    while True:\n        yield grid\n        grid = step(grid)\n"
    write_files({"life.py": LOOPS + game})

    assert functions(cli, "life.py:game") == {"step": 4}


def test_a_solution_that_is_installed_elsewhere_is_not_said_to_have_none(cli, monkeypatch):
    write_files({"installed/life.py": LOOPS, "kata/adapter.py": "from life import step"})
    monkeypatch.setenv("PYTHONPATH", str(Path("installed").resolve()))
    monkeypatch.chdir("kata")

    assert edge_tests(cli, "adapter.py:step") is None
    assert "imports no code from this folder" in " ".join(debrief(cli, "adapter.py:step").split())


def test_if_none_is_found_it_says_what_it_cannot_see_and_gives_no_praise(cli):
    write_files({"life.py": "def step(grid): return [[0] * len(row) for row in grid]"})

    assert (
        "I found no condition for the edge. That says little: I cannot see padding, slices, the "
        "bounds of a loop, %, a set of cells, or classes such as Corner and Edge."
    ) in " ".join(debrief(cli, "life.py:step").split())


def test_with_several_parts_the_design_is_left_to_their_switches(cli):
    write_files({"life.py": FLAG})

    text = " ".join(debrief(cli, "").split())

    assert "Fewer are not better. A switch is something else" in text
    assert "another kind of edge?" not in text


@pytest.mark.parametrize(
    ("source", "options", "doubt"),
    [
        (PAIRS, "", "it takes a set of cells, and not a grid"),
        (LOOPS, "--size 6x6", "it is for one size"),
        (
            LOOPS.replace("y + 2, rows", "y + 2, 99"),
            "",
            "on one 8x8 grid it crashes with IndexError",
        ),
        ("import not_installed", "", "it crashes with ModuleNotFoundError"),
    ],
    ids=["plane", "one-size", "crash", "broken"],
)
def test_where_it_cannot_count_it_says_why(cli, source, options, doubt):
    write_files({"life.py": source})

    text = debrief(cli, f"life.py:step {options}")

    assert f"are for the edge: {doubt}" in " ".join(text.split())
