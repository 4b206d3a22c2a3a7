"""Conway's Game of Life. Importing this package loads the model and nothing else."""

from gameoflife.cell import Cell
from gameoflife.neighbourhood import Neighbourhood
from gameoflife.position import Position

__all__ = ["Cell", "Neighbourhood", "Position"]
__version__ = "1.0.0"
