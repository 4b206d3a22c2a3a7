"""Rows of 0 and 1, from which the questions make their worlds. They are the same every time."""

from collections.abc import Sequence
from itertools import product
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


def small_squares() -> list[Rows]:
    return [soup(3, 3), soup(4, 4), soup(3, 3, density=1), soup(3, 3, density=0), soup(2, 2, 0.8)]


def large_squares() -> list[Rows]:
    soups = [soup(12, 12, density) for density in DENSITIES]
    return soups + [sheet(number, 6, 6) for number in range(16)]


def other_squares() -> list[Rows]:
    """They share no size with the large squares."""
    sides = [7, 9, 15, 16, 10, 13, 8]
    soups = [soup(side, side, density) for side, density in zip(sides, DENSITIES, strict=False)]
    return [*soups, island(11, 11)]


def island(rows: int, columns: int) -> Rows:
    """A soup reaches every side. This small square in the middle must grow on each of its own."""
    middle = [range(length // 2 - 1, length // 2 + 2) for length in (rows, columns)]
    return [[int(y in middle[0] and x in middle[1]) for x in range(columns)] for y in range(rows)]


def oblong_sheets() -> list[Rows]:
    return [sheet(number, *[(8, 4), (4, 8)][number % 2]) for number in range(16)]


def compact_sheets() -> list[Rows]:
    """They hold the same states as the 16 sheets, in a third of the cells."""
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
            for bit in range(height * width):
                band[bit // width].append(state >> bit & 1)
        rows += band
    return rows
