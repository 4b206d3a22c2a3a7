"""Grids that are chosen for their rim. Random ones would miss about half of a corner's states."""

from collections.abc import Iterator
from itertools import chain, product

from gameoflife import Cell, Neighbourhood, Position, World
from gameoflife.dojo.check.questions.pictures import Rows
from gameoflife.formats.frame import Frame


def tilings(rows: int, columns: int) -> Iterator[Rows]:
    """For a fixed size: a 3x3 tile, repeated. The 512 tiles show each cell every state.

    A tile is left out if the earlier ones have shown all that it would.
    """
    ys = {*range(min(rows, 4)), rows - 1}  # Further cells only repeat what these see.
    xs = {*range(min(columns, 4)), columns - 1}
    shown: set[object] = set()
    for tile in product([0, 1], repeat=9):
        states = set()
        for y, x in product(ys, xs):
            window = product(
                range(max(y - 1, 0), min(y + 2, rows)), range(max(x - 1, 0), min(x + 2, columns))
            )
            sides = _sides(y, x, rows, columns)
            states.add((sides, *(tile[j % 3 * 3 + i % 3] for j, i in window)))
        if not states <= shown:
            shown |= states
            yield [[tile[y % 3 * 3 + x % 3] for x in range(columns)] for y in range(rows)]


def across_joins(worlds: list[World], spares: Iterator[World]) -> list[World]:
    """Spares, until each look across a join has decided a cell's fate, if the rule allows."""
    first = next(spares)
    missing = {look for look, _ in _looks_across_joins(first)}
    more = []
    for world in chain(worlds, [first], spares):
        if not missing:
            break
        decided = {look for look, decides in _looks_across_joins(world) if decides}
        if decided & missing and world not in worlds:
            more.append(world)
        missing -= decided
    return more


def _looks_across_joins(world: World) -> Iterator[tuple[object, bool]]:
    """Each direction in which a corner or an edge sees across a join, and whether that matters."""
    grid, verdict = world.boundary, world.rule.next_cell
    _, _, rows, columns = Frame.of(world)
    for row, column in grid.places(world.live):
        sides = _sides(row, column, rows, columns)
        if min(rows, columns) < 3 or not any(sides):
            continue
        seen = world.neighbourhood((row, column))
        for direction, beyond in enumerate(Position(row, column).neighbours()):
            if beyond not in grid and grid.resolve(beyond):
                others = list(seen.neighbours)
                others[direction] = Cell(not others[direction])
                matters = verdict(Neighbourhood(seen.centre, others)) != verdict(seen)
                yield (sides, direction), matters


def _sides(row: int, column: int, rows: int, columns: int) -> tuple[bool, ...]:
    """Whether a cell touches the top, the bottom, the left and the right."""
    return row == 0, row == rows - 1, column == 0, column == columns - 1
