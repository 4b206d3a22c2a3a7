"""The worlds that a solution is tried on. A run may take a second, so each has its reason."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product
from random import Random

from gameoflife import Bounded, Cell, Neighbourhood, Position, World
from gameoflife.catalogue.placing import Size
from gameoflife.dojo.checker.reference import Reference, Rows

SINGLE_CELLS: list[Rows] = [[[1]], [[0]]]
_DENSITIES = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.4]

Game = tuple[World, int]  # a start, and the generation to look at


def probes(reference: Reference) -> list[World]:
    """Three worlds of one size. They show whether a solution understands a form at all."""
    size = reference.sizes if isinstance(reference.sizes, tuple) else (5, 5)
    corner = (3, 3) if reference.on_plane else (0, 0)
    return [reference.world(soup(*size, density), *corner) for density in (0.3, 0.45, 0.6)]


@lru_cache(maxsize=8)
def survey(reference: Reference) -> list[Game]:
    """All that a right solution is tried on. Small worlds come first, as they are easy to read."""
    if reference.on_plane:
        worlds = [*probes(reference), *on_the_plane(reference), *_sheets(reference)]
    elif isinstance(reference.sizes, tuple):
        worlds = [
            *probes(reference),
            *for_diagnosis(reference),
            *_tilings(reference, reference.sizes),
        ]
    else:
        worlds = [*map(reference.world, _small_grids(reference)), *probes(reference)]
        worlds += _sheets(reference)
        worlds += _across_joins(worlds, reference)
    return [(world, 1) for world in dict.fromkeys(worlds)] + _longer_games(reference)


@lru_cache(maxsize=8)
def examples(reference: Reference) -> list[Game]:
    """Games that are small enough for a learner's test, the smallest first."""
    if isinstance(reference.sizes, tuple):
        return [(world, 1) for world in for_diagnosis(reference)[:16]] + _longer_games(reference)
    sizes = [(2, 2), (1, 4), (4, 1), (3, 3), (3, 4), (4, 3), (4, 4)]
    small = [soup(*size, density) for size in sizes for density in (0.35, 0.7)]
    for centre, count in product([0, 1], range(9)):  # Each case of the rule.
        cells = [1] * count + [0] * (8 - count)
        small.append([cells[:3], [cells[3], centre, cells[4]], cells[5:]])
    small.sort(key=lambda rows: len(rows) * len(rows[0]))
    worlds = [reference.world(rows) for rows in small if reference.allows(len(rows), len(rows[0]))]
    return [*((world, 1) for world in worlds), (worlds[-2], 2), (worlds[-1], 2)]


