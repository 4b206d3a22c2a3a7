"""The form comes from the flag, the tests, the annotations or the source, in that order."""

import re
import sys
from pathlib import Path

import pytest

from support.solutions import LOOPS, PAIRS, write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]

# A copy of an array is a new grid. A copy of a list of rows shares its rows.
COPIES = """
import numpy

def step(grid):
    new = grid.copy()
    for y in range(len(grid)):
        for x in range(len(grid[0])):
            count = sum(sum(row[max(x - 1, 0) : x + 2]) for row in grid[max(y - 1, 0) : y + 2])
            new[y][x] = int(count == 3 or (count == 4 and grid[y][x] == 1))
    return new
"""
# In an array of bool, True + True is True.
ADDS_ITS_CELLS = """
import numpy

EMPTY = numpy.zeros((9, 9), bool)

def step(grid):
    rows, columns = grid.shape
    padded = numpy.pad(grid, 1)
    thirds = padded[:-2] + padded[1:-1] + padded[2:]
    count = thirds[:, :-2] + thirds[:, 1:-1] + thirds[:, 2:]
    return (count == 3) | (grid & (count == 4))
"""
# An array of bool selects cells. An array of numbers selects whole rows.
MASKS = """
import numpy

def step(grid):
    windows = numpy.lib.stride_tricks.sliding_window_view(numpy.pad(grid, 1), (3, 3))
    count = windows.sum((2, 3), dtype=int)
    new = numpy.array(count == 3, bool)
    new[grid & (count == 4)] = True
    return new
"""
GIVES_LISTS = "step([[0, 1, 0]])"
GIVES_AN_ARRAY = "step(numpy.array([[0, 1, 0]]))"
GIVES_BOOLS = "step(numpy.ones((2, 2), bool))"


def result(data):
    return data["verdict"], data["form"]


@pytest.mark.no_cover
@pytest.mark.parametrize(
    ("source", "test", "verdict", "form"),
    [
        (COPIES, GIVES_LISTS, "wrong", "lists of 0 and 1"),
        (COPIES, GIVES_AN_ARRAY, "right", "a NumPy array"),
        (COPIES, "step(numpy.zeros((2, 2)))", "right", "a NumPy array of float64"),
        (ADDS_ITS_CELLS, GIVES_BOOLS, "wrong", "a NumPy array of bool"),
        (ADDS_ITS_CELLS, GIVES_AN_ARRAY, "right", "a NumPy array"),
        (MASKS, GIVES_BOOLS, "right", "a NumPy array of bool"),
    ],
    ids=["lists", "array", "floats", "adds-bools", "adds-numbers", "masks"],
)
def test_it_is_given_what_its_tests_give_it(check_json, numpy, source, test, verdict, form):
    assert result(check_json(source, test=test)) == (verdict, form)


@pytest.mark.parametrize(
    ("test", "form"),
    [
        ("step(grid=[[True, False]])", "lists of True and False"),
        ("step(((0, 1),))", "tuples of 0 and 1"),
        ("step(['.#'])", "strings of '.' and '#'"),
        ("step('.*\\n*.')", "one string of . and *"),
        ("step('1 2\\n.*')", "the kata's text"),
        ("step(set())", "a set of cells"),
        ("step(frozenset([(5, 5)]))", "a frozenset of cells"),
        ("step([(5, 5)])", "a list of cells"),
    ],
)
def test_a_stub_runs_in_every_form_so_only_its_test_can_tell(check_json, test, form):
    assert result(check_json("def step(grid): return grid", test=test)) == ("wrong", form)


@pytest.mark.parametrize("source", [COPIES, ADDS_ITS_CELLS, MASKS], ids=["copies", "adds", "masks"])
def test_two_forms_with_different_verdicts_are_no_answer_and_each_flag_gives_its_own(
    check_json, numpy, source
):
    data = check_json(source)

    flags = re.findall(r"--form ([\w:,]*\w)", data["notes"][0])
    assert data["verdict"] == "no answer"
    assert {check_json(source, f"--form {flag}")["verdict"] for flag in flags} == {"right", "wrong"}


