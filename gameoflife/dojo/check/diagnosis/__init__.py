"""Naming mistakes. Interior and edges are judged apart, so that one does not hide the other.

A wrong diagnosis is worse than none. So each sentence is worked out from some worlds, and is said
only if it then predicts the answers to fresh ones.
"""

from collections.abc import Iterator
from contextlib import suppress

from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.diagnosis.edges import judge_edges
from gameoflife.dojo.check.diagnosis.inferred_rule import AROUND, RIM, InferredRule, infer_rule
from gameoflife.dojo.check.diagnosis.interior import (
    ignores_neighbours,
    interior_faults,
    wrong_cases,
)
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.questions.any_edge import AnyEdge
from gameoflife.dojo.check.questions.any_rule import AnyRule
from gameoflife.dojo.check.questions.grid import Grid, Squares
from gameoflife.dojo.check.questions.one_cell import OneCell, case_of
from gameoflife.dojo.check.questions.pictures import SINGLE_CELLS

_AT_THE_EDGE = "with some boundaries, cells at the edge are wrong"


def diagnose(examiner: Examiner, generation: int) -> list[Aspect]:
    """`generation` is the first one in which the solution was wrong."""
    if isinstance(examiner.question, OneCell):
        return [_of_one_cell(examiner)]
    if isinstance(examiner.question, AnyRule):
        return []  # Each of its worlds has another rule.
    with suppress(TooCostlyError):
        aspects = [*_repeats(examiner, generation), *_cells(examiner, generation)]
        # If none has a fault, one of them only seems to be sound.
        if any(aspect.faults for aspect in aspects):
            return aspects
        if generation == 1 and type(examiner.question) is Grid:  # Any shape is allowed.
            return list(_shape(examiner, examiner.question))
    return []


def _of_one_cell(examiner: Examiner) -> Aspect:
    """All 18 cases are known, so nothing has to be predicted."""
    trials = examiner.probes()
    verdicts = {case_of(trial.start): bool(trial.got) for trial in trials if not trial.failure}
    inferred = InferredRule(examiner.question.rule, AROUND, None, verdicts)
    faults = [wrong_cases(inferred)] if inferred.broken_cases() else []
    if failed := next((trial for trial in trials if trial.failure), None):
        faults.append(f"for a {examiner.question.subject(failed.start)} it {failed.describe()}")
    return Aspect("Rule", faults)


def _repeats(examiner: Examiner, generation: int) -> Iterator[Aspect]:
    """A fault that shows only after the first generation."""
    fresh = examiner.question.fresh()
    if generation == 1 or any(it.is_wrong for it in examiner.ask_each(fresh, generation - 1)):
        return
    if any(trial.is_wrong for trial in examiner.ask_each(fresh, generation)):
        good = "one generation" if generation == 2 else f"{generation - 1} generations"
        yield Aspect("Repeats", [f"it is right for {good}, but not after that"])


def _cells(examiner: Examiner, generation: int) -> Iterator[Aspect]:
    """Its interior, and then its edges."""
    question = examiner.question
    evidence = examiner.ask_each(question.evidence(), generation)
    if any(trial.failure for trial in evidence):
        return
    fresh = examiner.ask_each(question.fresh(), generation)
    if any(trial.failure for trial in fresh):
        return
    shortest = min(evidence[0].frame[2:])
    rim = RIM if shortest >= 7 else 1 if shortest >= 3 else 0  # A small grid has a thinner rim.
    if plain := ignores_neighbours(evidence, rim):
        # The sentence speaks of every cell that is not on the edge, so it is tried on all those.
        if ignores_neighbours(evidence + fresh, min(rim, 1)) == plain:
            yield Aspect("Interior", [plain])
    elif inferred := infer_rule(evidence, fresh, rim):
        yield Aspect("Interior", faults := interior_faults(inferred))
        if isinstance(question, AnyEdge):  # It may treat each boundary in another way.
            depths = {it.depth(place) for it in examiner.so_far for place in it.wrong_places}
            yield from [Aspect("Edges", [_AT_THE_EDGE])] if depths == {0} and not faults else []
        elif isinstance(question, Grid):
            yield judge_edges(inferred, evidence + fresh, question.kind)


def _shape(examiner: Examiner, grid: Grid) -> Iterator[Aspect]:
    trials = [*examiner.so_far, *examiner.ask_each(map(grid.world, SINGLE_CELLS))]
    if any(trial.is_wrong and trial.frame.rows == trial.frame.columns for trial in trials):
        return
    if not examiner.but(question=Squares(grid.rule, grid.kind)).first_wrong():
        yield Aspect("Shape", ["it is right on each square that was tried, but not on every shape"])
