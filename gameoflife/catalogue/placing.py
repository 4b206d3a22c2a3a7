"""Moving a pattern into the boundary and size that a user asks for."""

import re

from gameoflife import CONWAY, Boundary, Bounded, DeadEdge, Unbounded, World
from gameoflife.catalogue.boundaries import title_of
from gameoflife.formats import limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.frame import Frame

Size = tuple[int, int]  # rows and columns

DEFAULT_SIZE = (24, 40)  # for the page, when a world brings no size of its own
_ROOM = 8  # spare rows and columns


def place(contents: Contents, kind: type[Boundary] | None, size: Size | None) -> Contents:
    """With a size, the pattern is centred. Without one, it keeps its grid or gets a tight one."""
    old = contents.boundary
    if kind is None:
        kind = DeadEdge if size and not isinstance(old, Bounded) else type(old)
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


def refit(world: World, kind: type[Boundary], size: Size | None, centre: bool = False) -> World:
    """Cells keep their row and column. But a pattern is centred if that saves it from a cut."""
    contents = Contents(world.live, rule=world.rule)
    if size is None or not issubclass(kind, Bounded):
        return place(contents, kind, size).world()
    limits.check_grid(*size)
    inside = Frame(0, 0, *size).crop(world.live)
    if (centre or len(inside) < world.population) and _fits(world, size):
        return place(contents, kind, size).world()
    inside = inside or Frame.around(world.live).resized(*size).crop(world.live)
    return World(inside, kind(rows=size[0], columns=size[1]), world.rule)


def refit_whole(
    world: World, kind: type[Boundary], size: Size | None, centre: bool = False
) -> World:
    """Like `refit`, but no cell is cut off: a size that is too small gives way to a larger one."""
    if size and not _fits(world, size):
        size = size_of(world) or room_for(world)
    return refit(world, kind, size, centre)


def left_out(opened: World, world: World) -> str:
    """Most files name neither a boundary nor a rule. Then nothing is left out."""
    kind = type(opened.boundary)
    lost = []
    if kind not in (Unbounded, DeadEdge, type(world.boundary)):
        lost.append(title_of(kind))
    if opened.rule not in (CONWAY, world.rule):
        lost.append(f"rule {opened.rule}")
    return f"the cells were opened without the file's {' and '.join(lost)}" if lost else ""


def size_of(world: World) -> Size | None:
    grid = world.boundary
    return (grid.rows, grid.columns) if isinstance(grid, Bounded) else None


def room_for(world: World, preferred: Size | None = None) -> Size:
    """A size of grid for a pattern that comes from the plane."""
    if preferred and _fits(world, preferred):
        return preferred
    box = Frame.around(world.live)
    return max(DEFAULT_SIZE[0], box.rows + _ROOM), max(DEFAULT_SIZE[1], box.columns + _ROOM)


def _fits(world: World, size: Size) -> bool:
    box = Frame.around(world.live)
    return box.rows <= size[0] and box.columns <= size[1]


def read_size(text: str) -> Size:
    match = re.fullmatch(r"\s*([1-9][0-9]{0,17})\s*[xX*\u00d7]\s*([1-9][0-9]{0,17})\s*", text)
    if not match:
        raise FormatError(f"{quote(text)} is not a size; write ROWSxCOLUMNS, such as 20x40")
    return int(match[1]), int(match[2])


def write_size(size: Size) -> str:
    rows, columns = size
    return f"{rows}x{columns}"
