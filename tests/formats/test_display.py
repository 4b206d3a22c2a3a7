import pytest

from gameoflife import World
from gameoflife.formats import dumps, show

from support.pictures import cells, grid


def test_a_world_is_shown_as_a_picture_in_a_repl_and_by_print():
    shown = show(grid(".*. *.."))

    assert repr(shown) == str(shown) == ".*.\n*.."


def test_generations_stand_side_by_side_in_one_frame():
    assert repr(show(World(cells("***")), generations=2)).splitlines() == [
        "...   .*.   ...",
        "***   .*.   ***",
        "...   .*.   ...",
    ]


def test_a_strip_that_is_too_wide_goes_on_below():
    row = "." * 30

    assert repr(show(grid(row), generations=2)) == f"{row}   {row}\n\n{row}"


def test_a_notebook_gets_a_drawing():
    assert show(grid(".*."))._repr_svg_() == dumps(grid(".*."), "svg")
    assert show(grid(".*."), generations=3)._repr_svg_().count("<g ") == 4


def test_a_negative_number_of_generations_is_refused():
    with pytest.raises(ValueError, match="generations must be 0 or more, not -1"):
        show(World([]), -1)
