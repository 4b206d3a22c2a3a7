"""The dojo kata's text: an optional "Generation N:", then "ROWS COLUMNS", then the rows."""

import re

from gameoflife import DeadEdge, World
from gameoflife.formats import limits, matrix, picture
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError
from gameoflife.formats.frame import Frame
from gameoflife.formats.pasted import skip_titles
from gameoflife.formats.text import Text

_SIZE = re.compile(r"([0-9]+)[ \t]+([0-9]+)")
_GENERATION = re.compile(r"(?im)^[ \t]*generation[: ]+([0-9]+)[: \t]*$")


def recognises(text: Text) -> bool:
    """A size line that could be a row of a matrix, "1 1", is one unless a picture follows."""
    body = skip_titles(text)
    size = _SIZE.fullmatch(body.first.text)
    if size and set(size.groups()) <= {"0", "1"}:
        rows = body.after_first_line()
        return bool(rows.string) and not matrix.recognises(rows)
    return bool(size)


def read(text: Text) -> Contents:
    body = skip_titles(text)
    first, rows = body.first, body.after_first_line()
    size = _SIZE.fullmatch(first.text)
    if not size:
        raise FormatError("expected the size, ROWS COLUMNS", first.number)
    top = Text(text.string.removesuffix(body.string) + first.text, text.first_number)
    limits.check_digits(top.string, top.first_number)
    height, width = map(int, size.groups())
    limits.check_grid(height, width, first.number)
    if not rows.string:
        raise FormatError("no rows follow the size", first.number)

    contents = matrix.read(rows) if matrix.recognises(rows) else picture.read(rows)
    found = contents.boundary
    assert isinstance(found, DeadEdge)
    if (found.rows, found.columns) != (height, width):
        actual = f"the grid is {found.rows}x{found.columns}"
        raise FormatError(f"the size is given as {height}x{width}, but {actual}", first.number)
    generation = _GENERATION.search(top.string)
    return contents._replace(generation=int(generation[1]) if generation else None)


def write(world: World) -> str:
    frame = Frame.of(world)
    return f"{frame.rows} {frame.columns}\n{picture.write(world)}"


def heading(generation: int) -> str:
    return f"Generation {generation}:\n"
