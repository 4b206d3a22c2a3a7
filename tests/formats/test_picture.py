import pytest

from gameoflife import World
from gameoflife.formats import FormatError, dumps, loads

from support.pictures import grid


def test_a_picture_is_a_grid_with_dead_edges():
    assert loads(".*.\n*..\n") == grid(".*. *..")


def test_a_picture_is_written_in_dots_and_stars():
    assert dumps(grid(".*. *.."), "picture") == ".*.\n*..\n"


def test_an_empty_plane_is_one_dead_cell():
    assert dumps(World([]), "picture") == ".\n"


@pytest.mark.parametrize("dead", ".-_")
@pytest.mark.parametrize("live", "*#OoXx")
def test_people_draw_with_other_glyphs(live, dead):
    assert loads(f"{live}{dead}{live}\n{dead}{live}{live}") == grid("*.* .**")


def test_there_may_be_spaces_between_the_cells():
    assert loads(". * .\n* . .") == grid(".*. *..")


@pytest.mark.parametrize(
    "title",
    ["Glider", "Box", "# my world", "--- Round 2 ---", "Generation 1:", "Planeur élégant\nBy me\n"],
)
def test_a_title_may_stand_above(title):
    assert loads(f"{title}\n.o.\no..") == grid(".*. *..")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("...\n..\n...", "line 2: this row has 2 cells, but the first has 3"),
        ("...\n.?.", r"line 2: '\?' is not a cell"),
        ("..\n\n**", "line 2: a blank line inside the grid"),
        ("...\nThe end", "line 2: 'T' is not a cell"),
        ("Only a title", "no cells"),
    ],
)
def test_a_broken_picture_is_refused_with_its_line(text, message):
    with pytest.raises(FormatError, match=message):
        loads(text)


@pytest.mark.parametrize("first_row", [".a.", "a..", ".ab", "OaO", "@@@", "AAA"])
def test_a_mistyped_first_row_is_not_taken_for_a_title(first_row):
    with pytest.raises(FormatError, match=r"line 1: .* is not a cell"):
        loads(f"{first_row}\n...")


@pytest.mark.parametrize("text", ["  *\n *\n*", "** *", "* *\n**"])
def test_spaces_that_may_be_dead_cells_are_not_guessed_at(text):
    with pytest.raises(FormatError, match=r"line [12]: .*spaces"):
        loads(text)


@pytest.mark.parametrize("text", ["OXO\nOXO", "XO\nOX", "X O\nO X"])
def test_a_picture_in_two_live_glyphs_and_no_dead_one_is_not_guessed_at(text):
    with pytest.raises(FormatError, match="line 1: which of 'OX' is dead"):
        loads(text)


def test_quoted_text_is_harmless_on_a_terminal():
    with pytest.raises(FormatError) as refusal:
        loads("..\n\x1b[2J")

    assert str(refusal.value).isprintable()
