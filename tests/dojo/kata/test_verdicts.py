"""Which parts of the kata are in a folder, and which of them are right."""

import pytest

from gameoflife import Torus
from gameoflife.dojo.kata.kata import check_kata
from gameoflife.dojo.submission.submission import Submission

from support.documents import module_from
from support.kata import FOUR_PARTS, ONE_PART, THREE_PARTS, TWO_PARTS, design, with_functions
from support.solutions import PAIRS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("plain_pytest")]


def words(checked):
    return {task.number: verdict.word for task, verdict in checked.verdicts.items()}


def test_each_part_is_judged_by_its_own_edge(checked):
    assert words(checked(FOUR_PARTS)) == {1: "right", 2: "right", 3: "right", 4: "right"}
    assert words(checked(with_functions("wrap", "wrap", "dead"))) == {
        1: "wrong",
        2: "right",
        3: "wrong",
    }


def test_a_right_part_4_takes_the_models_torus_as_its_boundary():
    next_with = module_from(FOUR_PARTS).next_with

    after = next_with([[0, 1, 1, 1], [0] * 4, [0] * 4], Torus(rows=3, columns=4))

    assert after == [[0, 0, 1, 0]] * 3


def test_a_part_that_is_only_named_is_not_there(checked):
    assert words(checked(ONE_PART + "TO_DO = 'next_on_torus'")) == {1: "right"}


@pytest.mark.parametrize("ending", ["\r\n", "\r"], ids=["windows", "old-mac"])
def test_a_comment_ends_with_its_line(tmp_path, ending):
    (tmp_path / "life.py").write_text("# By me\n" + ONE_PART, "utf-8-sig", newline=ending)

    assert words(check_kata(Submission(tmp_path, 60))) == {1: "right"}


def test_parts_may_be_imported_from_another_file(checked):
    assert words(checked("from game import *", game=TWO_PARTS)) == {1: "right", 2: "right"}


@pytest.mark.parametrize("life", ["", "class World: pass", "def step(grid:", "next_generation = 1"])
def test_a_file_without_any_part_is_no_kata(checked, life):
    assert checked(life) is None


def test_if_the_file_cannot_be_imported_the_parts_that_it_names_give_no_answer(checked):
    assert words(checked(TWO_PARTS + "oops(")) == {1: "no answer", 2: "no answer"}
    assert words(checked("from nowhere import *")) == {1: "no answer"}


@pytest.mark.parametrize("body", ["pass", "raise NotImplementedError", "return torus(grid)"])
def test_unfinished_code_gives_no_answer(checked, body):
    unfinished = f"def next_on_torus(grid): {body}"

    assert words(checked(ONE_PART + unfinished)) == {1: "right", 2: "no answer"}


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        ("grid[:] = step(grid, dead)", "changes the grid that it is given"),
        ("grid[:] = step(grid, dead); return grid", "changes the grid that it is given"),
        ("yield step(grid, dead)", "does not return rows of 0 and 1"),
        ("return map(list, step(grid, dead))", "does not return rows of 0 and 1"),
        ("return (row for row in step(grid, dead))", "does not return rows of 0 and 1"),
        ("return [map(int, row) for row in step(grid, dead)]", "does not return rows of 0 and 1"),
        ("return tuple(step(grid + [], dead))", "crashes with TypeError"),
        ("return [[0, *row, 0] for row in step(grid, dead)]", "returns a grid of 3x5"),
    ],
    ids=[
        "in-place",
        "returns-its-argument",
        "yields",
        "map",
        "generator",
        "lazy-rows",
        "no-second-generation",
        "wider",
    ],
)
def test_the_right_cells_are_not_enough_if_they_are_no_new_rows(checked, body, mistake):
    result = checked(with_functions() + f"def next_generation(grid): {body}")

    assert words(result) == {1: "wrong"}
    assert mistake in result.mistakes[0]


