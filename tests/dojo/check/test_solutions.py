"""Running a learner's function or program, however it behaves."""

import os
import socket
import sys
from itertools import islice
from pathlib import Path

import pytest

from gameoflife import World
from gameoflife.dojo.check.solutions.forms import LISTS
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.check.solutions.outcomes import LoadError
from gameoflife.dojo.outside.forms import with_other_answers
from gameoflife.dojo.outside.program import FORMS, Program
from gameoflife.dojo.process.failures import Failure, Timeout

from support.pictures import cells, grid

GRID = grid(".** *..")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def answer(solution, generation=1, world=GRID):
    """The live cells of the last generation that it reaches, or the failure."""
    with solution:
        forms = FORMS if isinstance(solution, Program) else [with_other_answers(LISTS)]
        form = next(form for form in forms if form.asks.holds(world))
        *_, last = islice(solution.play(world, form), generation)
    return last if isinstance(last, Failure) else last.live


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
        "return reversed(grid)",
        "return [map(int, row) for row in grid[::-1]]",
        "return dict(enumerate(grid[::-1]))",
        "yield grid[::-1]",
        "return ['*..', '.**']",
        "print('é', grid); return grid[::-1]",
        "from grids import flip; return flip(grid)",
    ],
)
def test_a_function_may_return_or_change_its_grid_print_and_import_its_neighbours(body):
    Path("grids.py").write_text("def flip(grid): return grid[::-1]", "utf-8")

    assert answer(function(body)) == cells("*.. .**")
    assert sorted(path.name for path in Path().iterdir()) == ["grids.py", "mine.py"]


def test_a_function_may_print_as_much_as_it_likes():
    body = "for stream in sys.stdout, sys.stderr: stream.write('x' * 2**24)\n    return grid"

    assert answer(function(body, "import sys")) == GRID.live


def test_a_function_that_returns_tuples_need_not_accept_them():
    assert answer(function("grid.reverse(); return tuple(grid)"), generation=2) == cells("*.. .**")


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
        ("import os; os._exit(3)", "ends with status 3", ""),
        ("return grid[:1]", "returns a grid of 1x3 for one of 2x3", ""),
        ("return [grid[0], []]", "returns [[0, 1, 1], []] (row 1 is 0 wide", ""),
        ("return [[2]]", "returns [[2]] (not all of its cells are 0 or 1)", "line 2: def step"),
        ("return {(0, 1)}", "returns {(0, 1)} (not a list of rows)", ""),
        ("raise MemoryError", "runs out of memory", "line 3"),
    ],
)
def test_a_function_that_gives_no_grid_is_a_finding(body, what, where):
    failure = answer(function(body))

    assert failure.describe().startswith(what)
    assert where in failure.where


@pytest.mark.parametrize(
    ("top", "what"), [("def f(:", "SyntaxError"), ("input()", "waits for input")]
)
def test_a_file_can_fail_before_it_is_given_a_grid(top, what):
    with pytest.raises(LoadError) as error:
        answer(function("pass", top))

    assert what in error.value.failure.describe()
    assert error.value.failure.where == f"mine.py, line 1: {top}"


def test_a_program_is_given_the_katas_text():
    answer(program("import sys; open('got', 'wb').write(sys.stdin.buffer.read())"))

    assert Path("got").read_bytes() == b"Generation 1:\n2 3\n.**\n*..\n"


@pytest.mark.parametrize(
    "output",
    [b"Generation 2:\n2 3\n*..\n...\n", b"*..\r\n...", b"2 3\r100\r000\r", b"1 0 0\n0 0 0\n"],
)
def test_a_program_may_answer_in_any_usual_form(output):
    assert answer(program(f"import os; os.write(1, {output})")) == {(0, 0)}


def test_a_size_line_of_1_1_is_not_taken_for_a_row_of_digits():
    assert answer(program("print('1 1'); print(1)"), world=grid(".")) == {(0, 0)}


def test_on_the_plane_a_program_gets_and_gives_life_106():
    swap = "import sys; assert sys.stdin.read() == '#Life 1.06\\n-5 7\\n'; print(7, -5)"

    assert answer(program(swap), world=World([(7, -5)])) == {(-5, 7)}


@pytest.mark.parametrize(
    ("source", "what"),
    [
        ("[][0]", "ends with status 1: IndexError: list index out of range"),
        ("print('\\x1b[2J*..\\n...')", "writes no grid (it has an escape code, as for a colour)"),
        ("import sys; sys.exit('java.lang.OutOfMemoryError')", "runs out of memory"),
        ("while True: print('x' * 9999)", "floods its output"),
        ("pass", "writes no grid (the text is empty)"),
        ("print('*..\\n..')", "writes no grid (line 2: this row has 2 cells, but the first has 3)"),
        ("print('..\\n..\\n..')", "returns a grid of 3x2 for one of 2x3"),
    ],
)
def test_a_program_that_gives_no_grid_is_a_finding(source, what):
    assert answer(program(source)).describe() == what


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

    assert failure.describe().endswith(line)
    assert failure.where == place


@pytest.fixture
def listener():
    """A child connects to this, and then waits. Only its death closes the connection."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(20)
        yield server


def child_that_waits(listener):
    connect = f"socket.create_connection({listener.getsockname()})"
    source = f"import socket; it = {connect}; print(flush=True); it.recv(1)"
    return f"subprocess.Popen([sys.executable, '-c', {source!r}], stdout=subprocess.PIPE)"


def has_died(listener):
    connection, _ = listener.accept()
    with connection:
        connection.settimeout(20)
        try:
            return connection.recv(1) == b""
        except ConnectionResetError:
            return True


@pytest.mark.slow
def test_an_endless_loop_is_stopped_along_with_its_children(listener):
    body = f"{child_that_waits(listener)}.wait()"

    failure = answer(function(body, "import subprocess, sys", timeout=2))

    assert failure == Timeout(2, where="mine.py, line 2: def step(grid):")
    assert has_died(listener)


@pytest.mark.slow
def test_the_children_of_a_program_that_has_ended_by_itself_are_stopped(listener):
    answer(program(f"import subprocess, sys; {child_that_waits(listener)}.stdout.readline()"))

    assert has_died(listener)


def test_a_python_file_is_run_by_python():
    Path("life.py").write_text("print('*..\\n...')", "utf-8")

    assert answer(Program(["life.py"], 20)) == {(0, 0)}


def test_a_name_with_a_folder_gets_the_endings_of_windows_too(monkeypatch):
    monkeypatch.setenv("PATHEXT", ".exe;.bat")
    script = "@echo 100\n@echo 000" if os.name == "nt" else "#!/bin/sh\necho 100; echo 000"
    Path("life.bat").write_text(script, "utf-8")
    Path("life.bat").chmod(0o755)

    assert answer(Program([f".{os.sep}life"], 20)) == {(0, 0)}


def test_a_file_that_cannot_run_by_itself_is_named():
    Path("life.exe").write_bytes(b"words")
    Path("life.exe").chmod(0o755)

    with pytest.raises(ValueError, match="cannot run by itself"):
        answer(Program([f".{os.sep}life.exe"], 20))


def test_a_process_that_is_dying_already_is_no_error(monkeypatch):
    def refuse(process):
        raise PermissionError("Access is denied")

    monkeypatch.setattr("subprocess.Popen.kill", refuse)

    assert answer(function("return grid")) == GRID.live