def test_the_report_has_both_results_and_both_flags(check, numpy):
    assert check(COPIES).startswith(
        "No answer: life.py:step is right given a NumPy array, but not given lists of 0 and 1. "
        "Note: Say which it takes: add --form lists or --form array. "
    )


def test_the_flag_says_more_than_the_tests(check_json, numpy):
    data = check_json(COPIES, "--form array", test=GIVES_LISTS)

    assert (data["verdict"], data["notes"]) == ("right", [])


@pytest.mark.parametrize(
    ("annotation", "verdict"), [("numpy.ndarray", "right"), ("'list[list[int]]'", "wrong")]
)
def test_an_annotation_says_more_than_the_source(check_json, numpy, annotation, verdict):
    source = COPIES.replace("(grid):", f"(grid: {annotation}):", 1)

    assert check_json(source)["verdict"] == verdict


def test_the_tests_say_more_than_an_annotation(check_json, numpy):
    source = COPIES.replace("(grid):", "(grid: numpy.ndarray):", 1)

    assert result(check_json(source, test=GIVES_LISTS)) == ("wrong", "lists of 0 and 1")


def test_an_alias_in_an_annotation_is_looked_up(check_json):
    source = "Cells = frozenset[tuple[int, int]]\ndef step(grid: 'Cells'): return grid"

    assert check_json(source)["form"] == "a frozenset of cells"


def test_an_annotation_that_only_a_type_checker_can_read_is_no_obstacle(check):
    source = "def step(alive: 'Alive', count): return count == 3 or (alive and count == 2)"
    if sys.version_info >= (3, 14):  # There it needs no quotes.
        source = source.replace("'", "")

    assert check(source).startswith("Right")


def test_code_without_numpy_is_never_given_an_array(check, numpy):
    out = check(LOOPS.replace("grid[j][i]", "grid[j, i]"))

    assert out.startswith("No answer")
    assert "add --form lists or --form pairs." in out


def test_code_without_symbols_is_never_given_a_string(check):
    out = check(PAIRS.replace("in around)", "in around(*live))"))

    assert "add --form pairs or --form lists." in out


def test_a_crash_in_the_form_of_its_tests_is_the_only_one_shown_and_needs_no_adapter(check):
    out = check("def step(cells): return cells.next()", test="step({(0, 0)})")

    assert out.startswith("No answer: life.py:step crashes with AttributeError: 'set' object")
    assert "It was given {(" in out
    assert "adapter" not in out


def test_tests_that_give_two_forms_need_it_to_be_right_in_both(check_json, numpy):
    write_files({"test_more.py": f"from life import *\ndef test_more(): {GIVES_LISTS}"})

    data = check_json(ADDS_ITS_CELLS, test=GIVES_AN_ARRAY)

    assert data["verdict"] == "no answer"
    assert "but not given lists of 0 and 1" in data["mistakes"][0]


def test_what_a_test_expects_it_to_refuse_is_no_evidence(check_json):
    test = "import pytest\n    with pytest.raises(TypeError): step({(0, 0)})"

    assert result(check_json(LOOPS, test=test)) == ("right", "lists of 0 and 1")


def test_a_call_by_way_of_another_function_is_evidence(check_json):
    source = "def step(grid): return grid\ndef play(cells): return step(frozenset(cells))"

    assert check_json(source, test="play([(1, 1)])")["form"] == "a frozenset of cells"


def test_a_call_of_a_method_is_evidence(check_json):
    source = "class Life:\n    def tick(self, grid): return grid"

    data = check_json(source, name="Life.tick", test="Life().tick({(1, 1)})")

    assert data["form"] == "a set of cells"


