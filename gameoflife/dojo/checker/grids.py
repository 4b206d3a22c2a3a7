"""Choosing grids. Each run may cost a second, so each grid has to earn its place."""

from collections.abc import Iterator
from itertools import chain, product
from random import Random

from gameoflife import Cell, Neighbourhood, Position
from gameoflife.dojo.checker.yardstick import Grid, Yardstick, as_grid

SINGLE_CELLS: list[Grid] = [((1,),), ((0,),)]


def survey(yardstick: Yardstick) -> list[Grid]:
    """All that a right solution is tried on. Small grids come first, as they are easy to read."""
    oblongs = [soup(3, 5), soup(5, 3)]
    # Every state of three cells in a row, between every state of the two ends.
    lines = [(*end, 0, 0, 0, 1, 0, 1, 1, 1, 0, 0, *end) for end in product([0, 1], repeat=2)]
    thin = [(line,) for line in lines] + [as_grid(zip(line)) for line in lines]
    sheets = [sheet(number, *((4, 8) if number % 2 else (8, 4))) for number in range(16)]
    grids = [*small_squares(), *oblongs, *thin, *SINGLE_CELLS, *sheets]
    return grids + list(_across_joins(grids, yardstick))


def small_squares() -> list[Grid]:
    return [soup(3, 3), soup(4, 4), soup(3, 3, density=1), soup(3, 3, density=0), soup(2, 2, 0.8)]


def soup(rows: int, columns: int, density: float = 0.5, seed: int = 0) -> Grid:
    chance = Random(f"{rows} {columns} {density} {seed}")
    return as_grid([int(chance.random() < density) for _ in range(columns)] for _ in range(rows))


def sheet(number: int, down: int, across: int) -> Grid:
    """One of 16 grids that between them hold every state of the interior, each edge and corner.

    It is a patchwork: so many 3x3 patches down and across, in a rim of patches two cells deep.
    Each patch shows a counter in binary. A sheet has 32 or more inner patches and 4 or more along
    each side, and 16 sheets take the counters through all 512, 64 and 16 states.
    """
    heights, widths = [2, *[3] * down, 2], [2, *[3] * across, 2]
    rows = []
    for y, height in enumerate(heights):
        band: list[list[int]] = [[] for _ in range(height)]
        for x, width in enumerate(widths):
            state = {
                (3, 3): number * 32 + y * across + x,
                (2, 3): number * 4 + x + y,
                (3, 2): number * 4 + x + y,
                (2, 2): number + x + 3 * y,
            }[height, width]
            for bit in range(height * width):
                band[bit // width].append(state >> bit & 1)
        rows += band
    return as_grid(rows)


def _across_joins(grids: list[Grid], yardstick: Yardstick) -> Iterator[Grid]:
    """More grids, until each look across a join has decided a cell's fate, if the rule allows."""
    missing = {look for look, _ in _looks_across_joins(soup(4, 5), yardstick)}
    spares = (soup(4, 5, density=(seed % 9 + 1) / 10, seed=seed) for seed in range(200))
    for grid in chain(grids, spares):
        if not missing:
            return
        decided = {look for look, decides in _looks_across_joins(grid, yardstick) if decides}
        if decided & missing and grid not in grids:
            yield grid
        missing -= decided


def _looks_across_joins(grid: Grid, yardstick: Yardstick) -> Iterator[tuple[object, bool]]:
    """Each direction in which a corner or an edge sees across a join, and whether that matters."""
    rows, columns = len(grid), len(grid[0])
    world, verdict = yardstick.world(grid), yardstick.rule.next_cell
    for row, column in product(range(rows), range(columns)):
        sides = (row == 0, row == rows - 1, column == 0, column == columns - 1)
        if min(rows, columns) < 3 or not any(sides):
            continue
        seen = world.neighbourhood((row, column))
        for direction, beyond in enumerate(Position(row, column).neighbours()):
            if beyond not in world.boundary and world.boundary.resolve(beyond):
                others = list(seen.neighbours)
                others[direction] = Cell(not others[direction])
                yield (
                    (sides, direction),
                    verdict(Neighbourhood(seen.centre, others)) != verdict(seen),
                )
