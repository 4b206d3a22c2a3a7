"""A class gets an adapter that runs, or else one with gaps. It never gets one that misleads."""

import json
from pathlib import Path
from textwrap import dedent

import pytest

from support.solutions import LOOPS, PAIRS, write_files

pytestmark = pytest.mark.slow

# The classes below leave Life itself to these two functions.
RULES = {"grids.py": LOOPS, "plane.py": PAIRS}
IMPORTS = "import enum, dataclasses, grids, plane\n"

# For each shape: a right class, and the body of its test.
SHAPES = {
    "a size and a setter": (
        """
        class World:
            def __init__(self, width, height): self._rows = [[0] * width for _ in range(height)]
            def revive(self, x, y): self._rows[y][x] = 1
            def is_alive(self, x, y): return self._rows[y][x] == 1
            def tick(self): self._rows = grids.step(self._rows)
        """,
        "world = World(3, 3); world.revive(1, 1); world.tick(); assert not world.is_alive(1, 1)",
    ),
    "states in an enum": (
        """
        State = enum.Enum("State", "DEAD ALIVE")
        class World:
            def __init__(self, m, n): self._rows = [[0] * n for _ in range(m)]
            def put(self, where, state): self._rows[where[0]][where[1]] = state.value - 1
            def at(self, where): return State(self._rows[where[0]][where[1]] + 1)
            def go(self): self._rows = grids.step(self._rows)
        """,
        "world = World(2, 2); world.put((0, 1), State.ALIVE); world.go(); world.at((0, 1))",
    ),
    "a picture, and a step that returns a new world": (
        """
        class World:
            def __init__(self, text): self._text = text
            def __str__(self): return self._text
            def evolve(self):
                rows = [[int(cell == "#") for cell in row] for row in self._text.split()]
                return World("\\n".join("".join("-#"[c] for c in row) for row in grids.step(rows)))
        """,
        "assert str(World('\\n    ---\\n    -#-\\n    ---').evolve()) == '---\\n---\\n---'",
    ),
    "live cells on the plane": (
        """
        @dataclasses.dataclass(frozen=True)
        class Cell:
            x: int
            y: int
        @dataclasses.dataclass(frozen=True)
        class World:
            _live: frozenset
            @classmethod
            def of(cls, *cells): return cls(frozenset(cells))
            def next(self):
                return World.of(*(Cell(*c) for c in plane.step({(c.x, c.y) for c in self._live})))
        """,
        "assert World.of(Cell(0, 0)).next() == World.of()",
    ),
    "live cells and a size": (
        """
        class World:
            def __init__(self, width, height, cells): self.size, self.cells = (width, height), cells
            def step(self):
                (width, height), cells = self.size, plane.step(self.cells)
                self.cells = {(x, y) for x, y in cells if 0 <= x < width and 0 <= y < height}
        """,
        "world = World(3, 3, {(1, 1)}); world.step(); assert not world.cells",
    ),
    "an attribute that is assigned": (
        """
        class World:
            def update(self): self.board = grids.step(self.board)
        """,
        "world = World(); world.board = [[1, 0]]; world.update(); assert world.board == [[0, 0]]",
    ),
    "cells that are objects": (
        """
        class Cell:
            def __init__(self, alive=False): self.alive = alive
        class World:
            def __init__(self, rows, cols):
                self.grid = [[Cell() for _ in range(cols)] for _ in range(rows)]
            def advance(self):
                after = grids.step([[int(cell.alive) for cell in row] for row in self.grid])
                self.grid = [[Cell(bool(cell)) for cell in row] for row in after]
        """,
        "world = World(1, 1); world.grid[0][0].alive = True; world.advance()",
    ),
    "a step that only returns the cells": (
        """
        class World:
            def __init__(self, grid): self.grid = grid
            def next_generation(self): return grids.step(self.grid)
        """,
        "assert World([[0, 1]]).next_generation() == [[0, 0]]",
    ),
    "no tests, and a __next__ that stops at a still life": (
        """
        class World:
            def __init__(self, rows): self.rows = rows
            def __next__(self):
                if grids.step(self.rows) == self.rows:
                    raise StopIteration
                self.rows = grids.step(self.rows)
        """,
        "",
    ),
}


@pytest.fixture
def draft_for(cli):
    def draft(source, test="", target="life.py:World", rules=RULES):
        write_files({"life.py": IMPORTS + dedent(source), **rules})
        write_files({"test_life.py": f"from life import *\ndef test_it(): {test}"} if test else {})
        status, out, _ = cli(f"check {target} --json")
        assert (status, json.loads(out)["verdict"]) == (1, "no answer")
        return json.loads(out)["adapter"]

    return draft


