"""The boundaries that a solution is handed, when it must work with any."""

from collections import defaultdict
from itertools import product

import pytest

from gameoflife import DeadEdge, KleinBottle, Mirror, Position, Torus, World
from gameoflife.dojo.check.questions.any_edge import AnyEdge, TableEdge
from gameoflife.dojo.check.solutions.forms import WITH_A_BOUNDARY
from gameoflife.formats import to_rows

from support.oracle import PADDINGS, next_rows
from support.rings import name

WORLDS = [game.start for game in AnyEdge().survey()]
RING = [(y, x) for y in range(-1, 4) for x in range(-1, 5) if y in (-1, 3) or x in (-1, 4)]


def differences(world, kind):
    """The positions around a 3x4 grid at which its boundary is not of that kind."""
    other = kind(rows=3, columns=4)
    return [at for at in RING if world.boundary.resolve(at) != other.resolve(Position(*at))]


def of_size_3x4():
    return [world for world in WORLDS if (world.boundary.rows, world.boundary.columns) == (3, 4)]


@pytest.mark.parametrize("kind", [DeadEdge, Torus, Mirror, KleinBottle], ids=name)
def test_the_edges_that_have_names_are_among_them(kind):
    assert any(differences(world, kind) == [] for world in of_size_3x4())


@pytest.mark.parametrize("kind", [DeadEdge, Torus, Mirror], ids=name)
def test_to_take_an_edge_for_a_known_one_fails_whichever_position_is_not_looked_at(kind):
    decisive = {
        differences(world, kind)[0]
        for world in of_size_3x4()
        if len(differences(world, kind)) == 1
        and to_rows(world.step()) != next_rows(to_rows(world), PADDINGS[kind])
    }

    assert decisive == set(RING)


def test_on_some_the_top_sees_the_bottom_but_the_bottom_sees_nothing():
    looks = [[world.boundary.resolve(at) for at in [(-1, 1), (3, 1)]] for world in of_size_3x4()]

    assert [(2, 1), None] in looks


def test_each_small_size_has_several():
    edges = defaultdict(set)
    for world in WORLDS:
        edges[world.boundary.rows, world.boundary.columns].add(world.boundary)

    assert all(len(edges[size]) > 1 for size in product(range(1, 6), repeat=2))


@pytest.mark.parametrize(
    ("position", "seen"),
    [((1, 2), (1, 2)), ((-1, 0), (1, 1)), ([-1, 0], (1, 1)), ((2, 3), None)],
    ids=["inside", "joined", "as-a-list", "dead"],
)
def test_the_learner_gets_plain_pairs_or_none(position, seen):
    edge = TableEdge(rows=2, columns=3, joins=((Position(-1, 0), Position(1, 1)),))
    names = {}
    exec(WITH_A_BOUNDARY.preamble, names)

    _, boundary = eval(WITH_A_BOUNDARY.arguments(World([], edge)), names)

    assert repr(boundary.resolve(position)) == repr(seen)
