"""Replays the page that leads from four copies of the step to one."""

from itertools import accumulate

import pytest

from gameoflife import KleinBottle, World
from gameoflife.dojo.exercises.edits import apply_edits
from gameoflife.formats import from_rows, to_rows

from support.commands import in_one_line
from support.documents import DOCS, blocks, lines_added, module_from, sections
from support.oracle import every_board, next_rows, pad_by_repeating, pad_by_wrapping
from support.solutions import write_files


def moves():
    """The last one ends with "Do the same for Torus and for Mirror"."""
    written = sections("four-copies.md")
    the_same = written[-1][written[-1].index("In `life.py`, change") :]
    return [*written, the_same.replace("DeadEdge", "Torus"), the_same.replace("DeadEdge", "Mirror")]


def after(life, move):
    return apply_edits(move, {"life.py": life})["life.py"]


VERSIONS = list(accumulate(moves(), after, initial=(DOCS / "four_copies.py").read_text("utf-8")))


@pytest.mark.parametrize("number", range(len(VERSIONS)))
def test_all_four_parts_are_right_after_each_move(number):
    life, twisted = module_from(VERSIONS[number]), KleinBottle(rows=2, columns=3)

    for rows in every_board(2, 3):
        assert life.next_generation(rows) == next_rows(rows)
        assert life.next_on_torus(rows) == next_rows(rows, pad_by_wrapping)
        assert life.next_in_mirror(rows) == next_rows(rows, pad_by_repeating)
        assert life.next_with(rows, twisted) == to_rows(World(from_rows(rows).live, twisted).step())


@pytest.mark.parametrize("number", range(1, len(VERSIONS)))
def test_each_move_is_small(number):
    assert 0 < lines_added(VERSIONS[number - 1], VERSIONS[number]) <= 15


@pytest.mark.slow
@pytest.mark.usefixtures("few_grids")
def test_the_customer_hints_at_the_first_move(cli):
    write_files({"life.py": VERSIONS[0]})

    out = in_one_line(cli("next"))

    assert "Take the two loops that are most alike" in out
    assert "let next_generation first find a place" in out


@pytest.mark.slow
def test_after_move_7_the_customer_says_what_the_page_shows(cli):
    write_files({"life.py": VERSIONS[7]})

    assert blocks("four-copies.md", "text")[0].strip() in in_one_line(cli("next"))
