"""Rows of . and *, or of the other glyphs that people draw with."""

import re

from gameoflife import World
from gameoflife.formats import grid, limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.pasted import skip_titles
from gameoflife.formats.text import Line, Text

_LIVE, _DEAD = "*#OoXx", ".-_"
_BITS = str.maketrans(_LIVE + _DEAD, "1" * len(_LIVE) + "0" * len(_DEAD), " \t")
_STRAY = re.compile(f"[^{re.escape(_LIVE + _DEAD)} \t]")


def recognises(text: Text) -> bool:
    """Any text that no other format recognises. A picture's messages explain its faults best."""
    return True


def read(text: Text) -> Contents:
    rows = skip_titles(text)
    limits.check_population(rows.count(_LIVE))
    contents = grid.read_lines(rows, _read_row)
    used = "".join(glyph for glyph in _LIVE if glyph in rows.string)
    if len(used) > 1 and not rows.count(_DEAD):
        raise FormatError(f"which of {quote(used)} is dead? Write . for it", rows.first_number)
    is_under_a_title = rows.first_number > text.first_number
    if is_under_a_title and set(rows.first.text) <= set("-_") and "." in rows.string:
        raise FormatError("is this a row, or an underline? Write a row in dots", rows.first_number)
    return contents


def write(world: World) -> str:
    return grid.draw(world, ".*")


def _read_row(line: Line) -> str:
    if stray := _STRAY.search(line.text):
        raise FormatError(f"{quote(stray[0])} is not a cell; use . and *", line.number)
    if re.search(r"\s", line.text) and re.search(r"\S\S", line.text):
        raise FormatError("there are spaces between only some of the cells", line.number)
    return line.text.translate(_BITS)
