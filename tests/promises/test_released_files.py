"""A file that a release wrote opens, whole, in every later release.

These texts are what version 1 of each format wrote. Add to them, but never change one.
"""

import pytest

from gameoflife import DeadEdge, KleinBottle, Rule, SidewaysKleinBottle, Torus, World
from gameoflife.formats import loads

from support.pictures import cells, grid

PICTURE = ".... .*.. **.."
VERSION_1 = {
    "3 4\n....\n.*..\n**..\n": grid(PICTURE),
    "Generation 2:\n3 4\n....\n.*..\n**..\n": grid(PICTURE),
    "1 1\n*\n": grid("*"),
    "....\n.*..\n**..\n": grid(PICTURE),
    "**\n**\n": grid("** **"),
    "0 0 0 0\n0 1 0 0\n1 1 0 0\n": grid(PICTURE),
    "1 1\n0 1\n": grid("** .*"),
    "x = 4, y = 3, rule = B3/S23:P4,3\n$bo$2o!\n": grid(PICTURE, DeadEdge),
    "x = 4, y = 3, rule = B36/S23:T4,3\n$bo$2o!\n": grid(PICTURE, Torus, Rule([3, 6], [2, 3])),
    "x = 4, y = 3, rule = B3/S23:K4*,3\n$bo$2o!\n": grid(PICTURE, KleinBottle),
    "x = 4, y = 3, rule = B3/S23:K4,3*\n$bo$2o!\n": grid(PICTURE, SidewaysKleinBottle),
    "x = 2, y = 3, rule = B0/S:P2,3\no!\n": grid("*. .. ..", rule=Rule([0], [])),
    "#CXRLE Pos=-5,7\nx = 2, y = 2, rule = B3/S23\nbo$2o!\n": World(cells(".* **", at=(7, -5))),
    "x = 1, y = 1, rule = B3/S23\n!\n": World([]),
    "!Written by gameoflife\n....\n.O..\nOO..\n": World(cells(PICTURE)),
    "#Life 1.06\n-4 7\n-5 8\n-4 8\n": World(cells(".* **", at=(7, -5))),
    "#Life 1.06\n": World([]),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("text", VERSION_1)
def test_a_file_of_version_1_opens_whole(text):
    assert loads(text) == VERSION_1[text]
