"""Conway's Game of Life. Importing this package loads the model and nothing else."""

import sys

if sys.version_info < (3, 10):  # noqa: UP036 (An old Python must be able to read this file.)
    sys.stderr.write("gameoflife needs Python 3.10 or newer, not " + sys.version.split()[0] + "\n")
    sys.exit(2)

from gameoflife.boundary import (
    Boundary,
    Bounded,
    DeadEdge,
    KleinBottle,
    Mirror,
    SidewaysKleinBottle,
    Torus,
    Unbounded,
)
from gameoflife.cell import Cell
from gameoflife.neighbourhood import Neighbourhood
from gameoflife.position import Position
from gameoflife.rule import CONWAY, Rule
from gameoflife.world import World

__all__ = [
    "CONWAY",
    "Boundary",
    "Bounded",
    "Cell",
    "DeadEdge",
    "KleinBottle",
    "Mirror",
    "Neighbourhood",
    "Position",
    "Rule",
    "SidewaysKleinBottle",
    "Torus",
    "Unbounded",
    "World",
]
__version__ = "3.0.0"
