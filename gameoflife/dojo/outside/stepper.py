"""A learner's solution as a plain function from a world to its next cells, for the page."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from gameoflife import Position, World
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.no_answer import unloadable
from gameoflife.dojo.check.questions.one_cell import OneCell
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.check.solutions.outcomes import Answer, LoadError, NoReturn, Outcome
from gameoflife.dojo.check.task import Calling, NoFormError
from gameoflife.dojo.outside.settling import settle
from gameoflife.dojo.outside.task import FreeTask, task_for
from gameoflife.dojo.process.failures import Failure
from gameoflife.dojo.wording import PROGRAM
from gameoflife.formats.errors import shortened

_LONGEST = 160  # characters of a line of code


class SolutionStepper:
    """One game lives on for as long as it is asked for the step after its own last answer."""

    def __init__(
        self, target: str, timeout: float, form: str | None = None, folder: Path = Path()
    ) -> None:
        self._load = partial(Function, target, timeout, folder)
        self._solution, self._form, self._folder = self._load(), form, folder
        self._examiner: Examiner | None = None  # None, until we know which form it takes
        self._worked: Examiner | None = None  # the last one that it understood
        self._game: Iterator[Outcome] = iter([])
        self._last: World | None = None

    def __str__(self) -> str:
        return self._solution.name

    def __enter__(self) -> "SolutionStepper":
        return self

    def __exit__(self, *error: object) -> None:
        self._solution.restart()

    @property
    def given(self) -> str | None:
        return self._examiner.form.name if self._examiner else None

    def suited(self, world: World) -> World:
        """The same cells, in a space that it can step. If it cannot be called, a step says why."""
        self.restart()
        try:
            return self._settle(world).question.suited(world)
        except _RefusalError:
            return world

    def restart(self) -> None:
        """The next step loads the file anew."""
        self._last = None

    def __call__(self, world: World) -> frozenset[Position]:
        goes_on, self._last = world == self._last, None
        examiner = self._examiner if goes_on and self._examiner else self._settle(world)
        form = examiner.form
        if not form.asks.holds(world):
            raise self._refusal(f"takes {form.name}, so choose {form.asks.home}")
        try:
            outcome = self._step(examiner, world, goes_on)
        except LoadError as error:
            raise self._unloadable(error.failure) from None
        except TooCostlyError as error:
            outcome = error.trial.outcome
        if isinstance(outcome, Failure):
            raise self._refusal(f"was given {form.name}, and {outcome.describe()}", outcome.where)
        self._last = World(outcome.live, world.boundary, world.rule)
        return outcome.live

    def _step(self, examiner: Examiner, world: World, goes_on: bool) -> Outcome:
        probes = examiner.probes()
        outcome = next(self._game, None) if goes_on else None
        if outcome is None:
            self._game = self._solution.play(world, examiner.form)
            outcome = next(self._game)
        gives_nothing = isinstance(outcome, Answer) and outcome.call.style == "nothing"
        works_in_place = any(probe.call and probe.call.style == "changes" for probe in probes)
        if gives_nothing and not works_in_place:
            return NoReturn(where=self._solution.outline().definition)
        return outcome

    def _settle(self, world: World) -> Examiner:
        """As `check` would, with today's files. But a slip does not change the form that worked."""
        self._solution.restart()
        self._solution, self._examiner = self._load(), None
        try:
            examiner, is_told, doubt, _ = self._on_any_size(world)
            if examiner.understands():
                self._worked = examiner
            elif self._worked and (self._worked.form == examiner.form or not is_told):
                examiner, doubt = replace(self._worked, solution=self._solution), None
        except LoadError as error:
            raise self._unloadable(error.failure) from None
        except NoFormError as error:
            seen = error.doubt.seen.rstrip(".")
            raise self._refusal(f"{seen}; `{PROGRAM} check` drafts an adapter") from None
        except TooCostlyError as error:
            seen = f"was given {error.examiner.form.name}, and {error.trial.describe()}"
            raise self._refusal(seen, error.trial.where) from None
        if doubt:
            seen = f"{doubt.seen.rstrip('.')}. {doubt.advice.rstrip('.')}"
            raise self._refusal(seen, doubt.where)
        if isinstance(examiner.question, OneCell):
            needed = "a function that makes a whole generation"
            raise ValueError(f"{self} is a rule for one cell, but the page needs {needed}")
        self._examiner = examiner
        return examiner

    def _on_any_size(self, world: World) -> Calling:
        """A solution for one size is understood only on that size. It may be the world's."""
        options = Options(rule=world.rule, form=self._form)
        task, sized = task_for(str(self), self._folder, options), options.for_size_of(world)
        calling = task.calling(self._solution)
        if sized and isinstance(task, FreeTask) and not calling.examiner.understands():
            other = settle(self._solution, sized)
            return other if other.examiner.understands() else calling
        return calling

    def _refusal(self, what: str, where: str = "") -> ValueError:
        """The place comes first, since the page may show only the start of a long message."""
        place = f"at {shortened(where, _LONGEST)}\n" if where else ""
        return _RefusalError(f"{place}The solution {self} {what}")

    def _unloadable(self, failure: Failure) -> ValueError:
        verdict = unloadable(self._solution, failure)
        assert verdict.doubt
        return self._refusal(" ".join([f"{verdict.doubt.seen}.", *verdict.notes]), failure.where)


class _RefusalError(ValueError):
    """It cannot make a step. The message is for the page."""
