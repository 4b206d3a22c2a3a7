"""The same answers as `World.step`, many generations at a time. See docs/speed.md."""

from gameoflife import World
from gameoflife.bitboard.engine import BUDGETS, after

__all__ = ["advance"]


def advance(world: World, generations: int) -> World:
    """The world after so many calls of `step`."""
    if generations < 0:
        raise ValueError(f"generations must be 0 or more, not {generations}")
    return after(world, generations, BUDGETS["bitboard"])
