"""Does a world die, rest, oscillate or travel?"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from gameoflife import Unbounded, World
from gameoflife.bitboard import advance
from gameoflife.bitboard.boards import board_for

__all__ = ["Fate", "fate"]

_Pair = tuple[int, int]


class Fate(NamedTuple):
    """How a world as a whole ends. One that has not settled has no period or displacement."""

    kind: Literal["extinct", "still life", "oscillator", "spaceship", "not settled"]
    generation: int  # at which that began, or else the last one looked at
    period: int | None
    displacement: _Pair | None  # rows and columns in one period


def fate(world: World, limit: int = 1000) -> Fate:
    """Look as far as generation `limit` for a world that has been seen before.

    Only a hash of each generation is kept. When one comes up again, the earlier world is worked
    out afresh and compared, since different worlds can share a hash.
    """
    if limit < 0:
        raise ValueError(f"the limit must be 0 or more, not {limit}")
    board, can_travel = board_for(world), type(world.boundary) is Unbounded
    seen: dict[int, list[int]] = defaultdict(list)
    for generation in range(limit + 1):
        anchor, shape = _shape(board.live(), can_travel)
        if not shape and 0 not in world.rule.birth:
            return Fate("extinct", generation, 1, (0, 0))
        for earlier in seen[hash(shape)]:
            old_anchor, old_shape = _shape(advance(world, earlier).live, can_travel)
            if old_shape == shape:
                moved = anchor[0] - old_anchor[0], anchor[1] - old_anchor[1]
                return _cycle(earlier, generation - earlier, moved)
        seen[hash(shape)].append(generation)
        board.advance(1)
    return Fate("not settled", limit, None, None)


def _shape(live: Iterable[_Pair], can_travel: bool) -> tuple[_Pair, frozenset[_Pair]]:
    """A place to measure from, and the cells as seen from it. On the plane it moves with them."""
    cells = list(live)
    top, left = min(cells) if cells and can_travel else (0, 0)
    return (top, left), frozenset((row - top, column - left) for row, column in cells)


def _cycle(start: int, period: int, moved: _Pair) -> Fate:
    if moved != (0, 0):
        return Fate("spaceship", start, period, moved)
    return Fate("still life" if period == 1 else "oscillator", start, period, moved)
