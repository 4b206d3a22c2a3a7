import errno
import json
import os
import sys
from pathlib import Path

import pytest

from support.commands import COMMAND, ENVIRONMENT
from support.kata import TWO_PARTS
from support.solutions import LOOPS, PAIRS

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
def test_a_right_function_is_told_what_was_and_was_not_tried(cli, source):
    if source is NUMPY:
        pytest.importorskip("numpy", reason="this test needs NumPy")
    write(source)

    status, out, err = cli("check life.py:step")

    assert (status, err) == (0, "")
    form = "a NumPy array" if source is NUMPY else "lists of 0 and 1"
    assert out.startswith(f"Right on all 230 grids (B3/S23, dead edge), given {form}.")
    assert "Not tried: a side longer than 28." in out
    assert "Note" not in out


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.usefixtures("few_grids")
@pytest.mark.parametrize("flags", ["", "--boundary unbounded", "--boundary klein --rule B36/S23"])
def test_our_own_command_line_is_right(cli, monkeypatch, flags):
    monkeypatch.setenv("PYTHONPATH", ENVIRONMENT["PYTHONPATH"])

    assert cli(f"check {flags} --", *COMMAND, "run", "-", *flags.split()).status == 0


@pytest.mark.slow
def test_with_no_solution_named_it_takes_each_part_with_its_own_edge(cli):
    write(TWO_PARTS)

    assert cli("check")[:2] == (
        0,
        "Part 1: right on all 230 grids (B3/S23, dead edge).\n"
        "Part 2: right on all 230 grids (B3/S23, torus).\n",
    )


@pytest.mark.slow
def test_a_crash_is_shown_with_its_grid_and_line_and_as_plain_text(cli):
    write("def step(grid):\n    assert len(grid) != 3, '\\x1b[2J'" + LOOPS.split(":", 1)[1])

    status, out, _ = cli("check life.py:step")

    assert status == 1
    assert (
        "3x3 grid, life.py:step crashes with AssertionError: \\x1b[2J\n  at life.py, line 2:" in out
    )


COUNTS_ITS_CALLS = "with open({!r}, 'a') as calls: calls.write('x')"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("import time; time.sleep(600)", "does not finish within 2 s"),
        ("raise MemoryError", "runs out of memory"),
    ],
)
def test_what_costs_a_long_wait_is_run_only_once(cli, fault, words):
    write(
        f"def step(grid):\n    {COUNTS_ITS_CALLS.format(str(Path('calls').resolve()))}\n    {fault}"
    )

    status, out, _ = cli("check life.py:step --timeout 2")

    assert (status, Path("calls").read_text("utf-8")) == (1, "x")
    assert out.startswith(f"No answer: life.py:step {words}")


def test_a_program_that_is_too_slow_is_told_the_flag(cli):
    out = cli("check --timeout 0.1 --", sys.executable, "-c", "while 1: pass").out

    assert "does not finish within 0.1 s" in " ".join(out.split())
    assert "more seconds with --timeout" in out


def test_a_file_that_plays_when_imported_is_told_of_the_main_guard(cli):
    write(LOOPS + "input()")

    assert '"__main__"' in cli("check life.py:step").out


@pytest.mark.slow
def test_a_large_counter_example_is_shown_in_part(cli):
    write(LOOPS.replace("return new", "return new if rows < 20 else grid"))

    lines = cli("check life.py:step").out.splitlines()

    assert any(line.startswith(" (only rows") for line in lines)
    assert len(lines) <= 28


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check", "name your solution, as FILE.py:FUNCTION"),
        ("check --", "give FILE.py:FUNCTION, or -- COMMAND"),
        ("check java Life", "give FILE.py:FUNCTION, or -- COMMAND"),
        ("check life.py:step -- java", "give FILE.py:FUNCTION, or -- COMMAND"),
        ("check lief.py:step", "there is no file lief.py; Python files there: life.py"),
        ("check life.py:tick", "life.py has no function tick; functions there: step"),
        ("check life.py:Game.step", "has no function Game.step"),
        ("check life.py", "life.py needs :FUNCTION after it; functions there: step"),
        ("check Life.java", "Life.java is not Python"),
        ("check -- no-such-program", "there is no command no-such-program"),
        ("check -- Life.java", "put the program that runs it first"),
        ("check life.py:step --boundary unbounded --size 3x3", "plane has no size"),
        ("check life.py:step --boundary unbounded --rule B0/S", "needs a finite boundary"),
        ("check life.py:step --form heap", "there is no form 'heap'; choose from lists,"),
        ("check life.py:step --form pairs:heap", "cannot be given a world as --form pairs:heap"),
        ("check life.py:step --size round", "'round' is not a size"),
        ("check life.py:step --size 3x201", "at most 200"),
    ],
)
def test_what_is_missing_is_a_usage_error(cli, line, cause):
    write("from copy import deepcopy\n" + LOOPS)
    Path("Life.java").touch()

    assert cause in cli(line).refusal()


