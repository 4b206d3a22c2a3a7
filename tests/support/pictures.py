"""Worlds drawn as pictures, with * for a live cell and . for a dead one."""

from itertools import zip_longest

from gameoflife import CONWAY, Bounded, DeadEdge, World


def cells(picture, at=(0, 0)):
    """The live cells of a picture whose rows are separated by line breaks or spaces."""
    return {
        (at[0] + row, at[1] + column)
        for row, line in enumerate(picture.split())
        for column, glyph in enumerate(line)
        if glyph == "*"
    }


def grid(picture, kind=DeadEdge, rule=CONWAY):
    """A finite world as large as its picture."""
    lines = picture.split()
    return World(cells(picture), kind(rows=len(lines), columns=len(lines[0])), rule)


def before_and_after(picture, kind):
    """The two worlds of a picture in which each line is a row before, "->", and that row after."""
    words = picture.split()
    return grid(" ".join(words[0::3]), kind), grid(" ".join(words[2::3]), kind)


def after(generations, world):
    """The world after so many steps of the model."""
    for _ in range(generations):
        world = world.step()
    return world


def side_by_side(actual, expected):
    """The lines of a failure message that draws two worlds."""
    rows, columns = _extent(actual, expected)
    left, right = (
        [title, repr(world.boundary), str(world.rule), *_draw(world, rows, columns)]
        for title, world in [("actual", actual), ("expected", expected)]
    )
    width = max(map(len, left))
    return [f"{a:{width}}   {b}" for a, b in zip_longest(left, right)]


def _extent(*worlds):
    """The rows and columns that hold all of the worlds, or the first 60 of each."""
    places = [place for world in worlds for place in world.live]
    for world in worlds:
        if isinstance(world.boundary, Bounded):
            places += [(0, 0), (world.boundary.rows - 1, world.boundary.columns - 1)]
    rows, columns = zip(*places or [(0, 0)], strict=True)
    return range(min(rows), max(rows) + 1)[:60], range(min(columns), max(columns) + 1)[:60]


def _draw(world, rows, columns):
    return ["".join(".*"[(row, column) in world.live] for column in columns) for row in rows]
