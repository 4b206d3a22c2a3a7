"""Conway's Game of Life. Importing this package loads the model and nothing else."""

from gameoflife.cell import Cell
from gameoflife.position import Position

__all__ = ["Cell", "Position"]
__version__ = "1.0.0"
