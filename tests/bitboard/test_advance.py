"""The model is the oracle: whatever the engine does, it must equal so many steps."""

from random import Random

import pytest

from gameoflife import Rule, Torus, World
from gameoflife.bitboard import advance

from support.boundaries import Cylinder, OneWay, Sphere, Spotlight, Tube
from support.oracle import SMALL_SHAPES, as_world, every_board
from support.pictures import after, cells
from support.rings import PICTURES, name
from support.soups import soup

FINITE = [*PICTURES, Cylinder, OneWay, Sphere, Spotlight]
GLIDER = ".*. ..* ***"


@pytest.mark.parametrize(("height", "width"), SMALL_SHAPES)
@pytest.mark.parametrize("kind", PICTURES, ids=name)
def test_every_small_board(kind, height, width):
    for rows in every_board(height, width):
        world = as_world(rows, kind)

        assert advance(world, 1) == world.step()


@pytest.mark.parametrize("count", range(9))
def test_each_count_of_a_rule_alone(count):
    for rule in Rule([count], []), Rule([], [count]):
        for density in 0.15, 0.5, 0.85:
            world = soup(Random(count), Torus, 7, 9, rule, density)

            assert advance(world, 1) == world.step()


@pytest.mark.parametrize("side", [1, 2, 3])
@pytest.mark.parametrize("kind", FINITE, ids=name)
def test_any_boundary_in_any_number_of_lanes(kind, side, monkeypatch):
    monkeypatch.setattr("gameoflife.bitboard.layout.tile_side", lambda rows, columns: side)
    for rows, columns in (1, 30), (30, 1), (5, 31):
        world = soup(Random(side), kind, rows, columns)

        assert advance(world, 2) == after(2, world)


def test_zero_generations_change_nothing():
    world = World([], Torus(rows=10**9, columns=10**9))

    assert advance(world, 0) == world


def test_time_does_not_run_backwards():
    with pytest.raises(ValueError, match="not -1"):
        advance(World([]), -1)


def test_a_boundary_that_is_neither_a_grid_nor_the_plane_goes_through_the_model():
    world = World(cells(GLIDER), Tube())

    assert advance(world, 20) == World(cells(GLIDER, at=(5, 0)), Tube())


def test_a_rule_that_judges_in_its_own_way_goes_through_the_model():
    class Fall(Rule):
        def next_cell(self, neighbourhood):
            return neighbourhood.neighbours[1]

    rule = Fall([], [])

    assert advance(World([(0, 0)], rule=rule), 3) == World([(3, 0)], rule=rule)
