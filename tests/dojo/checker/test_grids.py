"""The grids are chosen on purpose; these tests count what they really cover."""

from itertools import product

import pytest

from gameoflife import CONWAY, DeadEdge, KleinBottle, Mirror, Rule, SidewaysKleinBottle, Torus
from gameoflife.dojo.checker.grids import survey
from gameoflife.dojo.checker.reference import Reference
from gameoflife.formats import to_rows

from support.oracle import PADDINGS, pad_with_zeros
from support.rings import name


def grids_for(*reference):
    return [
        to_rows(world) for world, generation in survey(Reference(*reference)) if generation == 1
    ]


def windows(kind, pad, sizes=None):
    """The 3x3 window of every cell, under its place: -1, 0 or 1 down, and the same across."""
    for rows in grids_for(kind, CONWAY, sizes):
        height, width, padded = len(rows), len(rows[0]), pad([list(row) for row in rows])
        for y, x in product(range(height), range(width)) if min(height, width) > 2 else []:
            place = ((y == height - 1) - (y == 0), (x == width - 1) - (x == 0))
            yield place, tuple(tuple(line[x : x + 3]) for line in padded[y : y + 3])


@pytest.mark.parametrize("sizes", [None, "square", (3, 3), (4, 8)], ids=str)
def test_every_state_of_the_interior_and_of_each_edge_and_corner_is_tried(sizes):
    seen = set(windows(DeadEdge, pad_with_zeros, sizes))

    counts = [[sum(place == (y, x) for place, _ in seen) for x in (-1, 0, 1)] for y in (-1, 0, 1)]

    assert counts == [[16, 64, 16], [64, 512, 64], [16, 64, 16]]


@pytest.mark.parametrize("kind", [Torus, KleinBottle, SidewaysKleinBottle, Mirror], ids=name)
def test_each_direction_across_each_join_decides_the_fate_of_some_cell(kind):
    decisive = set()
    for (down, across), window in set(windows(kind, PADDINGS[kind])):
        centre = window[1][1]
        count = sum(map(sum, window)) - centre
        for y, x in product([-1, 0, 1], repeat=2):
            crosses = (down and y == down) or (across and x == across)
            flipped = count + 1 - 2 * window[y + 1][x + 1]
            if crosses and (count in (3, 3 - centre)) != (flipped in (3, 3 - centre)):
                decisive.add((down, across, y, x))

    assert len(decisive) == 4 * 5 + 4 * 3


@pytest.mark.parametrize("kind", PADDINGS, ids=name)
def test_the_survey_is_short_and_has_every_shape(kind):
    grids = grids_for(kind)

    assert len(grids) <= 41
    assert {(len(rows), len(rows[0])) for rows in grids} >= {
        (1, 1),
        (1, 14),
        (14, 1),
        (3, 5),
        (5, 3),
    }


@pytest.mark.slow
def test_a_rule_under_which_a_neighbour_seldom_matters_gets_more_grids():
    rare = Rule.parse("B8/S")

    assert len(grids_for(DeadEdge, rare)) < len(grids_for(Torus, rare)) <= 48
