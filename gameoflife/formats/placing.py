"""Moving a pattern into the boundary and size that a user asks for."""

import re

from gameoflife import (
    Boundary,
    Bounded,
    DeadEdge,
    KleinBottle,
    Mirror,
    SidewaysKleinBottle,
    Torus,
    Unbounded,
)
from gameoflife.formats import limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.frame import Frame

Size = tuple[int, int]

# The names that users choose from, wherever they are offered a boundary.
BOUNDARIES: dict[str, type[Boundary]] = {
    "dead": DeadEdge,
    "torus": Torus,
    "klein": KleinBottle,
    "sideways-klein": SidewaysKleinBottle,
    "mirror": Mirror,
    "unbounded": Unbounded,
}


def place(contents: Contents, kind: type[Boundary] | None, size: Size | None) -> Contents:
    """A size centres the pattern. Without one, it keeps its grid or gets its bounding box."""
    old = contents.boundary
    kind = kind or (DeadEdge if size and not old.finite else type(old))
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
    match = re.fullmatch(r"\s*([1-9][0-9]{0,17})\s*[xX]\s*([1-9][0-9]{0,17})\s*", text)
    if not match:
        raise FormatError(f"{quote(text)} is not a size; write ROWSxCOLUMNS, such as 20x40")
    return int(match[1]), int(match[2])
