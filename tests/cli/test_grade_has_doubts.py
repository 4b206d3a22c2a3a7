"""The column `look`: a row that may mislead says why a person should look at it."""

import csv
import re
from pathlib import Path

import pytest

import gameoflife
from gameoflife.dojo.exercises import walkthrough

from support.kata import BOUNDARIES, loop
from support.kata import RULE as LIVES
from support.rule_kata import RULE, SOME
from support.solutions import LOOPS, PAIRS, write_files

pytestmark = [
    pytest.mark.slow,
    pytest.mark.no_cover,
    pytest.mark.usefixtures("few_grids", "six_faults"),
]

WRONG = "def step(grid): return grid"
A_TEST = "from life import step\ndef test_it(): assert step([[0]]) == [[0]]\n"


@pytest.fixture
def row(cli):
    """Grades a class of one student, who has these files."""

    def grade(files, arguments="life.py:step"):
        write_files(files, "class/ann")
        [only] = csv.DictReader(cli(f"grade class {arguments} --reports back").out.splitlines())
        return only

    return grade


def report():
    return " ".join(Path("back/ann.txt").read_text("utf-8").split())


@pytest.mark.parametrize("solution", [LOOPS, WRONG], ids=["right", "wrong"])
def test_a_plain_verdict_needs_no_look(row, solution):
    assert row({"life.py": solution})["look"] == ""
    assert "not final" not in report()


def test_advice_on_the_size_is_a_doubt_and_no_mistake(row):
    ann = row({"life.py": LOOPS.replace("len(grid), len(grid[0])", "len(grid), len(grid)")})

    assert ann["look"] == "If it is meant for squares only, add --size square."
    assert "--size" not in ann["mistakes"]


def test_a_solution_for_a_board_has_the_advice_of_check_and_its_tests_get_no_blame(row):
    board = PAIRS.replace("def step", "def on_the_plane") + (
        "def step(live):\n"
        "    return {(y, x) for y, x in on_the_plane(live) if 0 <= y < 20 and 0 <= x < 20}"
    )
    test = "from life import step\ndef test_it(): assert step({(5, 5)}) == set()"

    ann = row({"life.py": board, "test_life.py": test})

    assert "add --form board" in ann["look"]
    assert "miss a real fault" not in report()


def test_a_note_beside_a_right_verdict_reaches_the_row(row):
    ann = row({"life.py": LOOPS.replace("return new", "grid.clear()\n    return new")})

    assert ann["verdict"] == "right"
    assert ann["look"].startswith("It changes the grid that it is given")


def test_a_note_on_a_later_part_reaches_the_row(row):
    slow = "def next_on_torus(grid):\n    import time; time.sleep(600)\n"

    ann = row({"life.py": slow + LOOPS.replace("def step", "def next_generation")}, "--timeout 2")

    assert "Part 2: If it is only slow, give it more seconds with --timeout." in ann["look"]


def test_no_answer_says_what_was_seen(row):
    assert "ZeroDivisionError" in row({"life.py": "1 / 0"})["look"]


def test_the_stub_alone_may_be_the_wrong_file(row):
    ann = row({"life.py": "def next_generation(grid): return grid"}, "")

    assert "still the starter's stub" in ann["look"]


def test_a_rule_alone_is_no_solution(row):
    ann = row({"life.py": RULE, "test_life.py": SOME}, "life.py:lives")

    assert (ann["verdict"], ann["faults_caught"]) == ("missing", "")
    assert "there is no generation; to grade rules, add --form rule" in ann["look"]


def test_a_rule_is_graded_if_the_teacher_asks_for_rules(row):
    ann = row({"life.py": RULE, "test_life.py": SOME}, "life.py:lives --form rule")

    assert (ann["verdict"], ann["faults_caught"], ann["look"]) == ("right", "3", "")


def test_tests_that_fail_on_a_right_solution_may_only_lack_a_package(row):
    ann = row({"life.py": LOOPS, "test_life.py": f"import not_installed\n{A_TEST}"})

    assert "The solution is right, but its tests fail. " in ann["look"]
    assert "No module named 'not_installed'. " in ann["look"]


def test_tests_that_fail_on_a_wrong_solution_are_no_surprise(row):
    assert row({"life.py": WRONG, "test_life.py": A_TEST.replace("==", "!=")})["look"] == ""


def test_tests_that_were_skipped_reach_the_row(row):
    ann = row(
        {"life.py": LOOPS, "test_life.py": f"import pytest\n{A_TEST}pytest.importorskip('x')"}
    )

    assert ann["look"] == "Some tests were skipped, and earn nothing: in test_life.py."


