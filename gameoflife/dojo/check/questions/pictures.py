"""Rows of 0 and 1, from which the questions make their worlds. They are the same every time."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import prod
from random import Random

Rows = Sequence[Sequence[int]]

DENSITIES = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.4]
SINGLE_CELLS: list[Rows] = [[[1]], [[0]]]


def live_in(rows: Rows, top: int = 0, left: int = 0) -> list[tuple[int, int]]:
    return [(y, x) for y, row in enumerate(rows, top) for x, cell in enumerate(row, left) if cell]


def soup(rows: int, columns: int, density: float = 0.5, seed: int = 0) -> Rows:
    chance = Random(f"{rows} {columns} {density} {seed}")
    return [[int(chance.random() < density) for _ in range(columns)] for _ in range(rows)]


def cases() -> list[Rows]:
    """A 3x3 grid for each of the rule's 18 cases. It is the centre that matters."""
    grids: list[Rows] = []
    for centre, count in product([0, 1], range(9)):
        cells = [1] * count + [0] * (8 - count)
        grids.append([cells[:3], [cells[3], centre, cells[4]], cells[5:]])
    return grids


def small_grids() -> list[Rows]:
    """Each is small enough to write in a test. The smallest come first."""
    sizes = [(2, 2), (1, 4), (4, 1), (3, 3), (3, 4), (4, 3), (4, 4)]
    soups = [soup(*size, density) for size in sizes for density in (0.35, 0.7)]
    return sorted(soups + cases(), key=lambda rows: len(rows) * len(rows[0]))


@cache
def small_sizes() -> list[Rows]:
    """Every size up to 5x5. On a thin one, a cell is near two sides, so it gets more states.

    Those come last, since many different mistakes look alike on them.
    """
    sizes = sorted(product(range(1, 6), repeat=2), key=lambda size: (min(size) < 3, prod(size)))
    grids = [soup(3, 3, density=1), soup(3, 3, density=0)]
    for rows, columns in sizes:
        states = range(2 ** (rows * columns))
        count = min(len(states), 16 if min(rows, columns) < 3 else 4)
        chosen = Random(f"{rows} {columns}").sample(states, count)
        grids += [_in_binary(state, rows, columns) for state in chosen]
    return grids


def tilings(rows: int, columns: int) -> list[Rows]:
    """A 3x3 tile, repeated. Between them, the 512 tiles show each cell every state."""
    tiles = [_in_binary(state, 3, 3) for state in range(512)]
    return [[[tile[y % 3][x % 3] for x in range(columns)] for y in range(rows)] for tile in tiles]


def _in_binary(state: int, rows: int, columns: int) -> Rows:
    return [[state >> (y * columns + x) & 1 for x in range(columns)] for y in range(rows)]


def large_squares() -> list[Rows]:
    soups = [soup(12, 12, density) for density in DENSITIES]
    return soups + [sheet(number, 6, 6) for number in range(16)]


def other_squares() -> list[Rows]:
    """They share no size with the large squares."""
    sides = [7, 9, 15, 16, 10, 13, 8]
    soups = [soup(side, side, density) for side, density in zip(sides, DENSITIES, strict=False)]
    return [*soups, island(11, 11)]  # A soup reaches every side, but the island has to grow.


def island(rows: int, columns: int, height: int = 3, width: int = 3) -> Rows:
    """A rectangle of live cells in the middle. 2x2 is the still life block, and 1x3 the blinker."""
    top, left = (rows - height + 1) // 2, (columns - width + 1) // 2
    ys, xs = range(top, top + height), range(left, left + width)
    return [[int(y in ys and x in xs) for x in range(columns)] for y in range(rows)]


def starts_of_games(rows: int, columns: int) -> list[Rows]:
    """Code may save work on a cycle. And a full grid may give birth beyond its edge."""
    cycles = [island(rows, columns, 2, 2), island(rows, columns, 1, 3)]
    return [*cycles, soup(rows, columns, density=1), soup(rows, columns, 0.4, seed=1)]


def compact_sheets() -> list[Rows]:
    """They hold every state of the interior, and of each edge and corner, in few cells."""
    corners = [sheet(number, 0, 0) for number in range(16)]
    wide: list[Rows] = [[outer, inner, outer] for outer, inner in _strips(height=2, width=24)]
    tall: list[Rows] = [[*zip(*rows, strict=True)] for rows in wide]
    interior = [row for strip in _strips(height=3, width=28) for row in strip]
    return [*corners, *wide, *tall, interior[:21], interior[21:42], interior[42:]]


def _strips(height: int, width: int) -> list[Rows]:
    """Between them, they hold every state of three columns, side by side.

    Each column is a number in binary. If we always add the largest number that makes a new run of
    three, we get all the runs. That is a de Bruijn sequence.
    """
    numbers, seen = [0, 0, 0], {(0, 0, 0)}
    while new := [number for number in range(2**height) if (*numbers[-2:], number) not in seen]:
        seen.add((numbers[-2], numbers[-1], new[-1]))
        numbers.append(new[-1])
    pieces = [(numbers * 2)[start : start + width] for start in range(0, len(seen), width - 2)]
    return [[[number >> bit & 1 for number in piece] for bit in range(height)] for piece in pieces]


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
            for row, more in zip(band, _in_binary(state, height, width), strict=True):
                row += more
        rows += band
    return rows
