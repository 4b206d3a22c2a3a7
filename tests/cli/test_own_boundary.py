"""--boundary FILE.py:CLASS"""

import threading
from pathlib import Path

import pytest

CYLINDER = """\
from gameoflife import Bounded, Position

class Cylinder(Bounded):
    def resolve(self, position):
        if not 0 <= position.row < self.rows:
            return None
        return Position(position.row, position.column % self.columns)
"""
FLAG = "--boundary mine.py:Cylinder"


def write(source):
    Path("mine.py").write_text(source, "utf-8")


@pytest.mark.parametrize("engine", ["model", "bitboard"])
def test_run_steps_within_a_boundary_from_a_file(cli, engine):
    write(CYLINDER)

    assert cli(f"run - {FLAG} --engine {engine}", stdin="**..*\n.....").out == "*....\n*....\n"
    assert [path.name for path in Path().iterdir()] == ["mine.py"]


def test_fate_and_play_take_it_too(cli):
    write(CYLINDER)
    blinker = ".....\n**..*\n....."

    assert cli(f"fate - {FLAG}", stdin=blinker).out.startswith("oscillator with period 2")
    assert cli(f"play - {FLAG} -g 1 --fps 1000", stdin=blinker).out.endswith("*....\n" * 3 + "\n")


def test_resolve_may_answer_with_a_plain_pair_and_the_file_may_print(cli):
    write(CYLINDER.replace("return Position", "return ") + "print('hello')")

    assert cli(f"run - {FLAG}", stdin="**..*") == (0, "*....\n", "hello\n")


@pytest.mark.slow
def test_check_judges_by_it(cli):
    write(CYLINDER)
    Path("life.py").write_text(
        "def step(g):\n"
        "    def total(y, x):\n"
        "        return sum(r[(x + i) % len(r)] for r in g[max(y-1, 0):y+2] for i in (-1, 0, 1))\n"
        "    return [[total(y, x) in (3, 3 + c) for x, c in enumerate(r)]"
        " for y, r in enumerate(g)]",
        "utf-8",
    )

    assert cli(f"check life.py:step {FLAG}").status == 0
    assert cli("check life.py:step").status == 1


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("(Bounded):", "(Bounded)", "mine.py, line 3: SyntaxError: expected ':'"),
        ("from gameoflife", "from gameoflive", "mine.py, line 1: ModuleNotFoundError"),
        ("from gameoflife", "raise SystemExit  #", "mine.py, line 1: SystemExit"),
        ("class Cylinder", "class Tube", "mine.py has no class Cylinder; boundaries there: Tube"),
        ("(Bounded):", ":", "Cylinder must be a subclass of gameoflife.Bounded"),
        ("def resolve", "def reslove", "Cylinder needs a method resolve(self, position)"),
        ("self.columns", "self.width", "mine.py, line 7: AttributeError"),
        ("(self, position)", "(position)", "mine.py: TypeError: Cylinder.resolve() takes 1"),
        (" % self.columns", "", "gives (0, -1), which is outside the grid of 2x2"),
        ("return None", "return False", "gives False, which is not a Position or None"),
        ("return Position", "Position", "must return a position inside the grid unchanged"),
    ],
)
@pytest.mark.parametrize("engine", ["model", "bitboard"])
def test_a_mistake_in_the_file_gets_one_line_with_its_cause(cli, right, wrong, cause, engine):
    write(CYLINDER.replace(right, wrong))

    assert cause in cli(f"run block {FLAG} --engine {engine}").refusal()


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        (
            "return None",
            "while True: pass",
            "mine.py, line 6: for (-1, -1), resolve does not finish within 0.3 s",
        ),
        ("return None", "__import__('time').sleep(1)", "mine.py, line 6: for (-1, -1), resolve"),
        ("\nclass", "while True: pass\nclass", "line 2: the import does not finish within 0.3 s"),
    ],
    ids=["loop", "sleep", "import"],
)
def test_code_that_hangs_is_named_and_stopped(cli, monkeypatch, right, wrong, cause):
    monkeypatch.setattr("gameoflife.catalogue.patience.SECONDS", 0.3)
    write(CYLINDER.replace(right, wrong))
    before = set(threading.enumerate())

    assert cause in cli(f"run block {FLAG}").refusal()

    for thread in set(threading.enumerate()) - before:
        thread.join(timeout=10)
        assert not thread.is_alive()


def test_a_file_that_it_imports_from_its_folder_is_read_anew_with_it(cli):
    write("from mine_too import Cylinder")
    Path("mine_too.py").write_text("Cylinder = None", "utf-8")
    assert "must be a subclass" in cli(f"run block {FLAG}").refusal()

    Path("mine_too.py").write_text(CYLINDER, "utf-8")

    assert cli(f"run - {FLAG}", stdin="**..*").out == "*....\n"


def test_a_mistake_in_another_method_gets_one_line_too(cli):
    write(CYLINDER + "    def places(self, live):\n        return 1 / 0")

    assert "mine.py, line 9: ZeroDivisionError" in cli(f"run block {FLAG}").refusal()


@pytest.mark.parametrize(
    ("boundary", "cause"),
    [
        ("yours.py:Cylinder", "there is no file yours.py"),
        ("mine.py", "mine.py needs :CLASS after it; boundaries there: Cylinder"),
        ("sphere", "no boundary 'sphere'; choose from dead, torus,"),
    ],
)
def test_a_boundary_that_is_not_there_is_refused(cli, boundary, cause):
    write(CYLINDER)

    assert cause in cli("run block --boundary", boundary).refusal()
