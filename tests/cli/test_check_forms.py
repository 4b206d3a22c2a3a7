"""`check` takes a solution as it stands, or says how to adapt it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.solutions import CLASSES, LOOPS, PAIRS, wrapped, write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]


STARS = "[[int(c == '*') for c in row] for row in {}]"
BOOLS = "[[c == 1 for c in row] for row in {}]"
STRINGS = "[''.join('.*'[c] for c in row) for row in {}]"
CACHED = "import functools\n@functools.cache\n"  # Then its argument cannot be a list or a set.
METHOD = LOOPS.replace("def step", "def inner") + "class Life:\n def tick(self, g): g[:] = inner(g)"

ROLLING = """
import numpy
def step(g):
    total = sum(numpy.roll(g, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1))
    return (total == 3) | ((g == 1) & (total == 4))
"""

# The files, the target, and the form that the report must name.
SOLUTIONS = {
    "lists": ({"life.py": LOOPS}, "life.py:step", "lists of 0 and 1"),
    "tuples-back": ({"life.py": wrapped("g", "tuple({})")}, "life.py:step", "lists of 0 and 1"),
    "only-tuples": (
        {"life.py": CACHED + LOOPS.lstrip().replace("return new", "return tuple(map(tuple, new))")},
        "life.py:step",
        "tuples of 0 and 1",
    ),
    "bools": (
        {
            "life.py": wrapped("[[int(c is True) for c in row] for row in g]", BOOLS).replace(
                "step(g)", "step(g: list[list[bool]])"
            )
        },
        "life.py:step",
        "lists of True and False",
    ),
    "numpy": (
        {"life.py": "import numpy\n" + wrapped("g.tolist()", "numpy.array({})")},
        "life.py:step",
        "a NumPy array",
    ),
    "strings": ({"life.py": wrapped(STARS.format("g"), STRINGS)}, "life.py:step", "strings of"),
    "strings-to-digits": (
        {"life.py": wrapped(STARS.format("g"))},
        "life.py:step",
        "lists of . and",
    ),
    "one-string": (
        {"life.py": wrapped(STARS.format("g.splitlines()"), f"'\\n'.join({STRINGS})")},
        "life.py:step",
        "one string",
    ),
    "one-string-and-a-newline": (
        {"life.py": wrapped(STARS.format("g.splitlines()"), f"'\\n'.join({STRINGS} + [''])")},
        "life.py:step",
        "one string",
    ),
    "pairs": ({"life.py": PAIRS}, "life.py:step", "a set of cells"),
    "only-a-frozenset": (
        {"life.py": PAIRS.replace("def step", CACHED + "def step")},
        "life.py:step",
        "a frozenset of cells",
    ),
    "pairs-yielded": (
        {"life.py": PAIRS.replace("return", "yield from")},
        "life.py:step",
        "a set of cells",
    ),
    "list-of-pairs": (
        {"life.py": PAIRS.replace("in live for", "in live[:] for")},
        "life.py:step",
        "a list of cells",
    ),
    "pairs-as-lists": (
        {
            "life.py": PAIRS.replace("cell in live", "list(cell) in live")
            .replace("return {cell", "return [list(cell)")
            .replace("in live)}", "in live)]")
        },
        "life.py:step",
        "a list of [x, y] lists",
    ),
    "changes-and-returns-a-flag": (
        {
            "life.py": LOOPS.replace(
                "return new", "changed = new != grid\n    grid[:] = new\n    return changed"
            )
        },
        "life.py:step",
        "lists of 0 and 1",
    ),
    "hashes": (
        {
            "life.py": wrapped(
                STARS.format("g"), "[['#' if c else '.' for c in row] for row in {}]"
            ).replace("'*'", "'#'")
        },
        "life.py:step",
        "lists of '.' and '#'",
    ),
    "katas-text": (
        {
            "life.py": wrapped(
                STARS.format("g.split()[2:]"), f"'\\n'.join(g.splitlines()[:1] + {STRINGS})"
            )
        },
        "life.py:step",
        "the kata's text",
    ),
    "method": ({"life.py": METHOD}, "life.py:Life.tick", "lists of 0 and 1"),
    "hyphen": ({"my-life.py": LOOPS}, "my-life.py:step", "lists of 0 and 1"),
    "subfolder": ({"src/life.py": LOOPS}, "src/life.py:step", "lists of 0 and 1"),
    "relative-import": (
        {"kata/__init__.py": "", "kata/a.py": LOOPS, "kata/life.py": "from .a import step"},
        "kata/life.py:step",
        "lists of 0 and 1",
    ),
    "absolute-import": (
        {
            "src/gameoflife/a.py": LOOPS,
            "src/gameoflife/life.py": "from gameoflife.a import step",
            "src/gameoflife/__init__.py": "",
        },
        "src/gameoflife/life.py:step",
        "lists of 0 and 1",
    ),
    "package-that-plays": (
        {"kata/__init__.py": "input()", "kata/life.py": LOOPS},
        "kata/life.py:step",
        "lists of 0 and 1",
    ),
    "generator": (CLASSES, "adapter.py:step", "lists of 0 and 1"),
}


def with_a_slip(source):
    return source.replace("count == 2", "count in (2, 4)").replace("{2, 3}", "{2, 3, 4}")


def pasted_test_passes():
    """In a new Python, as under `python -m pytest`, which would take much longer to start."""
    [name] = re.findall(r"def (test_\w+)", Path("test_pasted.py").read_text("utf-8"))
    command = [sys.executable, "-B", "-c", f"import test_pasted; test_pasted.{name}()"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert result.stderr.endswith("AssertionError\n") or not result.stderr, result.stderr
    return result.returncode == 0


@pytest.mark.no_cover
@pytest.mark.parametrize("name", SOLUTIONS)
def test_the_form_is_found_and_the_test_to_paste_fails_until_it_is_mended(cli, name):
    files, target, form = SOLUTIONS[name]
    if name == "numpy":
        pytest.importorskip("numpy", reason="this test needs NumPy")

    write_files({file: with_a_slip(source) for file, source in files.items()})
    report, test = cli(f"check {target}").out.split("A test for your suite:\n")
    write_files({"test_pasted.py": test})
    assert "a live cell with 4 live neighbours survives" in " ".join(report.split())
    assert not pasted_test_passes()

    write_files(files)
    status, out, _ = cli(f"check {target}")
    assert (status, f"given {form}" in out) == (0, True)
    assert pasted_test_passes()


def test_a_function_that_returns_its_argument_called_live_is_tried_on_the_plane(cli):
    write_files({"life.py": "def step(live): return live"})

    assert "assert step(live) == " in cli("check life.py:step").out


@pytest.mark.parametrize(
    "source",
    [
        wrapped("[[int(c == '#') for c in row] for row in g]", STRINGS.replace("*", "#")).replace(
            "'#'", "chr(35)"
        ),
        LOOPS.replace("= int(count", "= (1 + grid[y][x]) * int(count"),
        LOOPS.replace("step(grid)", "step(grid, size)"),
        LOOPS.replace("return new", "print(new)"),
        "def step(world): return world.next()",
        "def step(cells): return {it: 1 for it in cells if cells.get(it)}",
        "def step(:",
    ],
    ids=[
        "unknown-symbols",
        "ages",
        "more-arguments",
        "prints",
        "takes-an-object",
        "takes-a-dict",
        "syntax-error",
    ],
)
def test_a_solution_that_never_gave_a_grid_is_not_called_wrong(cli, source):
    write_files({"life.py": source})

    status, out, _ = cli("check life.py:step")

    assert (status, out.split(":")[0]) == (1, "No answer")
    assert "def test" not in out


@pytest.mark.parametrize(
    ("source", "flags", "words"),
    [
        (LOOPS.replace("return new", "return new[1:]"), "", "returns a grid of 2x3 for one of 3x3"),
        (
            wrapped(
                "[[int(c == 255) for c in r] for r in g]", "[[255 * c for c in r] for r in {}]"
            ),
            "",
            "Right",
        ),
        (ROLLING, "", "add --boundary torus"),
        (ROLLING, "--boundary torus --form array", "Right"),
    ],
    ids=["a-lost-row-is-no-list-of-pairs", "255", "array-on-a-torus", "and-right-there"],
)
def test_a_form_is_not_mistaken_for_another(cli, source, flags, words):
    pytest.importorskip("numpy", reason="this test needs NumPy")
    write_files({"life.py": source})

    assert words in " ".join(cli(f"check life.py:step {flags}").out.split())


@pytest.mark.parametrize(
    ("source", "gaps"),
    [
        (LOOPS.replace("step(grid)", "step(grid, size)"), ["step(grid, len(grid))"]),
        (
            "BOARD = []\n" + LOOPS.replace("def step", "def f") + "def step(): BOARD[:] = f(BOARD)",
            ["mine.BOARD = grid", "mine.BOARD"],
        ),
    ],
    ids=["more-arguments", "globals"],
)
def test_a_draft_gets_no_verdict_until_its_gaps_are_filled(cli, source, gaps):
    write_files({"my-life.py": source})
    command, draft = (
        cli("check my-life.py:step").out.split("Then run: gameoflife ")[1].split("\n", 1)
    )

    Path("adapter.py").write_text(draft, "utf-8")
    assert cli(command).out.startswith("No answer: adapter.py:adapter is a draft, with a gap")

    Path("adapter.py").write_text(re.sub(r"\.\.\.", lambda _: gaps.pop(0), draft), "utf-8")
    assert cli(command).status == 0


def test_a_generator_shows_that_two_buffers_have_become_one(cli):
    shared = CLASSES["game.py"].replace("self.spare, self.cells", "self.spare, self.spare")
    write_files(CLASSES | {"game.py": shared})

    out = " ".join(cli("check adapter.py:step").out.split())

    assert "right for one generation, but not after that. Interior: it updates in place" in out


FREEZES_A_BLINKER = """
def step(grid):
    before = None
    while True:
        new = inner(grid)
        if new != before:
            before, grid = grid, new
        yield grid
"""


def test_a_game_that_takes_an_oscillator_for_a_still_life_is_wrong(cli):
    write_files({"life.py": LOOPS.replace("def step", "def inner") + FREEZES_A_BLINKER})

    assert cli("check life.py:step").out.startswith("Wrong: in generation 2, on this")
