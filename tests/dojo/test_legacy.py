"""The legacy exercise has its three faults, and the documented answers remove them."""

import re
from pathlib import Path

import pytest

from gameoflife.dojo import starters
from gameoflife.dojo.edits import apply_edits

from support.documents import DOCS, module_from
from support.oracle import every_board, next_rows, pad_by_wrapping

ANSWERS = (DOCS / "legacy-answers.md").read_text("utf-8")
FIXES = re.findall(r"```diff\n(.*?)```", ANSWERS, re.DOTALL)
TESTS = re.findall(r"```python\n(def test_.*?)```", ANSWERS, re.DOTALL)


def fixed(*faults):
    """The exercise's files, with the page's diffs for those faults applied."""
    files = starters.legacy()
    for hunk in [hunk for fault in faults for hunk in FIXES[fault].split("@@\n")]:
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert files["life_game.py"].count(old) == 1
        files["life_game.py"] = files["life_game.py"].replace(old, new)
    return files


def turned(game):
    game.turn()
    return game.rows()


def test_the_exercise_starts_green(cli, run_pytest):
    cli("start legacy --legacy")

    run_pytest("legacy").assert_outcomes(passed=4)


@pytest.mark.parametrize("fault", [0, 1, 2], ids=["edge-switch", "shared-frame", "endless-run"])
def test_each_fault_is_there_until_its_own_fix_is_made(fault, run_pytest):
    others = [other for other in range(3) if other != fault]
    for folder, files in [("as-given", fixed()), ("others", fixed(*others)), ("own", fixed(fault))]:
        files["test_life_game.py"] += TESTS[fault]
        starters.lay_out(files, Path(folder))

    run_pytest("as-given").assert_outcomes(passed=4, failed=1)
    run_pytest("others").assert_outcomes(passed=4, failed=1)
    run_pytest("own").assert_outcomes(passed=5)


@pytest.mark.slow
def test_the_edge_fault_spoils_as_many_boards_as_it_did_in_java():
    game = module_from(fixed(2)["life_game.py"]).LifeGame

    assert sum(turned(game(rows)) != next_rows(rows) for rows in every_board(4, 4)) == 63_577


def test_the_documented_strategy_is_right_on_every_small_board():
    files = apply_edits(ANSWERS, fixed(0, 1, 2))
    legacy = module_from(files["life_game.py"])

    assert "match " not in files["life_game.py"]
    for rows in [*every_board(1, 1), *every_board(3, 3)]:
        assert turned(legacy.LifeGame(rows)) == next_rows(rows)
        assert turned(legacy.LifeGame(rows, legacy.Torus())) == next_rows(rows, pad_by_wrapping)


@pytest.mark.parametrize(
    "flags", ["--legacy --unittest", "--step 1 --unittest", "--legacy --step 1"]
)
def test_exercises_cannot_be_combined(cli, flags):
    assert "not allowed with" in cli(f"start kata {flags}").refusal()
