"""A learner's solution as a plain function from a world to its next cells, for the page."""

from collections.abc import Iterator
from contextlib import suppress

from gameoflife import Position, World
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.settling import settle, understands
from gameoflife.dojo.check.solutions.outcomes import Answer, LoadError, NoReturn, Outcome
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.check.trial import Trial


class SolutionStepper:
    """One game lives on for as long as it is asked for the step after its own last answer."""

    def __init__(self, solution: Solution, form: str | None = None) -> None:
        self._solution, self._form = solution, form
        self._examiner: Examiner | None = None
        self._game: Iterator[Outcome] = iter([])
        self._last: World | None = None

    def __str__(self) -> str:
        return self._solution.name

    def suited(self, world: World) -> World:
        """The same cells, in a space that the solution can step."""
        self.restart()
        try:
            return self._settled(world).question.suited(world)
        except LoadError:
            return Grid().suited(world)  # The first step will explain it.

    def restart(self) -> None:
        """The next step loads the file anew."""
        self._last = None

    def __call__(self, world: World) -> frozenset[Position]:
        goes_on, self._last = world == self._last, None
        try:
            trial = self._step(world, goes_on)
        except LoadError as error:
            raise self._refusal(error.failure.describe(), error.failure.where) from None
        except TooCostlyError as error:
            trial = error.trial
        if trial.failure:
            raise self._refusal(trial.describe(), trial.failure.where)
        self._last = World(trial.got, world.boundary, world.rule)
        return trial.got

    def _step(self, world: World, goes_on: bool) -> Trial:
        if not goes_on or self._examiner is None:
            self._examiner = self._settled(world)
        examiner, form = self._examiner, self._examiner.form
        probes = examiner.probes()
        if not form.asks.holds(world):
            raise self._refusal(f"takes {form.name}, so choose {form.asks.home}")
        outcome = next(self._game, None) if goes_on else None
        if outcome is None:
            self._game = self._solution.play(world, form)
            outcome = next(self._game)
        gives_nothing = isinstance(outcome, Answer) and outcome.call.style == "nothing"
        if gives_nothing and not any(it.call and it.call.style == "changes" for it in probes):
            outcome = NoReturn(where=self._solution.outline().definition)
        return Trial(world, 1, world, frozenset(), outcome)

    def _settled(self, world: World) -> Examiner:
        """As `check` would. But a solution for one size is understood only on that size."""
        self._solution.restart()
        options = Options(rule=world.rule, form=self._form)
        examiner = settle(self._solution, options)
        with suppress(TooCostlyError):
            if not understands(examiner) and (sized := options.for_size_of(world)):
                other = settle(self._solution, sized)
                return other if understands(other) else examiner
        return examiner

    def _refusal(self, what: str, where: str = "") -> ValueError:
        return ValueError(f"the solution {self} {what}" + (f" (at {where})" if where else ""))
