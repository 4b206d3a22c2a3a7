"""What holds whichever format a text is in."""

import gc

import pytest

from gameoflife import World
from gameoflife.formats import FormatError, dumps, loads

from support.pictures import cells, grid
from support.samples import SAMPLES

SAVED = {
    "as-it-is": lambda text: text.encode(),
    "with-a-bom": lambda text: text.encode("utf-8-sig"),
    "by-powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "as-latin-1": lambda text: text.encode("latin-1"),
    "with-crlf": lambda text: text.replace("\n", "\r\n"),
    "with-cr": lambda text: text.replace("\n", "\r"),
    "without-a-final-newline": lambda text: text.rstrip(),
    "with-trailing-spaces": lambda text: text.replace("\n", " \t\n"),
    "among-blank-lines": lambda text: f"\n \n{text}\n\n",
    "indented": lambda text: "    " + text.replace("\n", "\n    "),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("sample", SAMPLES)
def test_however_a_file_was_saved_it_gives_the_same_world(sample, saved):
    on_the_plane = sample in {"rle", "cells", "life105", "life106"}
    expected = World(cells(".*. ..* ***")) if on_the_plane else grid(".*. ..* ***")

    assert loads(SAVED[saved](SAMPLES[sample])) == expected


@pytest.mark.parametrize(
    ("text", "after_one_step"),
    [
        (".O.\r\n.O.\r\n.O.", grid("... *** ...")),
        ("...*\n..**\n....", grid("..** ..** ....")),
        (".***.\n.....\n.....\n.....", grid("..*.. ..*.. ..... .....")),
        ("*\n*\n*\n*\n.", grid(". * * . .")),
        ("x = 2, y = 1, rule = B2/S\n2o!", World([(-1, 0), (-1, 1), (1, 0), (1, 1)])),
        ("x = 0, y = 0, rule = B0/S:T3\n!", grid("*** *** ***")),
        ("#Life 1.06\n10 -4\n11 -4\n12 -4", World([(-5, 11), (-4, 11), (-3, 11)])),
    ],
)
def test_small_inputs_that_broke_other_programs_step_rightly(text, after_one_step):
    assert loads(text).step().live == after_one_step.live


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("[M2] (golly 3.3)\n#R B3/S23\n*$", "macrocell"),
        ("#MCell 4.20", "MCell"),
        ("<html>", "web page"),
    ],
)
def test_formats_that_we_do_not_read_are_refused_by_name(text, name):
    with pytest.raises(FormatError, match=name):
        loads(text)


def test_an_unknown_format_is_refused_with_the_known_ones():
    with pytest.raises(FormatError, match="unknown format 'gif'; choose from cells, kata"):
        dumps(World([]), "gif")


@pytest.mark.parametrize(
    "first_line",
    [
        ".*.  # top",
        ". * . <- top",
        "010 top row",
        "Blinker: .*.",
        "Flase,True,False",
        "rule = B36/S23",
    ],
)
def test_a_line_that_says_more_than_a_title_is_not_dropped_as_one(first_line):
    with pytest.raises(FormatError, match="line 1: "):
        loads(f"{first_line}\n.*.\n.*.")


def test_a_titles_underline_is_not_taken_for_a_dead_row():
    with pytest.raises(FormatError, match="line 2: is this a row, or an underline"):
        loads("Blinker\n---\n.*.\n.*.")


@pytest.mark.parametrize("row", ["1\t\t1", "\t1\t", "x\t\tx", "*  *"])
def test_a_spreadsheets_empty_cells_are_not_squeezed_out(row):
    with pytest.raises(FormatError, match="line 1: are these spaces dead cells"):
        loads(f"{row}\n{row}\n")


@pytest.mark.parametrize("format", ["kata", "picture", "matrix", "cells", "life106"])
def test_several_generations_in_one_file_are_not_merged(cli, format):
    with pytest.raises(FormatError):
        loads(cli(f"run glider --every --to {format}").out)


def test_the_garbage_collector_runs_again_even_after_a_refusal():
    with pytest.raises(FormatError):
        loads("x = 1, y = 1, rule = B0/S\no!")

    assert gc.isenabled()
