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
        count = min(len(states), {1: 8, 2: 16}.get(min(rows, columns), 3))
        chosen = Random(f"{rows} {columns}").sample(states, count)
        grids += [_in_binary(state, rows, columns) for state in chosen]
    return grids


def tilings(rows: int, columns: int, side: int = 3) -> list[Rows]:
    """Each tile with that side, repeated. So each part of that size gets every state."""
    tiles = [_in_binary(state, side, side) for state in range(2 ** (side * side))]
    ys, xs = [y % side for y in range(rows)], [x % side for x in range(columns)]
    return [[[tile[y][x] for x in xs] for y in ys] for tile in tiles]


def _in_binary(state: int, rows: int, columns: int) -> Rows:
    return [[state >> (y * columns + x) & 1 for x in range(columns)] for y in range(rows)]


def large_squares() -> list[Rows]:
    return [soup(side, side, density) for side in (12, 20, 22) for density in DENSITIES]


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


def every_state() -> list[Rows]:
    """They hold every state of the interior, and of each edge and corner, in few cells."""
    corners = tilings(3, 3, side=2)
    wide: list[Rows] = [[outer, inner, outer] for outer, inner in _strips()]
    return [*corners, *wide, *map(_turned, wide), *map(_part_of_the_interior, [0, 25, 50])]


def squared(rows: Rows) -> Rows:
    """A square with the same states along its sides. Its new cells are dead."""
    height, width = len(rows), len(rows[0])
    if height > width:
        return _turned(squared(_turned(rows)))
    return [*rows, *[[0] * width] * (width - height - 2), *rows[-2:]] if width > height else rows


def _turned(rows: Rows) -> Rows:
    return [*zip(*rows, strict=True)]


def _strips() -> list[Rows]:
    """Between them, they hold every state of two rows and three columns.

    Each column is a number in binary. If we always add the largest number that makes a new run of
    three, we get all the runs. That is a de Bruijn sequence.
    """
    numbers, seen = [0, 0, 0], {(0, 0, 0)}
    while new := [number for number in range(4) if (*numbers[-2:], number) not in seen]:
        seen.add((numbers[-2], numbers[-1], new[-1]))
        numbers.append(new[-1])
    pieces = [numbers[start : start + 28] for start in (0, 26, 52)]
    return [[[number >> bit & 1 for number in piece] for bit in (0, 1)] for piece in pieces]


def _part_of_the_interior(left: int) -> Rows:
    """Of a pattern that repeats after 7x73 cells. It has each 3x3 block with a live cell.

    A shift register runs through its 511 states, and we write its bits along the diagonal.
    MacWilliams and Sloane call that a pseudo-random array.
    """
    bits = [0] * 8 + [1]
    while len(bits) < 511:
        bits.append(bits[-9] ^ bits[-5])
    cells = {(index % 7, index % 73): bit for index, bit in enumerate(bits)}
    return [[cells[y % 7, x % 73] for x in range(left, left + 28)] for y in range(9)]
