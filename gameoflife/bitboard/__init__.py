"""The same answers as `World.step`, many generations at a time.

The board is one integer, with a bit for each cell, row after row. A shift by one lines up all left
or right neighbours, and a shift by a row's length those above or below. Then we add as a circuit
does, for all cells at once. The shifts are the main cost.

    a row                  .***..
    left neighbours        001110
    right neighbours       111000
    ones = left ^ right    110110
    twos = left & right    001000
    so the counts are      112110

Read the files in this order: adders.py, joins.py, layout.py, finite.py, plane.py, engine.py.
"""

from gameoflife import World
from gameoflife.bitboard.engine import BUDGETS, after

__all__ = ["advance"]


def advance(world: World, generations: int) -> World:
    """The world after so many calls of `step`."""
    if generations < 0:
        raise ValueError(f"generations must be 0 or more, not {generations}")
    return after(world, generations, BUDGETS["bitboard"])
