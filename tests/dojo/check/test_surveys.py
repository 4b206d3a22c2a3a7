"""The grids are chosen on purpose; these tests count what they really cover."""

from collections import Counter
from itertools import product

import pytest

from gameoflife import CONWAY, DeadEdge, KleinBottle, Mirror, SidewaysKleinBottle, Torus
from gameoflife.dojo.check.questions.any_edge import AnyEdge
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.formats import to_rows

from support.oracle import PADDINGS, next_rows, pad_with_zeros
from support.rings import name


def grids_for(*options):
    return first_grids(Options(*options).question(Grid))


def first_grids(question):
    return [to_rows(world) for world, _ in question.survey()]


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


@pytest.mark.parametrize("kind", [Torus, KleinBottle, SidewaysKleinBottle, Mirror], ids=name)
def test_each_direction_across_each_join_decides_the_fate_of_some_cell(kind):
    decisive = set()
    for (down, across), window in set(windows_in(first_grids(Grid(CONWAY, kind)), PADDINGS[kind])):
        centre = window[1][1]
        count = sum(map(sum, window)) - centre
        for y, x in product([-1, 0, 1], repeat=2):
            crosses = (down and y == down) or (across and x == across)
            flipped = count + 1 - 2 * window[y + 1][x + 1]
            if crosses and (count in (3, 3 - centre)) != (flipped in (3, 3 - centre)):
                decisive.add((down, across, y, x))

    assert len(decisive) == 4 * 5 + 4 * 3


@pytest.mark.parametrize(
    "question", [Grid(), Grid(CONWAY, Torus), AnyEdge()], ids=["dead", "torus", "any"]
)
def test_every_size_up_to_5x5_is_tried_and_the_thin_ones_in_many_states(question):
    grids = {tuple(map(tuple, rows)) for rows in first_grids(question)}

    states = Counter((len(rows), len(rows[0])) for rows in grids)

    for rows, columns in product(range(1, 6), repeat=2):
        least = min(2 ** (rows * columns), {1: 8, 2: 16}.get(min(rows, columns), 3))
        assert states[rows, columns] >= least


@pytest.mark.parametrize("sizes", [None, "square", (4, 8)], ids=str)
def test_a_still_life_and_an_oscillator_are_played_for_four_generations(sizes):
    games = Options(DeadEdge, CONWAY, sizes).question(Grid).survey()
    starts = [to_rows(start) for start, generations in games if generations == 4 and start.live]

    assert any(next_rows(rows) == rows for rows in starts)
    assert any(next_rows(next_rows(rows)) == rows != next_rows(rows) for rows in starts)


def test_so_are_they_on_the_plane():
    starts = [start for start, generations in Plane().survey() if generations == 4]

    assert {start.population for start in starts if start.step().step() == start} == {3, 4}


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
