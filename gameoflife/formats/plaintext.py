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
    text.refuse_second("!Name:")
    drawing = text.without("!")
    limits.check_population(drawing.count(LIVE))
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


def _refuse_uneven_indents(drawing: Text) -> None:
    indent = drawing.without_blank_top().first.indent
    for line in drawing:
        if line.text and line.indent != indent:
            raise FormatError("are these spaces dead cells? Write . for them", line.number)
