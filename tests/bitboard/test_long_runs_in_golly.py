from random import Random

import pytest

from gameoflife import CONWAY, DeadEdge, KleinBottle, Rule, SidewaysKleinBottle, Torus, Unbounded
from gameoflife.bitboard import advance
from gameoflife.formats import dumps

from support import golly
from support.rings import name
from support.soups import soup


@pytest.mark.no_cover
@pytest.mark.golly
@pytest.mark.parametrize(
    ("rule", "size"), [(CONWAY, (271, 300)), (Rule.parse("B3678/S34678"), (37, 50))], ids=str
)
@pytest.mark.parametrize(
    "kind", [DeadEdge, Torus, KleinBottle, SidewaysKleinBottle, Unbounded], ids=name
)
def test_a_thousand_generations_end_on_the_same_cells_as_in_bgolly(kind, rule, size, tmp_path):
    world = soup(Random(1), kind, *size, rule, density=0.5)

    theirs = golly.evolve(dumps(world, "rle"), 1000, tmp_path, world.boundary)

    assert advance(world, 1000).live == theirs
