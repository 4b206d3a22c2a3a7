"""For a fault that the tests missed: what it does, and a small test that would catch it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from gameoflife.dojo.checker import grids
from gameoflife.dojo.checker.diagnosis import diagnose
from gameoflife.dojo.checker.result import Result
from gameoflife.dojo.checker.shrinking import counter_example
from gameoflife.dojo.checker.trials import TooCostlyError
from gameoflife.dojo.grading.faults import Edit, Fault, Planter, rank
from gameoflife.dojo.grading.suite import has_pytest
from gameoflife.dojo.running.drafts import DraftTest
from gameoflife.dojo.running.function import Function


class Miss(NamedTuple):
    edit: Edit
    effect: str
    test: DraftTest


def most_telling(missed: list[Fault], planter: Planter) -> Iterator[tuple[Fault, list[Fault]]]:
    """Each fault that the tests for the earlier ones would still miss, and all that are left."""
    left = sorted(missed, key=lambda fault: rank(fault.edit))
    while left:
        yield left[0], left
        game = _best_game(left[0], left, planter)
        left = [fault for fault in left[1:] if game not in fault.wrong]


def describe(fault: Fault, others: list[Fault], planter: Planter) -> Miss:
    """The test is chosen to catch many of the others too."""
    game = _best_game(fault, others, planter)
    example = fault.wrong[game] if game else next(iter(fault.wrong.values()))
    with planter.trials(fault.edit) as trials:
        findings = []
        with suppress(TooCostlyError):
            findings = diagnose(trials, min(trial.generation for trial in fault.wrong.values()))
            if not game:
                first = trials.of(example.start, example.generation)
                example = counter_example(trials, first, interior_is_wrong=False)
        effect = " ".join(Result("wrong", trials.solution, trials, example, findings).mistakes)
        assert isinstance(trials.solution, Function)
        test = trials.solution.draft_test(
            example.start, example.goal, example.generation, trials.form
        )
    return Miss(fault.edit, effect, test if has_pytest() else test.for_unittest())


def _best_game(fault: Fault, others: list[Fault], planter: Planter) -> grids.Game | None:
    """None if no small game shows the fault."""
    games = [game for game in grids.examples(planter.reference) if game in fault.wrong]
    return max(games, key=lambda game: sum(game in it.wrong for it in others), default=None)
