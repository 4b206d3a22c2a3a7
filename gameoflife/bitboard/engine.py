"""The one place that chooses between the model and the bitboard.

A small job goes through the model, so that a learner who edits the model sees the effect. The
size of a job is the number of places that `World.step` would visit.
"""

import math
from itertools import product

from gameoflife import Bounded, Cell, Neighbourhood, Rule, Unbounded, World
from gameoflife.bitboard.finite import FiniteBoard
from gameoflife.bitboard.plane import PlaneBoard

SMALL_JOB = 20_000  # about half a second, for a command
SMALL_STEP = 4_000  # about a tenth of a second, for one frame of an animation

# The budget with which a user can force each choice.
BUDGETS = {"bitboard": 0, "model": math.inf}


class Engine:
    """Steps the model until it has used up its budget of visits, and then goes on as a bitboard."""

    def __init__(self, world: World, budget: float) -> None:
        self._world = world
        self._budget = budget if _bitboard_agrees(world) else math.inf
        self._board: FiniteBoard | PlaneBoard | None = None

    @property
    def uses_model(self) -> bool:
        """Whether the next step will go through the model."""
        return self._board is None and _visits(self._world) <= self._budget

    def advance(self, generations: int) -> None:
        while generations > 0 and self.uses_model:
            self._budget -= _visits(self._world)
            self._world = self._world.step()
            generations -= 1
        if generations > 0:
            self._bitboard().advance(generations)

    def world(self) -> World:
        if self._board is None:
            return self._world
        return World(self._board.live(), self._world.boundary, self._world.rule)

    def fingerprint(self) -> int:
        """A quick hash of the bitboard's cells. On the plane, it ignores where they lie."""
        return self._bitboard().fingerprint()

    def _bitboard(self) -> FiniteBoard | PlaneBoard:
        if self._board is None:
            live, boundary, rule = self._world.live, self._world.boundary, self._world.rule
            if isinstance(boundary, Bounded):
                self._board = FiniteBoard(live, boundary, rule)
            else:
                self._board = PlaneBoard(live, rule)
        return self._board


def budget_for(world: World, generations: int) -> float:
    """A job that is large from the start does not wait for the model at all."""
    return SMALL_JOB if _visits(world) * generations <= SMALL_JOB else 0


def after(world: World, generations: int, budget: float) -> World:
    engine = Engine(world, budget)
    engine.advance(generations)
    return engine.world()


def next_world(world: World) -> World:
    """One step, for someone who is watching."""
    return after(world, 1, SMALL_STEP)


def has_usual_step(world: World) -> bool:
    return _inherits(world, World, "step", "neighbourhood", "cell_at")


def follows_its_numbers(rule: Rule) -> bool:
    """Whether `birth` and `survival` say it all. They do not if `next_cell` has been changed."""
    if not _inherits(rule, Rule, "next_cell"):
        return False
    for centre, count in product(Cell, range(9)):
        neighbourhood = Neighbourhood(centre, [Cell.ALIVE] * count + [Cell.DEAD] * (8 - count))
        by_the_numbers = count in (rule.survival if centre else rule.birth)
        if bool(rule.next_cell(neighbourhood)) != by_the_numbers:
            return False
    return True


def _bitboard_agrees(world: World) -> bool:
    boundary = world.boundary
    is_usual_grid = isinstance(boundary, Bounded) and _inherits(boundary, Bounded, "places")
    is_usual_space = is_usual_grid or type(boundary) is Unbounded
    return is_usual_space and has_usual_step(world) and follows_its_numbers(world.rule)


def _inherits(instance: object, base: type, *methods: str) -> bool:
    return all(getattr(type(instance), name) is getattr(base, name) for name in methods)


def _visits(world: World) -> int:
    """About how many places one step visits."""
    if isinstance(world.boundary, Bounded):
        return world.boundary.rows * world.boundary.columns
    return 5 * world.population + 1