def test_a_file_of_tests_that_pytest_does_not_collect_reaches_the_row(row):
    ann = row({"life.py": WRONG, "test_life.py": A_TEST, "tests.py": A_TEST})

    assert ann["look"] == "Plain pytest does not collect tests.py. Tests there earn nothing."


def test_a_solution_that_imports_our_own_package_is_in_doubt(row):
    ann = row({"life.py": f"{LOOPS}\ndef borrowed():\n    from gameoflife.world import World"})

    assert ann["look"] == "The package gameoflife, which has a solution, is imported by life.py."


@pytest.mark.parametrize(("name", "number"), [("done", 34), ("18", 17), ("3", 2)])
def test_a_solution_from_our_walkthrough_is_named_with_its_move(row, cli, name, number):
    cli(f"start ours --step {name}")
    life = Path("ours/life.py").read_text("utf-8").replace(":\n", ":  # By Ann\n")

    look = row({"life.py": life + "\ndef mine(): ..." * (name != "3")}, arguments="")["look"]

    assert re.search(
        rf"life.py is like our walkthrough at move {number}: the same code in \d+ of", look
    )


def test_one_function_in_common_with_the_walkthrough_is_no_copy(row):
    ours = "def next_cell(cell, live_neighbours):\n    return 0\n"

    assert row({"life.py": ours + LOOPS})["look"] == ""


def test_boundaries_that_are_written_as_the_customer_shows_are_no_copy(row):
    ours = walkthrough.moves()[21].after["life.py"]
    boundaries = ours[ours.index("class DeadEdge") : ours.index("def cell_at")]
    parts = ours[ours.index("def next_generation") : ours.index("def next_with")]
    theirs = BOUNDARIES[BOUNDARIES.index("AROUND") :] + LIVES + loop("next_with(grid, boundary)")

    ann = row({"life.py": boundaries + parts + theirs}, arguments="")

    assert (ann["one_step"], ann["look"]) == ("yes", "")


def test_a_copy_of_our_own_package_is_in_doubt(row):
    ours = Path(gameoflife.__file__).with_name("rule.py").read_text("utf-8")

    ann = row({"life.py": LOOPS, "gameoflife/rule.py": ours, "gameoflife/__init__.py": ""})

    assert ann["look"] == "Copied from the package gameoflife: gameoflife/rule.py."


@pytest.mark.parametrize(
    "files",
    [
        {"life.py": "from gameoflife import step", "gameoflife.py": LOOPS},
        {"life.py": "from rules import gameoflife as step", "rules.py": f"{LOOPS}gameoflife=step"},
    ],
    ids=["a file", "a function"],
)
def test_a_student_may_have_a_gameoflife_of_their_own(row, files):
    ann = row(files)

    assert (ann["verdict"], ann["look"]) == ("right", "")


@pytest.mark.parametrize(
    "files",
    [
        {
            "life.py": LOOPS,
            "pytest.ini": "[pytest]\npython_files = spec_*.py\npython_functions = it_*",
            "spec_life.py": A_TEST.replace("test_it", "it_stays_dead"),
        },
        {"life.py": "step = __import__('EDGES'.lower()).step", "edges.py": LOOPS},
        {
            "life.py": LOOPS,
            "test_life.py": f"{A_TEST}__import__('GRIDS'.lower())",
            "grids.py": "BLOCK = []",
        },
    ],
    ids=["tests-by-other-names", "computed-import", "computed-import-in-a-test"],
)
def test_a_file_that_ran_is_never_called_not_graded(row, files):
    assert row(files | {"gui.py": "import tkinter"})["verdict"] == "right"
    assert "Not graded: gui.py. " in report()
    assert "but may hold" not in report()


def test_a_file_that_a_test_finds_by_searching_a_folder_is_never_called_not_graded(row):
    test = f"{A_TEST}from pathlib import Path\n[it.read_bytes() for it in Path('grids').iterdir()]"

    row({"life.py": LOOPS, "test_life.py": test, "grids/block.txt": "", "old/block.txt": ""})

    assert "Not graded: old/block.txt. " in report()


def test_code_that_only_a_report_of_coverage_reads_is_still_not_graded(row):
    pytest.importorskip("pytest_cov", reason="this test needs pytest-cov")
    settings = "[pytest]\naddopts = -p pytest_cov.plugin --cov=. --cov-report=xml"

    row({"life.py": LOOPS, "test_life.py": A_TEST, "pytest.ini": settings, "gui.py": "SIZE = 9"})

    assert "Not graded: gui.py. " in report()
