"""The model is the oracle: whatever the engine does, it must equal so many steps."""

from random import Random

import pytest

from gameoflife import Rule, Torus, Unbounded, World, catalogue
from gameoflife.bitboard import advance

from support.boundaries import Cylinder, OneWay, Sphere, Spotlight, Tube
from support.oracle import PADDINGS, as_world, every_board, next_rows, small_shapes
from support.pictures import after, cells
from support.rings import PICTURES, name
from support.soups import soup

FINITE = [*PICTURES, Cylinder, OneWay, Sphere, Spotlight]
GLIDER = ".*. ..* ***"


@pytest.mark.no_cover
@pytest.mark.parametrize(("height", "width"), list(small_shapes()))
@pytest.mark.parametrize("kind", PADDINGS, ids=name)
def test_every_small_board(kind, height, width):
    """The model's own tests show that it agrees with `next_rows` here. That is much quicker."""
    for rows in every_board(height, width):
        expected = next_rows(rows, PADDINGS[kind])

        assert advance(as_world(rows, kind), 1) == as_world(expected, kind)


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
    for rows, columns in (1, 14), (14, 1), (4, 19):
        world = soup(Random(side), kind, rows, columns)

        assert advance(world, 2) == after(2, world)


def test_zero_generations_change_nothing():
    vast = Torus(rows=10**9, columns=10**9)

    assert advance(World([(3, 4)], vast), 0) == World([(3, 4)], vast)


@pytest.mark.parametrize("boundary", [Unbounded(), Torus(rows=9, columns=9)], ids=repr)
def test_advance_does_not_ask_the_model_that_it_is_compared_with(boundary, monkeypatch):
    monkeypatch.setattr(World, "step", lambda world: pytest.fail("the model was asked"))

    assert advance(World(cells(GLIDER), boundary), 4).live == cells(GLIDER, at=(1, 1))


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


@pytest.mark.parametrize("generations", [1, 15, 16, 17, 35])
def test_the_plane_for_any_number_of_generations(generations):
    world = World(cells(".** **. .*.", at=(-1, 31)))

    assert advance(world, generations) == after(generations, world)


@pytest.mark.parametrize("corner", [(0, 0), (31, 31), (15, 16), (-16, -17)])
def test_life_may_spread_a_cell_a_generation_in_every_direction(corner):
    """Under the Replicator rule a pattern is its own eight copies, 2^n away, after 2^n steps."""
    row, column = corner
    copies = {(row + y, column + x) for y in (-32, 0, 32) for x in (-32, 0, 32)} - {corner}

    assert advance(World([corner], rule=Rule.parse("B1357/S1357")), 32).live == copies


def test_gliders_a_trillion_cells_apart_fly_a_long_way():
    far = 10**12
    world = World(cells(GLIDER) | cells(GLIDER, at=(-far, far)))

    expected = cells(GLIDER, at=(250, 250)) | cells(GLIDER, at=(250 - far, 250 + far))
    assert advance(world, 1000) == World(expected)


@pytest.mark.no_cover
@pytest.mark.parametrize(
    ("pattern", "generations", "population"),
    [("r-pentomino", 1103, 116), pytest.param("acorn", 5206, 633, marks=pytest.mark.slow)],
)
def test_a_methuselah_ends_with_its_published_population(pattern, generations, population):
    assert advance(catalogue.pattern(pattern), generations).population == population
