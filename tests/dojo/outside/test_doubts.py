"""Wrong means wrong. Where we may have misunderstood, there is no verdict."""

import pytest

from support.solutions import LOOPS, PAIRS, wrapped

pytestmark = pytest.mark.slow

INNER = LOOPS.replace("def step", "def inner")
PADDED = "[[0, *row, 0] for row in [[0] * len(g[0]), *g, [0] * len(g[0])]]"
ON_A_LARGER_BOARD = """
def step(grid):
    rows, columns = range(len(grid)), range(len(grid[0]))
    live = {{(y, x) for y in rows for x in columns if grid[y][x]}}
    while True:
        live = {{(y, x) for y, x in on_the_plane(live) if {}}}
        yield [[(y, x) in live for x in columns] for y in rows]
""" + PAIRS.replace("def step", "def on_the_plane").replace("{", "{{").replace("}", "}}")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            INNER + "def step(g):\n while True:\n  yield g\n  g = inner(g)",
            "yields the start first, as generation 0 Note: We expect generation 1 first.",
        ),
        (wrapped(PADDED), "grid of 7x7 for one of 5x5: its world is larger than the grid"),
        (
            wrapped("g", "[row[1:-1] for row in {}[1:-1]]"),
            "grid of 3x3 for one of 5x5, though the pattern in it is right",
        ),
        (ON_A_LARGER_BOARD.format("True"), "let the adapter take and give (row, column) pairs"),
        (ON_A_LARGER_BOARD.format("0 <= y < 30 and 0 <= x < 30"), "give that with --size."),
        (
            "import enum\nclass Cell(enum.IntEnum):\n DEAD = 0\n ALIVE = 1\n"
            + wrapped("[[c is Cell.ALIVE for c in row] for row in g]"),
            "takes no notice of our cells, and its own are an enum",
        ),
    ],
    ids=["start-first", "grows", "loses-its-ring", "plane", "fixed-board", "enum"],
)
def test_a_doubt_says_what_was_seen_and_what_to_do(check, source, words):
    out = check(source)

    assert out.startswith("No answer")
    assert words in out


@pytest.mark.parametrize(
    "source",
    [
        "def step(grid): return grid",
        "def step(live): return set()",
        "def step(grid): return ['.' * len(row) for row in grid]",
        "def step(grid):\n while True: yield grid",
        wrapped(PADDED).replace("count == 2", "count == 1"),
    ],
    ids=["starter", "nothing-lives", "only-dots", "yields-the-start-for-ever", "grows-wrongly"],
)
def test_what_is_plainly_wrong_is_not_told_that_it_may_be_right(check_json, source):
    data = check_json(source)

    assert (data["verdict"], data["notes"]) == ("wrong", [])


def test_a_border_that_is_never_worked_out_may_be_a_spare_ring(check):
    source = LOOPS.replace("in range(rows):", "in range(1, rows - 1):")
    source = source.replace("in range(columns):", "in range(1, columns - 1):")

    assert "all four sides: those cells all come out dead" in check(source)
    assert check(source, "--form ring").startswith("Right")


@pytest.mark.no_cover
@pytest.mark.usefixtures("few_grids")
def test_pairs_on_a_board_stay_wrong_and_are_told_the_flag(check):
    source = PAIRS.replace(
        "counts.items()", "counts.items() if cell[0] in range(27) and cell[1] in range(31)"
    )

    out = check(source)

    assert out.startswith("Wrong")
    assert "add --form board and its --size." in out
    assert check(source, "--form board --size 27x31").startswith("Right")


def test_a_size_that_is_computed_is_found(check):
    source = "H, W = 60 // 10, 70 // 10\n" + LOOPS.replace("len(grid), len(grid[0])", "H, W")

    assert "add --size 6x7." in check(source)


def test_a_return_that_is_missing_on_one_path_gets_a_test_of_the_returned_value(check):
    out = check(LOOPS.replace("    new =", "    if not any(map(any, grid)): return\n    new ="))

    assert out.startswith("Wrong")
    assert "as when a return is missing" in out
    assert "assert step(grid) == [[0, 0, 0]," in out


def test_a_cell_that_is_listed_twice_is_named(check):
    out = check(PAIRS.replace("return {cell", "return 2 * [cell").replace("in live)}", "in live)]"))

    assert "repeats cells in its answer" in out
    assert "def test_no_cell_is_given_twice():" in out
