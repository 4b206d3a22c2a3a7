from random import Random

import pytest

from gameoflife import DeadEdge, KleinBottle, SidewaysKleinBottle, Torus, Unbounded, World
from gameoflife.formats import dumps

from support import golly
from support.pictures import after
from support.rings import name
from support.soups import any_rule_but_b0, soup


@pytest.mark.golly
@pytest.mark.parametrize(
    "kind", [DeadEdge, Torus, KleinBottle, SidewaysKleinBottle, Unbounded], ids=name
)
def test_bgolly_opens_our_rle_and_evolves_it_to_the_same_cells(kind, tmp_path):
    for chance in map(Random, range(30)):
        world = soup(
            chance, kind, chance.randint(1, 20), chance.randint(1, 20), any_rule_but_b0(chance)
        )
        if kind is Unbounded:
            world = World([(row - 37, column + 111) for row, column in world.live], rule=world.rule)

        theirs = golly.evolve(dumps(world, "rle"), 3, tmp_path, world.boundary)

        assert after(3, world) == World(theirs, world.boundary, world.rule)
