"""What every boundary promises. To hold your own to it, draw it in support/rings.py.

The picture is needed too: a wrong Klein bottle keeps all of these laws.
"""

from dataclasses import replace
from itertools import product

import pytest

from gameoflife import Bounded, Position, Rule, Unbounded, World

from support.boundaries import Cylinder, OneWay, Sphere, Spotlight, Tube
from support.pictures import grid
from support.rings import PICTURES, name

FINITE = [*PICTURES, Cylinder, OneWay, Sphere, Spotlight]
BOUNDARIES = [Unbounded(), Tube(), *(kind(rows=4, columns=5) for kind in FINITE)]


@pytest.fixture(params=BOUNDARIES, ids=lambda boundary: name(type(boundary)))
def boundary(request):
    return request.param


def area(boundary, margin=0):
    """The grid (4x5 of an endless one), and so many rings of positions around it."""
    rows, columns = (boundary.rows, boundary.columns) if isinstance(boundary, Bounded) else (4, 5)
    pairs = product(range(-margin, rows + margin), range(-margin, columns + margin))
    return [Position(*pair) for pair in pairs]


def test_a_place_inside_stands_for_itself(boundary):
    assert [boundary.resolve(place) for place in area(boundary)] == area(boundary)


def test_a_position_on_the_ring_stands_for_a_place_inside_or_for_none(boundary):
    for position in area(boundary, margin=1):
        place = boundary.resolve(position)

        assert place is None or (isinstance(place, Position) and place in boundary), position


def test_a_plain_pair_stands_for_the_same_place_as_its_position(boundary):
    for row, column in area(boundary, margin=1):
        assert boundary.resolve((row, column)) == boundary.resolve(Position(row, column))


def test_live_cells_may_be_a_list_of_plain_pairs(boundary):
    assert set(boundary.places([(1, 2)])) == set(boundary.places(frozenset({Position(1, 2)})))


def test_a_step_visits_each_live_cell_and_every_place_that_can_see_one(boundary):
    for live in area(boundary):
        watchers = {
            place
            for place in area(boundary, margin=1)
            if place in boundary and live in map(boundary.resolve, place.neighbours())
        }

        assert watchers | {live} <= set(boundary.places(frozenset({live}))), live


def test_a_boundary_is_compared_by_value(boundary):
    assert replace(boundary) in {boundary}


def test_the_size_of_a_boundary_cannot_be_changed(boundary):
    with pytest.raises(AttributeError):
        boundary.rows = 9


def test_a_world_steps_within_it_and_keeps_it(boundary):
    immortal = Rule.parse("B/S012345678")

    assert World([(0, 0)], boundary, immortal).step() == World([(0, 0)], boundary, immortal)


def test_a_birth_across_a_one_way_join_is_not_missed():
    before = """
        ....*
        ....*
        ....*
    """
    after = """
        .....
        *..**
        .....
    """

    assert grid(before, OneWay).step() == grid(after, OneWay)
