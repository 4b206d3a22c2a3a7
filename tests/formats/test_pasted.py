"""What people paste is read where it is plain. Otherwise the message names the real cause."""

import pytest

from gameoflife import World
from gameoflife.formats import FormatError, loads

from support.pictures import cells, grid


@pytest.mark.parametrize(
    "text",
    [
        '[".*.",\n "**."]',
        "('.*.', '**.')",
        'grid = [\n    ".*.",\n    "**.",\n]',
        '["010", "110"]',
        "```\n.*.\n**.\n```",
        "My grid\n```python\n[[0, 1, 0], [1, 1, 0]]\n```",
        "[(0, 1, 0), (1, 1, 0)]",
        "[[np.False_, np.True_, np.False_], [np.True_, np.True_, np.False_]]",
    ],
)
def test_a_grid_from_code_or_a_chat_is_read(text):
    assert loads(text) == grid(".*. **.")


def test_single_digits_in_quotes_are_still_one_row():
    assert loads('["0", "1"]') == grid(".*")


@pytest.mark.parametrize(
    "text",
    [
        "My glider\n\nx = 3, y = 3\nbo$2bo$3o!",
        "```\nx = 3, y = 3\nbo$2bo$3o!\n```",
        "x = 3, y = 3, rule = B3/S23,\nbo$2bo$3o!",
        "#P 0 0\n.*\n..*\n***",
        "#P 5 5\nbo$2bo$3o!",
    ],
)
def test_a_pattern_file_with_a_slip_is_read(text):
    assert loads(text) == World(cells(".*. ..* ***"))


def test_a_download_that_was_cut_short_is_read_with_a_warning(cli):
    text = "x = 3, y = 3\nbo$2b"

    with pytest.warns(UserWarning, match="ends in row 2 of 3, and has no !"):
        assert loads(text) == World([(0, 1)])
    assert "standard input: it may be cut short" in cli("run -", stdin=text).err


def test_position_and_generation_may_stand_on_separate_lines(cli):
    text = "#CXRLE Gen=7\n#CXRLE Pos=-3,4\nx = 1, y = 1\no!"

    assert loads(text) == World([(4, -3)])
    assert cli("play - -g 0", stdin=text).out.startswith("Generation 7,")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{(0, 1), (1, 2), (2, 0)}", "line 1: this is a list of coordinates"),
        ("live = [(0, 1), (-1, 2)]", "line 1: this is a list of coordinates"),
        ("A,B,C\n0,1,0", "line 1: this is a header row"),
        (",0,1\n0,1,0", "line 1: this is a header row"),
        ("0;1;2\n0;1;0", "line 1: this is a header row"),
        (",left,right\n0,1,0\n1,0,0", "line 1: this is a header row"),
        ("!Name: a\nOOO\n\n!Name: b\nO", "line 4: a second world starts here"),
        ('{"title": "Blinker", "cells": [[1, 1, 1]]}', "JSON object; give the list of rows alone"),
        (",1,0\n0,1,0", "line 1: '' is not a cell"),
        ('[".*.",\n ".*"]', "line 2: this row has 2 cells"),
        ("2bA$o\nx = 1, y = 1\no!", "line 2: "),
    ],
)
def test_what_is_not_plain_is_refused_for_its_real_cause(text, cause):
    with pytest.raises(FormatError, match=cause):
        loads(text)


@pytest.mark.parametrize("text", ["Block, small\n1,1\n1,1", "Block, small\nx = 2, y = 2\n2o$2o!"])
def test_a_title_with_a_comma_is_no_header_row(text):
    assert loads(text).live == cells("** **")


def test_one_world_may_have_two_names():
    assert loads("!Name: Block\n!Name: Bloc\nOO\nOO").live == cells("** **")