@lru_cache(maxsize=8)
def for_diagnosis(reference: Reference) -> list[World]:
    """Worlds with thousands of cells in all. They are square, unless the size is fixed."""
    if not isinstance(reference.sizes, tuple):
        soups = [soup(12, 12, density) for density in _DENSITIES]
        return list(map(reference.world, soups + [sheet(number, 6, 6) for number in range(16)]))
    rows, columns = reference.sizes
    seeds = range(max(1, min(8, 1000 // (rows * columns))))
    soups = [soup(rows, columns, density, seed) for seed in seeds for density in _DENSITIES]
    return list(dict.fromkeys(map(reference.world, soups)))


def small_squares() -> list[Rows]:
    return [soup(3, 3), soup(4, 4), soup(3, 3, density=1), soup(3, 3, density=0), soup(2, 2, 0.8)]


def on_the_plane(reference: Reference) -> list[World]:
    """Worlds that grow past each side, lie at negative or far positions, or are empty."""
    ring, pair = [[1, 1, 1], [1, 0, 1], [1, 1, 1]], [[1, 1]]
    corners = [(1, 1), (0, 0), (-7, 2), (2, -7), (-9, -9), (1000, 1), (1, -1000)]
    worlds = [reference.world(ring, *corner) for corner in corners]
    worlds += [reference.world(rows) for rows in [*SINGLE_CELLS, pair, [[1, 1, 1]], [[1]] * 3]]
    worlds.append(reference.world(soup(6, 9), -3, -4))
    for far in (100, 100), (0, 1000):
        apart = reference.world(ring, 1, 1).live | reference.world(ring, *far).live
        worlds.append(World(apart, rule=reference.rule))
    return worlds


def soup(rows: int, columns: int, density: float = 0.5, seed: int = 0) -> Rows:
    chance = Random(f"{rows} {columns} {density} {seed}")
    return [[int(chance.random() < density) for _ in range(columns)] for _ in range(rows)]


def sheet(number: int, down: int, across: int) -> Rows:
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
    return rows


def _longer_games(reference: Reference) -> list[Game]:
    """Some faults show only from the second generation on."""
    sizes = [(4, 4), (5, 5), (8, 11), (14, 9)]
    if reference.sizes == "square":
        sizes = [(4, 4), (9, 9)]
    elif reference.sizes:
        sizes = [reference.sizes]
    worlds = [reference.world(soup(*size, 0.4, seed=1)) for size in sizes]
    return [(world, 2) for world in worlds] + [(worlds[-1], 3), (worlds[-1], 4)]


def _sheets(reference: Reference) -> list[World]:
    shapes = [(6, 6), (6, 6)] if reference.sizes == "square" else [(8, 4), (4, 8)]
    return [reference.world(sheet(number, *shapes[number % 2])) for number in range(16)]


def _small_grids(reference: Reference) -> list[Rows]:
    if reference.sizes == "square":
        return [*small_squares(), [[1, 1], [0, 0]], [[0, 1], [1, 1]], [[1, 1], [1, 1]]]
    # Every state of three cells in a row, between every state of the two ends.
    lines = [[*end, 0, 0, 0, 1, 0, 1, 1, 1, 0, 0, *end] for end in product([0, 1], repeat=2)]
    one_row: list[Rows] = [[line] for line in lines]
    one_column: list[Rows] = [[[cell] for cell in line] for line in lines]
    return [*small_squares(), soup(3, 5), soup(5, 3), *one_row, *one_column, *SINGLE_CELLS]


def _tilings(reference: Reference, size: Size) -> Iterator[World]:
    """For a fixed size: a 3x3 tile, repeated. The 512 tiles show each cell every state.

    A tile is left out if the earlier ones have shown all that it would.
    """
    rows, columns = size
    ys = {*range(min(rows, 4)), rows - 1}  # Further cells only repeat what these see.
    xs = {*range(min(columns, 4)), columns - 1}
    shown: set[object] = set()
    for tile in product([0, 1], repeat=9):
        states = set()
        for y, x in product(ys, xs):
            window = product(
                range(max(y - 1, 0), min(y + 2, rows)), range(max(x - 1, 0), min(x + 2, columns))
            )
            states.add((_sides(y, x, size), *(tile[j % 3 * 3 + i % 3] for j, i in window)))
        if not states <= shown:
            shown |= states
            yield reference.world(
                [[tile[y % 3 * 3 + x % 3] for x in range(columns)] for y in range(rows)]
            )


def _across_joins(worlds: list[World], reference: Reference) -> list[World]:
    """More grids, until each look across a join has decided a cell's fate, if the rule allows."""
    size = (5, 5) if reference.sizes == "square" else (4, 5)
    spares = (reference.world(soup(*size, (seed % 9 + 1) / 10, seed)) for seed in range(200))
    missing = {look for look, _ in _looks_across_joins(reference.world(soup(*size)))}
    more = []
    for world in chain(worlds, spares):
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
    assert isinstance(grid, Bounded)
    for row, column in grid.places(world.live):
        sides = _sides(row, column, (grid.rows, grid.columns))
        if min(grid.rows, grid.columns) < 3 or not any(sides):
            continue
        seen = world.neighbourhood((row, column))
        for direction, beyond in enumerate(Position(row, column).neighbours()):
            if beyond not in grid and grid.resolve(beyond):
                others = list(seen.neighbours)
                others[direction] = Cell(not others[direction])
                matters = verdict(Neighbourhood(seen.centre, others)) != verdict(seen)
                yield (sides, direction), matters


def _sides(row: int, column: int, size: Size) -> tuple[bool, ...]:
    """Whether a cell touches the top, the bottom, the left and the right."""
    rows, columns = size
    return row == 0, row == rows - 1, column == 0, column == columns - 1