@pytest.mark.slow
def test_a_forgotten_return_is_no_answer_and_gets_a_hint(cli):
    write(LOOPS.replace("return new", "grid = new"))

    out = " ".join(cli("check life.py:step").out.split())

    assert "a return is missing" in out
    assert out.startswith("No answer")
    assert "def test" not in out


@pytest.mark.slow
def test_a_right_function_that_also_changes_its_argument_gets_a_note(cli):
    write(LOOPS.replace("return new", "grid[:] = new\n    return grid"))

    status, out, _ = cli("check life.py:step")

    assert status == 0
    assert "Note: It changes the grid that it is given" in out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "verdict", "mistakes"),
    [
        (LOOPS, "right", []),
        (
            "def step(g): return g",
            "wrong",
            ["Away from the edges every cell comes back unchanged."],
        ),
        ("def step(g): exit()", "no answer", ["It calls exit."]),
    ],
)
def test_json_is_one_object_with_the_verdict_and_the_mistakes(cli, source, verdict, mistakes):
    write("print('noise')\n" + source)

    status, out, _ = cli("check life.py:step --json")

    assert json.loads(out).items() >= {"verdict": verdict, "mistakes": mistakes}.items()
    assert status == (0 if verdict == "right" else 1)


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.parametrize(
    ("sizes", "size"),
    [("6, 7", "6x7"), ("len(grid), len(grid)", "square")],
)
def test_a_solution_for_fixed_sizes_is_told_the_flag_and_is_right_with_it(cli, sizes, size):
    write(LOOPS.replace("len(grid), len(grid[0])", sizes))

    assert f"add --size {size}." in " ".join(cli("check life.py:step").out.split())
    assert cli(f"check life.py:step --size {size}").status == 0


@pytest.mark.slow
def test_a_stub_that_returns_one_cell_is_not_told_that_it_has_a_fixed_size(cli):
    write("def step(grid): return [[0]]")

    out = cli("check life.py:step").out

    assert out.startswith("Wrong")
    assert "--size" not in out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "flags"),
    [(PAIRS, "--boundary torus"), (PAIRS, "--size 9x9"), (LOOPS, "--boundary unbounded")],
)
def test_options_that_do_not_suit_the_form_give_no_answer(cli, source, flags):
    write(source)

    out = cli(f"check life.py:step {flags}").out

    assert out.startswith("No answer: life.py:step takes")
    assert "plane" in out


def test_a_crash_is_not_taken_for_a_slow_import_whatever_its_words(cli):
    write("finished\n" + LOOPS)

    out = cli("check life.py:step").out

    assert "NameError" in out
    assert "Note:" not in out


def test_a_slow_import_is_named(cli):
    write("import time\ntime.sleep(60)\n" + LOOPS)

    out = " ".join(cli("check life.py:step --timeout 0.1").out.split())

    assert "within 0.1 s, while it is being imported" in out
    assert "--timeout" in out


def test_a_missing_script_is_a_usage_error(cli):
    assert "cannot find lief.py" in cli("check --", sys.executable, "lief.py").refusal()


def test_a_script_with_windows_line_ends_is_named(cli):
    Path("life").write_bytes(b"#!/bin/sh\r\ncat\r\n")
    Path("life").chmod(0o755)

    cause = "cannot run by itself" if os.name == "nt" else "has Windows line ends (CRLF)"
    assert cause in cli("check -- ./life").refusal()


def test_a_full_temporary_disk_gives_no_verdict(cli, monkeypatch):
    def refuse(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    write(LOOPS)
    monkeypatch.setattr(Path, "write_bytes", refuse)

    assert "temporary folder: No space left" in cli("check life.py:step").refusal()


def test_pairs_on_a_board_get_no_verdict_without_its_size(cli):
    Path("life.py").write_text("def step(live): return live", "utf-8")

    assert "--form board needs --size" in cli("check life.py:step --form board").refusal()
