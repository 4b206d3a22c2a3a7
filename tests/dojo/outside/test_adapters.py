"""What we cannot call gets the draft of an adapter. The learner says how to call it."""

import json
from pathlib import Path
from textwrap import dedent

import pytest

from support.solutions import LOOPS, write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]

# Its step has two halves, and either could be taken for the whole.
WORLD = f"""{LOOPS}
class World:
    def __init__(self, rows, title=""): self.rows, self._later = rows, None
    def next_rows(self): self._later = step(self.rows)
    def update(self): self.rows = self._later
    def go(self): self.next_rows(); self.update()
"""


def filled(draft, *gaps):
    return draft.replace("...", "{}").format(*gaps)


@pytest.fixture
def draft_for(cli):
    def draft(source, name="World"):
        write_files({"life.py": source})
        data = json.loads(cli(f"check life.py:{name} --json").out)
        assert data["verdict"] == "no answer"
        return data["adapter"]

    return draft


@pytest.fixture
def report_by(cli):
    def report(adapter):
        write_files({"adapter.py": adapter})
        return cli("check adapter.py:adapter").out

    return report


def test_a_draft_lists_the_constructor_and_the_methods_and_has_three_gaps(cli):
    write_files({"life.py": WORLD})

    out = cli("check life.py:World").out

    assert "No grid was tried" in out
    assert not Path("adapter.py").exists()
    assert out.partition("Then run: gameoflife check adapter.py:adapter\n\n")[2] == dedent("""\
        from life import World

        # World(rows, title) has:
        #     go()
        #     next_rows()
        #     update()

        def adapter(grid):
            # If your world has no edge, take and give a set of (row, column) pairs.
            game = ...  # Make a World with the cells of grid. You may add lines.
            while True:
                ...  # Make one step. If that returns a new World, keep it in game.
                yield ...  # The cells of game, as rows of 0 and 1.
        """)


@pytest.mark.parametrize(("step", "verdict"), [("go", "Right"), ("next_rows", "Wrong")])
def test_the_method_that_the_learner_names_is_the_one_judged(draft_for, report_by, step, verdict):
    adapter = filled(draft_for(WORLD), "World(grid)", f"game.{step}()", "game.rows")

    assert report_by(adapter).startswith(verdict)


def test_with_one_gap_left_there_is_no_verdict(draft_for, report_by):
    adapter = filled(draft_for(WORLD), "World(grid)", "...", "game.rows")

    assert report_by(adapter).startswith("No answer: adapter.py:adapter is a draft, with a gap")


def test_a_method_that_takes_no_world_gets_the_draft_of_its_class(draft_for):
    assert draft_for(WORLD, "World.go") == draft_for(WORLD)


def test_the_other_classes_are_listed_too(draft_for):
    draft = draft_for(f"class State:\n    def flip(self): ...\n{WORLD}")

    assert "from life import World, State" in draft
    assert "# State() has:\n#     flip()" in draft


def test_no_method_of_the_class_is_run(draft_for, tmp_path_factory):
    trace = tmp_path_factory.mktemp("outside") / "trace"

    draft_for(WORLD.replace("self.rows, self._later = rows, None", f"open({str(trace)!r}, 'w')"))

    assert not trace.exists()


def test_nobody_is_told_to_save_over_their_own_adapter(check):
    write_files({"adapter.py": "# mine"})

    assert "You have an adapter.py already" in check(WORLD, name="World")