def test_tuples_of_true_and_false_are_rows_of_1_and_0(checked):
    tuples = "def next_generation(g): return tuple(tuple(map(bool, r)) for r in step(g, dead))"

    assert words(checked(with_functions() + tuples)) == {1: "right"}


STICKY_FLAG = """
WRAPS = []

def look(grid, y, x, wraps):
    WRAPS.extend([1] * wraps)
    return wrap(grid, y, x) if WRAPS else dead(grid, y, x)
"""
ONE_CACHE = """
EDGE_FOR_SIZE = {}

def look(grid, y, x, edge):
    return EDGE_FOR_SIZE.setdefault((len(grid), len(grid[0])), edge)(grid, y, x)
"""


def test_a_part_is_wrong_if_a_call_of_another_spoils_it(checked):
    result = checked(design(STICKY_FLAG, "False", "True"))

    assert words(result) == {1: "wrong", 2: "right"}
    assert "but not after a call of next_on_torus" in result.mistakes[0]


def test_parts_that_share_a_cache_spoil_each_other(checked):
    assert words(checked(design(ONE_CACHE, "dead", "wrap"))) == {1: "wrong", 2: "wrong"}


GUESSES = """
def next_with(grid, boundary):
    above = boundary.resolve((-1, 0))
    return step(grid, dead if above is None else reflect if above == (0, 0) else wrap)
"""
SPREADS_LIFE = """
def next_with(grid, boundary):
    cells = [(y, x) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell]
    seen = [boundary.resolve((y + j, x + i)) for y, x in cells for j, i in AROUND]
    rows = enumerate(grid)
    return [[lives(c, seen.count((y, x))) for x, c in enumerate(row)] for y, row in rows]
"""
ONE_FOR_EACH_SIZE = """
FIRST = {}

def next_with(grid, boundary):
    boundary = FIRST.setdefault((len(grid), len(grid[0])), boundary)
    def ask(grid, y, x):
        place = boundary.resolve((y, x))
        return grid[place[0]][place[1]] if place else 0
    return step(grid, ask)
"""
ONE_FOR_EACH_CLASS = ONE_FOR_EACH_SIZE.replace("(len(grid), ", "(type(boundary), len(grid), ")


@pytest.mark.parametrize(
    "part_4",
    [GUESSES, SPREADS_LIFE, ONE_FOR_EACH_SIZE, ONE_FOR_EACH_CLASS],
    ids=[
        "guesses-which-edge",
        "takes-each-join-as-two-way",
        "keeps-one-for-each-size",
        "and-class",
    ],
)
def test_part_4_must_ask_the_boundary_that_it_is_given(checked, part_4):
    assert words(checked(THREE_PARTS + part_4)) == {1: "right", 2: "right", 3: "right", 4: "wrong"}


def test_no_flag_is_offered_since_the_kata_has_no_choice(checked):
    [mistake] = checked(with_functions("dead", "dead"), explains=True).mistakes

    assert mistake == (
        "Part 2: It is wrong along all four sides: everything beyond them counts as dead."
    )


def test_a_function_that_takes_a_set_of_cells_is_the_kata_on_the_plane(checked):
    result = checked(PAIRS.replace("step(live)", "next_generation(live)"))

    assert (words(result), result.is_on_the_plane) == ({1: "right"}, True)


def test_a_wrong_function_for_a_grid_is_not_taken_for_one_on_the_plane(checked):
    assert not checked("def next_generation(grid): return grid").is_on_the_plane


def test_a_crash_on_the_plane_is_shown_for_a_set(checked):
    result = checked("def next_generation(live): return [y for y, x in live].add(1)")

    assert result.mistakes == [
        "It crashes with AttributeError: 'list' object has no attribute 'add'."
    ]


def test_on_the_plane_it_is_given_a_frozenset_if_its_tests_give_one(checked):
    life = PAIRS.replace("def step(live):", "def next_generation(live):\n    hash(live)")
    test = "from life import *\ndef test_it(): next_generation(frozenset())"

    assert words(checked(life.replace("return {", "return frozenset() | {"), test_life=test)) == {
        1: "right"
    }
