"""LifeWiki's plaintext (.cells): "!" comments, then rows of . and O that may be short."""

import re
from collections.abc import Iterator

from gameoflife import World
from gameoflife.formats import grid, limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.text import Line, Text

LIVE = "Oo*"
_HEADING = "!Written by gameoflife"


def recognises(text: Text) -> bool:
    return bool(text.find("!"))


def read(text: Text) -> Contents:
    text.refuse_second(_HEADING)
    drawing = text.without("!")
    limits.check_population(drawing.count(LIVE))
    _refuse_a_second_world(text, top=drawing.without_blank_top().first_number)
    if not drawing.count("."):
        _refuse_uneven_indents(drawing)
    rows = enumerate(line for line in text if not line.text.startswith("!"))
    return Contents([(row, column) for row, line in rows for column in live_columns(line)])


def write(world: World) -> str:
    return _HEADING + "\n" + grid.draw(world, ".O")


def live_columns(line: Line) -> Iterator[int]:
    for mark in re.finditer("[^.]", line.text):
        if mark[0] not in LIVE:
            raise FormatError(f"{quote(mark[0])} is not a cell; use . and O or *", line.number)
        yield mark.start()


def _refuse_a_second_world(text: Text, top: int) -> None:
    """One name stands above the `top` of the drawing, and another below it."""
    names = [line.number for line in text if line.text.startswith("!Name:")]
    later = [number for number in names if number > top]
    if later and names[0] < top:
        raise FormatError("a second world starts here; a file holds one", later[0])


def _refuse_uneven_indents(drawing: Text) -> None:
    indent = drawing.without_blank_top().first.indent
    for line in drawing:
        if line.text and line.indent != indent:
            raise FormatError("are these spaces dead cells? Write . for them", line.number)
