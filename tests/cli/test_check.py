import sys
from pathlib import Path

import pytest

from support.commands import COMMAND, ENVIRONMENT
from support.documents import module_from

LOOPS = """
def step(grid):
    rows, columns = len(grid), len(grid[0])
    new = [[0] * columns for _ in range(rows)]
    for y in range(rows):
        for x in range(columns):
            count = -grid[y][x]
            for j in range(max(y - 1, 0), min(y + 2, rows)):
                for i in range(max(x - 1, 0), min(x + 2, columns)):
                    count += grid[j][i]
            new[y][x] = int(count == 3 or (count == 2 and grid[y][x]))
    return new
"""
A_SET = """
from collections import Counter

def step(grid):
    live = {(y, x) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell}
    sums = Counter((y + j, x + i) for y, x in live for j in (-1, 0, 1) for i in (-1, 0, 1))
    return [[sums[y, x] in (3, 3 + c) for x, c in enumerate(row)] for y, row in enumerate(grid)]
"""
NUMPY = """
import numpy

def step(grid):
    cells = numpy.array(grid, dtype=int)
    sums = numpy.lib.stride_tricks.sliding_window_view(numpy.pad(cells, 1), (3, 3)).sum((2, 3))
    return (sums == 3) | (sums - cells == 3)
"""
FROM_A_COPY = LOOPS.replace("return new", "grid[:] = new")


def write(source):
    Path("life.py").write_text(source, "utf-8")


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(LOOPS, id="loops"),
        pytest.param(A_SET, id="a-set", marks=pytest.mark.slow),
        pytest.param(NUMPY, id="numpy", marks=pytest.mark.slow),
        pytest.param(FROM_A_COPY, id="from-a-copy", marks=pytest.mark.slow),
    ],
)
def test_a_right_function_gets_one_line(cli, source):
    if source is NUMPY:
        pytest.importorskip("numpy", reason="this test needs NumPy")
    write(source)

    status, out, err = cli("check life.py:step")

    assert (status, out.count("\n"), err) == (0, 1, "")
    assert out.startswith("Right on all 37 grids (B3/S23, dead edge)")


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["", "--boundary klein --rule B36/S23"])
def test_our_own_command_line_is_right(cli, monkeypatch, flags):
    monkeypatch.setenv("PYTHONPATH", ENVIRONMENT["PYTHONPATH"])

    assert cli(f"check {flags} --", *COMMAND, "run", "-", *flags.split()).status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "right",
    [LOOPS, FROM_A_COPY, LOOPS.replace("return new", "return tuple(new)")],
    ids=["returns", "changes", "tuple"],
)
def test_the_test_to_paste_fails_until_the_solution_is_mended(cli, right):
    wrong = right.replace("count = -grid[y][x]", "count = 0")
    write(wrong)

    status, out, _ = cli("check life.py:step")
    test = out.split("from life import step")[1] + "test_a_grid_of_3_by_3()"

    assert status == 1
    module_from(right + test)
    with pytest.raises(AssertionError):
        module_from(wrong + test)


@pytest.mark.slow
def test_a_crash_is_shown_with_its_grid_and_line_and_as_plain_text(cli):
    write("def step(grid):\n    raise ValueError('\\x1b[2J')")

    status, out, _ = cli("check life.py:step")

    assert status == 1
    assert "3x3 grid, life.py:step crashes with ValueError: \\x1b[2J\n  at life.py, line 2:" in out


def test_an_endless_loop_is_run_only_once(cli):
    status, out, _ = cli("check --timeout 0.1 --", sys.executable, "-c", "while 1: pass")

    assert status == 1
    assert "does not finish within 0.1 s" in " ".join(out.split())
    assert 'input    = "Generation 1:\\n3 3\\n' in out


def test_a_file_that_plays_when_imported_is_told_of_the_main_guard(cli):
    write(LOOPS + "input()")

    assert '"__main__"' in cli("check life.py:step").out


@pytest.mark.slow
def test_a_large_counter_example_is_shown_in_part(cli):
    write(LOOPS.replace("return new", "return new if rows < 20 else grid"))

    lines = cli("check life.py:step").out.splitlines()

    assert any(line.startswith(" (only rows") for line in lines)
    assert len(lines) <= 24


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check", "give FILE.py:FUNCTION, or -- COMMAND"),
        ("check --", "give FILE.py:FUNCTION, or -- COMMAND"),
        ("check java Life", "give FILE.py:FUNCTION, or -- COMMAND"),
        ("check life.py:step -- java", "give FILE.py:FUNCTION, or -- COMMAND"),
        ("check lief.py:step", "there is no file lief.py; Python files there: life.py"),
        ("check life.py:tick", "life.py has no function tick; functions there: step"),
        ("check life.py:Game.step", "no function Game.step (a class needs an adapter)"),
        ("check life.py", "life.py needs :FUNCTION after it; functions there: step"),
        ("check Life.java", "Life.java is not Python"),
        ("check -- no-such-program", "there is no command no-such-program; similar ones"),
        ("check -- Life.java", "that is a file"),
        ("check life.py:step --boundary unbounded", "invalid choice"),
    ],
)
def test_what_is_missing_is_a_usage_error(cli, line, cause):
    write("from copy import deepcopy\n" + LOOPS)
    Path("Life.java").touch()

    assert cause in cli(line).refusal()


@pytest.mark.slow
def test_a_forgotten_return_gets_a_hint_and_a_test_that_wants_one(cli):
    write(LOOPS.replace("return new", "grid = new"))

    out = " ".join(cli("check life.py:step").out.split())

    assert "a return is missing" in out
    assert "grid = step(grid)" in out
