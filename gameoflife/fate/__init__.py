"""Does a world die, rest, oscillate or travel?"""

from collections import defaultdict
from collections.abc import Callable
from typing import Literal, NamedTuple

from gameoflife import Unbounded, World
from gameoflife.bitboard.engine import SMALL_JOB, Engine, after, has_usual_step

__all__ = ["Fate", "fate"]

_Pair = tuple[int, int]


class Fate(NamedTuple):
    """How a world as a whole ends. One that has not settled has no period or displacement."""

    kind: Literal["extinct", "still life", "oscillator", "spaceship", "not settled"]
    generation: int  # when that ending began; if not settled, the last one looked at
    period: int | None
    displacement: _Pair | None  # rows and columns in one period


def fate(world: World, limit: int = 1000) -> Fate:
    """Look as far as generation `limit` for a world that has been seen before."""
    return fate_with_progress(world, limit, lambda generation: None)


def fate_with_progress(world: World, limit: int, progress: Callable[[int], None]) -> Fate:
    if limit < 0:
        raise ValueError(f"the limit must be 0 or more, not {limit}")
    ending = _search(world, limit, SMALL_JOB, progress) or _search(world, limit, 0, progress)
    assert ending  # With no budget to use up, a search keeps to one engine.
    return ending


def _search(start: World, limit: int, budget: int, progress: Callable[[int], None]) -> Fate | None:
    """The fate, or None if the job turned out too large for the model.

    Only a hash of each generation is kept. Different worlds can share a hash. So when one comes up
    again, the earlier world is worked out a second time, and the two worlds are compared.
    """
    engine = Engine(start, budget)
    began_with_model = engine.uses_model
    seen: dict[int, list[int]] = defaultdict(list)
    for generation in range(limit + 1):
        if generation > 0:
            engine.advance(1)
        if engine.uses_model != began_with_model:
            return None
        progress(generation)
        alike = seen[hash(_shape(engine.world())) if began_with_model else engine.fingerprint()]
        for earlier in alike:
            old, new = after(start, earlier, budget), engine.world()
            if moved := _lasting_move(old, new, limit - generation):
                return _cycle(new, earlier, generation - earlier, moved)
        alike.append(generation)

    last = engine.world()
    if not last.live and _lasting_move(last, after(last, 1, budget), 0):
        return _cycle(last, limit, 1, (0, 0))
    return Fate("not settled", limit, None, None)


def _lasting_move(old: World, new: World, generations: int) -> _Pair | None:
    """How far the old world must move to become the new one. None if they are not the same.

    A subclass with its own step may treat two equal worlds differently, so it is watched for
    longer: for the generations that are left.
    """
    moved = _move(old, new)
    for _ in range(generations + 1):
        if moved is None or (has_usual_step(old) and has_usual_step(new)):
            break
        old, new = old.step(), new.step()
        if _move(old, new) != moved:
            return None
    return moved


def _move(old: World, new: World) -> _Pair | None:
    if (old.boundary, old.rule) != (new.boundary, new.rule) or _shape(old) != _shape(new):
        return None
    (old_row, old_column), (row, column) = _anchor(old), _anchor(new)
    return row - old_row, column - old_column


def _anchor(world: World) -> _Pair:
    """The place to measure from. On the plane it is the first live cell, so it moves with them."""
    if world.live and type(world.boundary) is Unbounded:
        return min(world.live)
    return 0, 0


def _shape(world: World) -> frozenset[_Pair]:
    top, left = _anchor(world)
    return frozenset((row - top, column - left) for row, column in world.live)


def _cycle(world: World, start: int, period: int, moved: _Pair) -> Fate:
    if moved != (0, 0):
        return Fate("spaceship", start, period, moved)
    if period > 1:
        return Fate("oscillator", start, period, moved)
    return Fate("still life" if world.live else "extinct", start, period, moved)