@pytest.fixture
def report_by(cli):
    def report(adapter):
        Path("adapter.py").write_text(adapter, "utf-8")
        return " ".join(cli("check adapter.py:adapter").out.split())

    return report


@pytest.mark.parametrize("shape", SHAPES)
def test_a_right_class_is_right_by_its_draft(draft_for, report_by, shape):
    assert report_by(draft_for(*SHAPES[shape])).startswith("Right")


@pytest.mark.no_cover
@pytest.mark.parametrize("shape", ["a size and a setter", "live cells on the plane"])
def test_a_wrong_class_gets_a_draft_that_shows_its_own_mistake(draft_for, report_by, shape):
    rules = {name: text.replace("count == 2", "count in (2, 4)") for name, text in RULES.items()}

    report = report_by(draft_for(*SHAPES[shape], rules=rules))

    assert "the rule it really follows is B3/S234:" in report


def test_the_report_tries_no_grid_and_saves_nothing(cli, draft_for):
    draft_for(*SHAPES["a size and a setter"])

    out = cli("check life.py:World").out

    assert "No grid was tried" in out
    assert not Path("adapter.py").exists()
    assert out.partition("Then run: gameoflife check adapter.py:adapter\n\n")[2] == dedent("""\
        from life import World


        def adapter(grid: list[list[int]]):
            rows, columns = len(grid), len(grid[0])
            live = [(y, x) for y in range(rows) for x in range(columns) if grid[y][x]]
            game = World(width=columns, height=rows)
            for y, x in live:
                game.revive(x=x, y=y)
            while True:
                game.tick()
                yield [
                    [bool(game.is_alive(x=x, y=y)) for x in range(columns)]
                    for y in range(rows)
                ]
        """)


def test_a_method_that_takes_no_world_gets_the_draft_of_its_class(draft_for, report_by):
    adapter = draft_for(*SHAPES["a size and a setter"], target="life.py:World.tick")

    assert report_by(adapter).startswith("Right")


def test_nobody_is_told_to_save_over_their_own_adapter(cli, draft_for):
    write_files({"adapter.py": "# mine"})
    draft_for(*SHAPES["a size and a setter"])

    assert "You have an adapter.py already" in cli("check life.py:World").out


CANNOT_BE_PROVEN = {
    "squares only": """
        class World:
            def __init__(self, size): self.rows = [[0] * size for _ in range(size)]
            def add(self, y, x): self.rows[y][x] = 1
            def tick(self): self.rows = grids.step(self.rows)
        """,
    "a step in two halves": """
        class World:
            def __init__(self, rows): self.rows, self.later = rows, [[0] * len(r) for r in rows]
            def prepare(self): self.later = grids.step(self.rows)
            def update(self): self.rows = self.later
        """,
    "no step, but another change": """
        class World:
            def __init__(self, rows): self.rows = rows
            def flip(self): self.rows.reverse()
        """,
    "names that say one thing and a step that does another": """
        class World:
            def __init__(self, width, height): self.size, self.live = (height, width), set()
            def add(self, x, y): self.live.add((x, y))
            def tick(self):
                (across, down), live = self.size, plane.step(self.live)
                self.live = {(x, y) for x, y in live if 0 <= x < across and 0 <= y < down}
        """,
    "a __next__ that stops before the last cell has died": """
        class World:
            def __init__(self, live): self.live = set(live)
            def __next__(self):
                if not plane.step(self.live):
                    raise StopIteration
                self.live = plane.step(self.live)
        """,
    "a step that hangs": """
        class World:
            def __init__(self, rows): self.rows = rows
            def tick(self):
                while True: pass
        """,
}


@pytest.mark.parametrize("case", CANNOT_BE_PROVEN)
def test_what_cannot_be_proven_gets_a_draft_with_gaps(cli, draft_for, case):
    assert draft_for(CANNOT_BE_PROVEN[case], target="life.py:World --timeout 1") is None


def test_a_draft_with_gaps_names_next(cli, draft_for):
    draft_for(CANNOT_BE_PROVEN["a __next__ that stops before the last cell has died"])

    assert "# It has next(game)" in cli("check life.py:World").out


def test_the_methods_that_we_try_write_nothing_into_the_learners_folder(draft_for):
    source = """
        class World:
            def __init__(self, rows): self.rows = rows
            def save(self): return open("saved.txt", "w").write("cells")
            def tick(self): self.rows = grids.step(self.rows)
        """

    assert draft_for(source)
    assert not Path("saved.txt").exists()
