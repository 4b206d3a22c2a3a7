"""Running a learner's function or program, however it behaves."""

import socket
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from gameoflife.dojo.checker.function import Function
from gameoflife.dojo.checker.program import Program
from gameoflife.dojo.checker.solution import LoadError

GRID = ((0, 1, 1), (1, 0, 0))


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def answer(solution, generations=1):
    try:
        return solution.run(GRID, generations)
    finally:
        solution.stop()


def function(body, top="", timeout=20):
    Path("mine.py").write_text(f"{top}\ndef step(grid):\n    {body}\n", "utf-8")
    return Function("mine.py:step", timeout)


def program(source, timeout=20):
    return Program([sys.executable, "-S", "-c", source], timeout)


@pytest.mark.parametrize(
    "body",
    [
        "return grid[::-1]",
        "return tuple(tuple(map(bool, row)) for row in grid[::-1])",
        "grid.reverse()",
        "print('é', grid); return grid[::-1]",
        "from grids import flip; return flip(grid)",
    ],
)
def test_a_function_may_return_or_change_its_grid_print_and_import_its_neighbours(body):
    Path("grids.py").write_text("def flip(grid): return grid[::-1]", "utf-8")

    assert answer(function(body)) == ((1, 0, 0), (0, 1, 1))
    assert sorted(path.name for path in Path().iterdir()) == ["grids.py", "mine.py"]


def test_a_function_that_returns_tuples_need_not_accept_them():
    assert answer(function("grid.reverse(); return tuple(grid)"), generations=2) == GRID


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "what", "where"),
    [
        (
            "return grid[9]",
            "crashes with IndexError: list index out of range",
            "line 3: return grid[9]",
        ),
        ("raise SystemExit", "calls exit", "mine.py, line 3: raise SystemExit"),
        ("input()", "waits for input", "mine.py, line 3: input()"),
        ("raise KeyError(object())", "crashes with KeyError: <object object>", "line 3"),
        ("import os; os._exit(3)", "ends abruptly with status 3", ""),
        ("return grid[:1]", "returns a grid of 1x3 for one of 2x3", ""),
        ("return [grid[0], []]", "returns rows of different lengths", ""),
        ("return ['.**', '*..']", "returns '.' as a cell", ""),
        ("return {(0, 1)}", "returns a value of type set", ""),
        ("while True: print('x' * 9999)", "floods its output", ""),
    ],
)
def test_a_function_that_gives_no_grid_is_a_finding(body, what, where):
    failure = answer(function(body))

    assert failure.what.startswith(what)
    assert where in failure.where


@pytest.mark.parametrize(
    ("top", "what"), [("def f(:", "SyntaxError"), ("input()", "waits for input")]
)
def test_a_file_can_fail_before_it_is_given_a_grid(top, what):
    with pytest.raises(LoadError) as error:
        answer(function("pass", top))

    assert what in error.value.failure.what
    assert error.value.failure.where == f"mine.py, line 1: {top}"


def test_a_program_is_given_the_katas_text():
    answer(program("import sys; open('got', 'wb').write(sys.stdin.buffer.read())"))

    assert Path("got").read_bytes() == b"Generation 1:\n2 3\n.**\n*..\n"


@pytest.mark.parametrize(
    "output",
    [b"Generation 2:\n2 3\n*..\n...\n", b"*..\r\n...", b"2 3\r100\r000\r", b"1 0 0\n0 0 0\n"],
)
def test_a_program_may_answer_in_any_usual_form(output):
    assert answer(program(f"import os; os.write(1, {output})")) == ((1, 0, 0), (0, 0, 0))


def test_a_size_line_of_1_1_is_not_taken_for_a_row_of_digits():
    assert program("print('1 1'); print(0)").run(((1,),), 1) == ((0,),)


@pytest.mark.parametrize(
    ("source", "what"),
    [
        ("[][0]", "ends with status 1: IndexError: list index out of range"),
        ("pass", "writes no grid (the text is empty)"),
        ("print('*..\\n..')", "writes no grid (line 2: this row has 2 cells, but the first has 3)"),
        ("print('..\\n..\\n..')", "returns a grid of 3x2 for one of 2x3"),
    ],
)
def test_a_program_that_gives_no_grid_is_a_finding(source, what):
    assert answer(program(source)).what == what


@pytest.mark.parametrize(
    ("stderr", "line", "place"),
    [
        ('Exception in thread "main" X: 3\n\tat Life.main(Life.java:12)\n', "X: 3", "Life.java:12"),
        (
            "/a/life.js:7\n  g[y][x]\n  ^\nTypeError: no\n    at f (node:x:1)\n\nNode.js v20\n",
            "TypeError: no",
            "life.js:7",
        ),
    ],
)
def test_the_error_line_is_picked_out_of_other_languages_traces(stderr, line, place):
    failure = answer(program(f"import sys; sys.exit({stderr!r})"))

    assert failure.what.endswith(line)
    assert failure.where == place


@pytest.mark.slow
def test_an_endless_loop_is_stopped_along_with_its_children():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(20)
        child = f"import socket; socket.create_connection({server.getsockname()}).recv(1)"
        body = f"subprocess.run([sys.executable, '-c', {child!r}])"

        failure = answer(function(body, "import subprocess, sys", timeout=2))

        assert failure.what == "does not finish within 2 s"
        connection, _ = server.accept()
        with connection, suppress(ConnectionResetError):
            connection.settimeout(20)
            assert connection.recv(1) == b""  # Only the child's death closes its end.
