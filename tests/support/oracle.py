"""Life done another way: pad a list of rows, then add up 3x3 windows.

It shares no code and no method with the model, so the two are unlikely to share a mistake.
"""

from itertools import product

import pytest

from gameoflife import DeadEdge, KleinBottle, Mirror, SidewaysKleinBottle, Torus, World


def pad_with_zeros(rows):
    blank = [0] * len(rows[0])
    return [[0, *row, 0] for row in [blank, *rows, blank]]


def pad_by_wrapping(rows):
    return [[row[-1], *row, row[0]] for row in [rows[-1], *rows, rows[0]]]


def pad_by_twisting(rows):
    return [[row[-1], *row, row[0]] for row in [rows[-1][::-1], *rows, rows[0][::-1]]]


def pad_by_twisting_sideways(rows):
    return transposed(pad_by_twisting(transposed(rows)))


def pad_by_repeating(rows):
    return [[row[0], *row, row[-1]] for row in [rows[0], *rows, rows[-1]]]


PADDINGS = {
    DeadEdge: pad_with_zeros,
    Torus: pad_by_wrapping,
    KleinBottle: pad_by_twisting,
    SidewaysKleinBottle: pad_by_twisting_sideways,
    Mirror: pad_by_repeating,
}


def next_rows(rows, pad=pad_with_zeros):
    """Conway's rule by the sum of all nine cells: 3 is life, 4 is no change, the rest is death."""
    padded = pad(rows)
    return [
        [
            {3: 1, 4: cell}.get(sum(sum(line[x : x + 3]) for line in padded[y : y + 3]), 0)
            for x, cell in enumerate(row)
        ]
        for y, row in enumerate(rows)
    ]


def transposed(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def every_board(height, width):
    for cells in product([0, 1], repeat=height * width):
        yield [list(cells[y * width : (y + 1) * width]) for y in range(height)]


def as_world(rows, kind=DeadEdge):
    live = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell]
    return World(live, kind(rows=len(rows), columns=len(rows[0])))


def small_shapes(*quick):
    """Every shape up to 3x4 and 4x3. Those of more than six cells are slow, unless listed."""
    for shape in product([1, 2, 3, 4], repeat=2):
        is_quick = shape[0] * shape[1] <= 6 or shape in quick
        if shape != (4, 4):
            yield pytest.param(*shape, marks=[] if is_quick else pytest.mark.slow)
