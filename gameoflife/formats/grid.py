"""What the formats that show every cell have in common."""

import re
from collections.abc import Callable, Iterable

from gameoflife import DeadEdge, World
from gameoflife.formats import limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError
from gameoflife.formats.rows import to_rows
from gameoflife.formats.text import Line, Text

# Turns a line into a string of 0 and 1.
RowReader = Callable[[Line], str]


def read_lines(text: Text, read_row: RowReader) -> Contents:
    """A grid with a row on each line."""
    if not text.string:
        raise FormatError("there are no cells, only words")
    height = text.count("\n") + 1
    contents = read_rows(text, height, read_row)
    if len(contents.live) == height * len(read_row(text.first)):
        _refuse_spaces_as_dead_cells(text)
    return contents


def read_rows(lines: Iterable[Line], height: int, read_row: RowReader) -> Contents:
    """A grid with dead edges. Its height is told first, so that a vast one is refused at once."""
    live: list[tuple[int, int]] = []
    width = 0
    for row, line in enumerate(lines):
        if not line.text:
            cause = "a blank line inside the grid: remove it, or write out its dead cells"
            raise FormatError(cause, line.number)
        bits = read_row(line)
        if not width:
            width = len(bits)
            limits.check_grid(height, width)
        if len(bits) != width:
            cause = f"this row has {len(bits)} cells, but the first has {width}"
            raise FormatError(cause, line.number)
        live.extend((row, one.start()) for one in re.finditer("1", bits))
    return Contents(live, DeadEdge(rows=height, columns=width))


def draw(world: World, glyphs: str, between: str = "") -> str:
    """A line for each row, in the glyphs for dead and alive."""
    return "".join(between.join([glyphs[bit] for bit in row]) + "\n" for row in to_rows(world))


def _refuse_spaces_as_dead_cells(text: Text) -> None:
    """Where all cells really are alive, all rows look the same, and have no room for more."""
    first = text.first
    has_gaps = re.search(r"\s\s", first.text) or (first.indent and "\t\n" in text.string)
    for line in text:
        if has_gaps or (line.indent, line.text) != (first.indent, first.text):
            raise FormatError("are these spaces dead cells? Write . or 0 for them", line.number)
