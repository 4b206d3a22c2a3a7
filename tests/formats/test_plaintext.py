import pytest

from gameoflife import World
from gameoflife.formats import FormatError, dumps, loads

from support.pictures import cells, grid


def test_comments_mark_a_text_as_cells_on_the_plane():
    assert loads("!Name: Mine\n.O.\n*.O") == World(cells(".*. *.*"))
    assert loads(".o.\n.o.\n!A comment below") == World(cells(".*. .*."))


def test_without_comments_it_looks_like_a_picture_unless_told():
    assert loads(".O\nO.") == grid(".* *.")
    assert loads(".O\nO.", "cells") == World(cells(".* *."))


def test_rows_may_be_short():
    assert loads("!\nO\n..O") == World(cells("*.. ..*"))


def test_a_blank_line_is_an_empty_row_even_straight_after_the_comments():
    assert loads("!\n\nO\n\nO") == World(cells(". * . *"))


def test_a_comment_may_look_like_rle():
    assert loads("!x = 3, y = 1\n!3o$!\nO") == World([(0, 0)])


def test_cells_are_written_under_a_comment_so_that_they_are_recognised():
    assert dumps(World(cells(".* *.")), "cells") == "!Written by gameoflife\n.O\nO.\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [("!\nO\n.A", "line 3: 'A' is not a cell"), ("!\n O\nOO", "line 3: are these spaces dead")],
)
def test_broken_cells_are_refused_with_their_line(text, message):
    with pytest.raises(FormatError, match=message):
        loads(text)


def test_a_comment_that_mentions_our_heading_starts_no_second_world():
    assert loads("!See !Written by gameoflife\n!Written by gameoflife\nO") == World([(0, 0)])
