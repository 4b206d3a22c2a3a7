"""The learner's side of a check, run here in our own process."""

import sys
from types import SimpleNamespace

import pytest

from gameoflife.dojo.process.worker import Worker

SOURCE = """\
class Game:
    def __init__(self, size: int, wrap=False): self.cells, self._spare = [], []
    @property
    def live(self): ...
    def plant(self, y, x): ...

def flip(grid): return grid[::-1]
def flip_in_place(grid): grid.reverse()
def flips(grid): yield from [grid[::-1], grid]
def as_dictionary(grid): return {(0, 1): True, (5, 5): False}
def crash(grid): return grid[9]
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    def load(name):
        file = tmp_path / "mine.py"
        file.write_text(SOURCE, "utf-8")
        worker = Worker(str(file), str(tmp_path), "mine", name)
        return SimpleNamespace(worker=worker, about=worker.load())

    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(sys, "argv", [])
    monkeypatch.setitem(sys.modules, "mine", None)
    return load


def test_it_describes_what_there_is_to_call(load):
    about = load("flip").about

    assert (about["found"], about["parameters"]) == (True, [("grid", "", False)])
    assert about["classes"]["Game"] == {
        "parameters": [("size", "int", False), ("wrap", "", True)],
        "methods": {"plant": ["y", "x"]},
        "is_an_enum": False,
    }


@pytest.mark.parametrize(
    ("name", "style"), [("flip", "returns"), ("flip_in_place", "changes"), ("flips", "yields")]
)
def test_it_goes_on_from_one_generation_to_the_next(load, name, style):
    worker = load(name).worker

    first, second = worker.start("[[0], [1]]", "", name), worker.next()

    assert (first["style"], first["data"], second["data"]) == (style, [[1], [0]], [[0], [1]])


def test_a_dictionary_of_cells_stands_for_its_live_ones(load):
    assert load("as_dictionary").worker.start("set()", "", "as_dictionary")["data"] == {
        "set": [[0, 1]]
    }


def test_a_crash_is_given_with_the_learners_line(load):
    worker = load("crash").worker

    assert worker.answer("start", "[]", "", "crash") == {
        "message": "list index out of range",
        "where": "mine.py, line 11: def crash(grid): return grid[9]",
        "error": "IndexError",
    }
