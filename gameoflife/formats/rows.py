"""Nested sequences of 0 and 1, such as lists or a NumPy array."""

from collections.abc import Iterable

from gameoflife import DeadEdge, World
from gameoflife.formats import limits
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.frame import Frame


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
    rows = [[0] * frame.columns for _ in range(frame.rows)]
    for row, column in frame.crop(world.live):
        rows[row][column] = 1
    return rows
