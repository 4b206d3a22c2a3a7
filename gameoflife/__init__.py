"""Conway's Game of Life. Importing this package loads the model and nothing else."""

from gameoflife.cell import Cell

__all__ = ["Cell"]
__version__ = "1.0.0"
