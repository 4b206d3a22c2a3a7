"""Grids that show every cell: as nested lists, and as the lines of a text."""

import re
from collections.abc import Callable, Iterable

from gameoflife import DeadEdge, World
from gameoflife.formats import limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.frame import Frame
from gameoflife.formats.text import Line, Text

# Turns a line into a string of 0 and 1.
RowReader = Callable[[Line], str]


def from_rows(rows: Iterable[Iterable[object]]) -> World:
    """A world with dead edges, as large as the rows."""
    try:
        grid = [list(row) for row in rows]
    except TypeError:
        raise FormatError("expected a sequence of rows, each a sequence of 0 and 1") from None
    if not any(grid):
        raise FormatError("there are no cells")
    live, width = [], len(grid[0])
    for row, cells in enumerate(grid):
        if len(cells) != width:
            raise FormatError(f"row {row} is {len(cells)} wide, but row 0 is {width}")
        for column, cell in enumerate(cells):
            if cell not in (0, 1):
                raise FormatError(f"row {row}, column {column} is {quote(repr(cell))}, not 0 or 1")
            if cell:
                live.append((row, column))
    return World(live, DeadEdge(rows=len(grid), columns=width))


def to_rows(world: World) -> list[list[int]]:
    """A finite world's grid, or an unbounded one's bounding box."""
    frame = Frame.of(world)
    limits.check_grid(frame.rows, frame.columns)
    return frame.fill(world.live, 0, 1)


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
    """A grid with dead edges. The height comes first, so that a huge grid is refused at once."""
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
    """For a grid with no dead cell. Uneven spaces, or gaps, were meant as dead cells."""
    first, spacing = text.first, _spacing(text.first)
    has_gap = re.search(r"\s\s", first.text)
    has_tabs_on_both_sides = first.indent and "\t\n" in text.string
    for line in text:
        if has_gap or has_tabs_on_both_sides or _spacing(line) != spacing:
            raise FormatError("are these spaces dead cells? Write . or 0 for them", line.number)


def _spacing(line: Line) -> tuple[int, str]:
    return line.indent, re.sub(r"\S+", "*", line.text)
