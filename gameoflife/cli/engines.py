"""Choosing between the model and the bitboard, and showing how far a long run has got."""

import sys
import time
from collections.abc import Callable, Iterator

from gameoflife import Bounded, World
from gameoflife.bitboard.boards import Board, ModelBoard, board_for
from gameoflife.cli.output import progress_line

ENGINES: dict[str, Callable[[World], Board]] = {"bitboard": board_for, "model": ModelBoard}

_PATIENCE = 20_000  # places that the model visits in about half a second
_TICK = 0.2  # seconds between reports of progress


def evolve(world: World, generations: int, engine: str | None, every: bool) -> Iterator[World]:
    """The last world, or every one from the first.

    Unless told which engine, it keeps to the model for as long as the job looks small, so that a
    learner who edits the model sees the effect.
    """
    done, patience = 0, _PATIENCE
    while not engine and done < generations and _visits(world) * (generations - done) <= patience:
        if every:
            yield world
        patience -= _visits(world)
        world, done = world.step(), done + 1
    if every or done == generations:
        yield world
    if done < generations:
        board = ENGINES[engine or "bitboard"](world)
        for _ in _run(board, done, generations, every):
            yield World(board.live(), world.boundary, world.rule)


def _visits(world: World) -> int:
    """About how many places a step visits."""
    if isinstance(world.boundary, Bounded):
        return world.boundary.rows * world.boundary.columns
    return 5 * world.population + 1


def _run(board: Board, done: int, generations: int, every: bool) -> Iterator[None]:
    """Advance in strides that double while they are quick. Pause wherever a world is wanted."""
    stride, began = 1, time.monotonic()
    with progress_line() as show:
        while done < generations:
            stride, before = min(stride, generations - done), time.monotonic()
            board.advance(stride)
            done += stride
            if every:
                yield
            elif time.monotonic() - before < _TICK:
                stride *= 2
            # Worlds that are being printed on the terminal are progress enough.
            if time.monotonic() - began > _TICK and not (every and sys.stdout.isatty()):
                show(f"Generation {done:,} of {generations:,}")
    if not every:
        yield
