"""Which part of a world to show."""

from gameoflife import Bounded, World
from gameoflife.formats.frame import Frame


def follow(world: World, rows: int, columns: int, old: Frame | None = None) -> Frame:
    """A frame that keeps life in sight. It moves seldom, or a glider would seem to stand still."""
    box = Frame.around(world.live)
    fits = box.rows <= rows - 2 and box.columns <= columns - 2
    if old and within(world, old.resized(rows, columns)) == old:
        in_sight = len(old.resized(old.rows - 2, old.columns - 2).crop(world.live))
        if in_sight == world.population or (in_sight and not fits):
            return old
    frame = box.resized(rows, columns)
    if world.live and not frame.crop(world.live):
        middle_cell = sorted(world.live)[world.population // 2]
        frame = Frame.around([middle_cell]).resized(rows, columns)
    return within(world, frame)


def within(world: World, frame: Frame) -> Frame:
    """The frame, moved and cut so that it shows nothing beyond a finite grid."""
    grid = world.boundary
    if not isinstance(grid, Bounded):
        return frame
    rows, columns = min(frame.rows, grid.rows), min(frame.columns, grid.columns)
    top = max(0, min(frame.top, grid.rows - rows))
    left = max(0, min(frame.left, grid.columns - columns))
    return Frame(top, left, rows, columns)
