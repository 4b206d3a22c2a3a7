from random import Random

import pytest

from gameoflife import DeadEdge, KleinBottle, SidewaysKleinBottle, Torus, Unbounded, World

from support import golly
from support.pictures import after
from support.rings import name
from support.soups import any_rule_but_b0, soup

SUFFIXES = {
    DeadEdge: ":P{columns},{rows}",
    Torus: ":T{columns},{rows}",
    KleinBottle: ":K{columns}*,{rows}",
    SidewaysKleinBottle: ":K{columns},{rows}*",
    Unbounded: "",
}


@pytest.mark.no_cover
@pytest.mark.golly
@pytest.mark.parametrize("kind", SUFFIXES, ids=name)
def test_bgolly_evolves_120_random_boards_to_the_same_cells(kind, tmp_path):
    for chance in map(Random, range(120)):
        rows, columns, generations = (
            chance.randint(1, 12),
            chance.randint(1, 12),
            chance.randint(1, 6),
        )
        world = soup(chance, kind, rows, columns, any_rule_but_b0(chance))
        suffix = SUFFIXES[kind].format(rows=rows, columns=columns)
        lines = ["".join("bo"[(y, x) in world.live] for x in range(columns)) for y in range(rows)]
        rle = f"x = {columns}, y = {rows}, rule = {world.rule}{suffix}\n{'$'.join(lines)}!\n"

        theirs = golly.evolve(rle, generations, tmp_path, world.boundary)

        assert after(generations, world) == World(theirs, world.boundary, world.rule)
