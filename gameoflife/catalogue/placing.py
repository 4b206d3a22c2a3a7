"""Moving a pattern into the boundary and size that a user asks for."""

import re

from gameoflife import Boundary, Bounded, DeadEdge
from gameoflife.formats import limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.frame import Frame

Size = tuple[int, int]  # rows and columns


def place(contents: Contents, kind: type[Boundary] | None, size: Size | None) -> Contents:
    """With a size, the pattern is centred. Without one, it keeps its grid or gets a tight one."""
    old = contents.boundary
    if kind is None:
        kind = DeadEdge if size and not old.finite else type(old)
    if not issubclass(kind, Bounded):
        if size:
            raise FormatError("the unbounded plane has no size; choose a finite boundary")
        return contents._replace(boundary=kind())
    if isinstance(old, Bounded) and not size:
        return contents._replace(boundary=kind(rows=old.rows, columns=old.columns))

    box = Frame.around(contents.live)
    rows, columns = size or (box.rows, box.columns)
    limits.check_grid(rows, columns)
    if box.rows > rows or box.columns > columns:
        cause = f"the pattern is {box.rows}x{box.columns} and does not fit in {rows}x{columns}"
        raise FormatError(cause)
    live = box.resized(rows, columns).crop(contents.live)
    return contents._replace(live=live, boundary=kind(rows=rows, columns=columns))


def read_size(text: str) -> Size:
    match = re.fullmatch(r"\s*([1-9][0-9]{0,17})\s*[xX*\u00d7]\s*([1-9][0-9]{0,17})\s*", text)
    if not match:
        raise FormatError(f"{quote(text)} is not a size; write ROWSxCOLUMNS, such as 20x40")
    return int(match[1]), int(match[2])
