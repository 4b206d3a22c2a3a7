"""A learner's solution as a plain function from a world to its next cells, for the page."""

from collections.abc import Iterator

from gameoflife import Bounded, Position, World
from gameoflife.dojo.checker.interface import find_form, is_understood
from gameoflife.dojo.checker.reference import LONGEST_SIDE, Options
from gameoflife.dojo.checker.trials import TooCostlyError, Trials
from gameoflife.dojo.running.solution import Answer, Failure, LoadError, Solution


class SolutionStepper:
    """One game lives on for as long as it is asked for the step after its own last answer."""

    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._game: Iterator[Answer | Failure] = iter([])
        self._last: World | None = None
        self._trials: Trials | None = None
        self._is_understood = False

    def __str__(self) -> str:
        return self._solution.name

    def takes_pairs(self) -> bool:
        try:
            return find_form(self._solution, Options()).form.on_plane
        except (LoadError, TooCostlyError):
            return False  # The first step will explain it.

    def __call__(self, world: World) -> frozenset[Position]:
        goes_on, self._last = world == self._last, None
        try:
            answer = self._answer(world, goes_on)
        except (LoadError, TooCostlyError) as error:
            answer = error.failure
        if isinstance(answer, Failure):
            where = f" (at {answer.where})" if answer.where else ""
            raise ValueError(f"the solution {self} {answer.what}{where}")
        self._last = World(answer.live, world.boundary, world.rule)
        return answer.live

    def _answer(self, world: World, goes_on: bool) -> Answer | Failure:
        if not goes_on or self._trials is None:
            self._solution.stop()  # So a new game also sees any edit of the file.
            self._trials = find_form(self._solution, _options_for(world))
            self._is_understood = is_understood(self._trials)
        form = self._trials.form
        if form.on_plane == world.boundary.finite:
            other = "the unbounded plane" if form.on_plane else "a boundary with a size"
            return Failure(f"takes {form.name}, so choose {other}")
        answer = next(self._game, None) if goes_on else None
        if answer is None:
            self._game = self._solution.play(world, form)
            answer = next(self._game)
        if isinstance(answer, Answer) and answer.doubt and not self._is_understood:
            return Failure(answer.doubt)
        return answer


def _options_for(world: World) -> Options:
    """A solution may work on one size alone, so it is tried on the size of this world."""
    grid = world.boundary
    if isinstance(grid, Bounded):
        size = grid.rows, grid.columns
        if min(size) > 3 and max(size) <= LONGEST_SIDE:
            return Options(type(grid), sizes=size)
    return Options(type(grid))
