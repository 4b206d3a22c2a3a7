"""A board is a world in a form that is quick to advance, and that changes as it does."""

from collections.abc import Iterable
from typing import Protocol

from gameoflife import Bounded, Rule, Unbounded, World
from gameoflife.bitboard.finite import FiniteBoard
from gameoflife.bitboard.plane import PlaneBoard


class Board(Protocol):
    def advance(self, generations: int) -> None: ...

    def live(self) -> Iterable[tuple[int, int]]: ...


class ModelBoard:
    """Slow, but right for whatever a learner may invent."""

    def __init__(self, world: World) -> None:
        self._world = world

    def advance(self, generations: int) -> None:
        for _ in range(generations):
            self._world = self._world.step()

    def live(self) -> Iterable[tuple[int, int]]:
        return self._world.live


def board_for(world: World) -> Board:
    """The fastest board that is sure to agree with the model."""
    boundary, rule = world.boundary, world.rule
    if type(rule).next_cell is Rule.next_cell:
        if isinstance(boundary, Bounded):
            return FiniteBoard(world.live, boundary, rule)
        if type(boundary) is Unbounded:
            return PlaneBoard(world.live, rule)
    return ModelBoard(world)