def test_without_pytest_unittest_gives_the_evidence(check_json, monkeypatch):
    monkeypatch.setattr("gameoflife.dojo.submission.suite.find_spec", lambda name: None)
    tests = "import life, unittest\nclass T(unittest.TestCase):\n def test(self): life.step(set())"
    write_files({"test_life.py": tests})

    assert check_json("def step(grid): return grid")["form"] == "a set of cells"


def test_the_tests_say_which_argument_of_a_rule_is_the_count(check):
    source = "def step(a, b): return a == 3 or (b and a == 2)"

    assert "given a count and a state (True or False)" in check(source, test="step(3, False)")


def test_if_its_tests_give_it_what_we_cannot_make_there_is_no_verdict(check):
    out = check(PAIRS, test="step({(0, 0): False})")

    assert out.startswith("No answer: life.py:step takes none of our forms")
    assert "Its tests call step({(0, 0): False})." in out
    assert "def adapter(grid):" in out


def test_named_pairs_are_pairs_only_if_it_never_asks_for_their_names(check):
    cell = "import collections\nCell = collections.namedtuple('Cell', 'y x')\n"
    test = "step({Cell(1, 2)})"

    assert check(cell + PAIRS, test=test).startswith("Right")
    out = check(cell + "def step(live): return {cell for cell in live if cell.y}", test=test)
    assert "Its tests call step({Cell(y=1, x=2)})." in out


def test_it_says_so_if_its_tests_cannot_be_run(check_json):
    write_files({"test_life.py": "from life import step, Cell\ndef test_it(): step([[1]])"})

    [note] = check_json(LOOPS)["notes"]

    assert note.startswith("Its tests could not be run, to see what they give it: ImportError")


@pytest.mark.parametrize("imports", ["import life", "from life import step"])
def test_tests_that_never_call_it_are_not_even_imported(check, tmp_path_factory, imports):
    trace = tmp_path_factory.mktemp("outside") / "trace"
    write_files({"test_it.py": f"{imports}\nopen({str(trace)!r}, 'w')\ndef test_it(): pass"})

    assert check(LOOPS).startswith("Right")
    assert not trace.exists()


def test_of_a_file_of_tests_only_those_that_may_call_it_are_run(check, tmp_path_factory):
    trace = tmp_path_factory.mktemp("outside") / "trace"
    test = f"step([[1]])\ndef test_other(): open({str(trace)!r}, 'w')"

    assert check(LOOPS, test=test).startswith("Right")
    assert not trace.exists()


def test_a_folder_that_is_too_large_to_copy_still_gets_a_verdict(check, monkeypatch):
    monkeypatch.setattr("gameoflife.dojo.submission.workspace.MOST_FILES", 1)

    out = check(LOOPS, test=GIVES_LISTS)

    assert out.startswith("Right")
    assert "is too large for a kata" in out


def test_the_tests_beside_a_solution_in_another_folder_are_found(cli, monkeypatch):
    cli("start kata --plane")
    write_files({"kata/life.py": "def next_generation(grid): return grid", "here/notes": ""})
    monkeypatch.chdir("here")

    assert "given a set of cells" in cli("check ../kata/life.py:next_generation").out


def test_a_check_in_a_starter_leaves_the_folder_and_its_record_as_they_were(cli):
    cli("start .")
    before = sorted(Path().rglob("*"))

    assert cli("check life.py:next_generation").out.startswith("Wrong")
    assert sorted(Path().rglob("*")) == before


def test_a_forgotten_return_is_not_taken_for_an_update_in_place(check_json, numpy):
    source = LOOPS.replace("[[0] * columns for _ in range(rows)]", "[row[:] for row in grid]")

    data = check_json(source.replace("return new", ""))

    assert data["mistakes"] == [
        "It returns nothing and does not change its argument, as when a return is missing."
    ]


def test_rows_that_are_annotated_as_tuples_of_any_length_are_not_taken_for_pairs(check):
    assert check(LOOPS.replace("(grid):", "(grid: list[tuple[int, ...]]):", 1)).startswith("Right")
