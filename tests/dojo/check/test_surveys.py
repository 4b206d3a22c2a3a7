"""The grids are chosen on purpose; these tests count what they really cover."""

from itertools import product

import pytest

from gameoflife import CONWAY, DeadEdge, KleinBottle, Mirror, Rule, SidewaysKleinBottle, Torus
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.formats import to_rows

from support.oracle import PADDINGS, pad_with_zeros
from support.rings import name


def grids_for(*options):
    return first_grids(Options(*options).question(Grid))


def first_grids(question):
    return [to_rows(world) for world, generation in question.survey() if generation == 1]


def cells_in(grids):
    return sum(len(row) for rows in grids for row in rows)


def windows_in(grids, pad):
    """The 3x3 window of every cell, under its place: -1, 0 or 1 down, and the same across."""
    for rows in grids:
        height, width, padded = len(rows), len(rows[0]), pad([list(row) for row in rows])
        for y, x in product(range(height), range(width)) if min(height, width) > 2 else []:
            place = ((y == height - 1) - (y == 0), (x == width - 1) - (x == 0))
            yield place, tuple(tuple(line[x : x + 3]) for line in padded[y : y + 3])


@pytest.mark.parametrize("sizes", [None, "square", (3, 3), (4, 8)], ids=str)
def test_every_state_of_the_interior_and_of_each_edge_and_corner_is_tried(sizes):
    seen = set(windows_in(grids_for(DeadEdge, CONWAY, sizes), pad_with_zeros))

    counts = [[sum(place == (y, x) for place, _ in seen) for x in (-1, 0, 1)] for y in (-1, 0, 1)]

    assert counts == [[16, 64, 16], [64, 512, 64], [16, 64, 16]]


def test_a_brief_survey_tries_the_same_states_in_less_than_half_the_cells():
    brief, full = first_grids(Grid(is_brief=True)), first_grids(Grid())

    assert set(windows_in(brief, pad_with_zeros)) == set(windows_in(full, pad_with_zeros))
    assert cells_in(brief) < cells_in(full) / 2


@pytest.mark.parametrize("is_brief", [False, True], ids=["full", "brief"])
@pytest.mark.parametrize("kind", [Torus, KleinBottle, SidewaysKleinBottle, Mirror], ids=name)
def test_each_direction_across_each_join_decides_the_fate_of_some_cell(kind, is_brief):
    decisive = set()
    for (down, across), window in set(
        windows_in(first_grids(Grid(CONWAY, kind, is_brief=is_brief)), PADDINGS[kind])
    ):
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


@pytest.mark.parametrize(("size", "ways"), [((1, 1), 2), ((1, 5), 8), ((6, 2), 64)], ids=str)
def test_on_a_thin_grid_each_way_to_fill_a_part_is_tried(size, ways):
    tops, lefts = (range(max(side - 2, 1)) for side in size)
    grids = product(grids_for(DeadEdge, CONWAY, size), tops, lefts)

    assert len({str([row[x : x + 3] for row in it[y : y + 3]]) for it, y, x in grids}) == ways


def windows_on_the_plane():
    for world in (game.start for game in Plane().survey()):
        near = {(y + j, x + i) for y, x in world.live for j, i in product([-1, 0, 1], repeat=2)}
        for y, x in near:
            around = product([y - 1, y, y + 1], [x - 1, x, x + 1])
            yield (y, x), tuple(place in world.live for place in around)


def test_on_the_plane_every_neighbourhood_with_a_live_cell_is_tried():
    assert len({window for _, window in windows_on_the_plane()}) == 511


def test_far_from_the_origin_each_quarter_holds_every_case_of_the_rule():
    cases = {
        (y > 0, x > 0, window[4], sum(window) - window[4])
        for (y, x), window in windows_on_the_plane()
        if min(abs(y), abs(x)) > 900
    }

    assert len(cases) == 4 * 17  # A dead cell with no live neighbour is everywhere.
