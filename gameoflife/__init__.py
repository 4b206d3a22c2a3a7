"""Conway's Game of Life. Importing this package loads the model and nothing else."""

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
__version__ = "1.0.0"
