"""Naming mistakes. Shape, interior and edges are judged apart, so that one does not hide another.

A wrong diagnosis is worse than none. So each sentence is worked out from some worlds, and is said
only if it then predicts the answers to fresh ones.
"""

from collections.abc import Callable
from contextlib import suppress

from gameoflife.dojo.check.diagnosis import grid, plane
from gameoflife.dojo.check.diagnosis.aspect import Aspect, rule_aspect
from gameoflife.dojo.check.diagnosis.inferred_rule import AROUND, InferredRule
from gameoflife.dojo.check.diagnosis.interior import wrong_cases
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.questions.any_edge import AnyEdge
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.one_cell import OneCell, case_of
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.questions.question import Question


def diagnose(examiner: Examiner, generation: int) -> list[Aspect]:
    """`generation` is the first one in which the solution was wrong."""
    with suppress(TooCostlyError):
        aspects = _STRATEGIES[examiner.form.asks](examiner, generation)
        # If none has a fault, one of them only seems to be sound.
        return aspects if any(aspect.faults for aspect in aspects) else []
    return []


def _of_one_cell(examiner: Examiner, generation: int) -> list[Aspect]:
    """All 18 cases are known, so nothing has to be predicted."""
    trials = examiner.probes()
    verdicts = {case_of(trial.start): bool(trial.got) for trial in trials if not trial.failure}
    inferred = InferredRule(examiner.question.rule, AROUND, None, verdicts)
    faults = [wrong_cases(inferred)] if inferred.broken_cases() else []
    if failed := next((trial for trial in trials if trial.failure), None):
        faults.append(f"for a {examiner.question.subject(failed.start)} it {failed.describe()}")
    return [rule_aspect(faults)]


_STRATEGIES: dict[type[Question], Callable[[Examiner, int], list[Aspect]]] = {
    Grid: grid.diagnose,
    AnyEdge: grid.diagnose_with_any_edge,
    Plane: plane.diagnose,
    OneCell: _of_one_cell,
}
