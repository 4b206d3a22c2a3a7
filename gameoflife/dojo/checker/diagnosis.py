"""Judging shape, interior and edges separately, which still helps when mistakes come together.

A wrong diagnosis is worse than none, so each claim must hold for every cell it speaks of, on more
grids than suggested it. The interior and the edges are judged on squares, where shape cannot
interfere.
"""

from gameoflife import Bounded
from gameoflife.catalogue.boundaries import BOUNDARIES, title_of
from gameoflife.dojo.checker import grids
from gameoflife.dojo.checker.edges import Edges, judge_edges, unexplained
from gameoflife.dojo.checker.habit import Habit, find_habit, interior
from gameoflife.dojo.checker.interior import interior_faults, plain_symptom
from gameoflife.dojo.checker.shape import shape_fault
from gameoflife.dojo.checker.trials import Trial, Trials
from gameoflife.dojo.checker.yardstick import next_grid

# For each part that could be judged, what is wrong with it; empty if nothing is.
Diagnosis = dict[str, str]

_SOUPS = [grids.soup(12, 12, density) for density in (0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.4)]


def diagnose(trials: Trials) -> Diagnosis:
    soups = [trials.of(grid) for grid in _SOUPS]
    sheets = [trials.of(grids.sheet(number, 6, 6)) for number in range(16)]
    squares = [*soups, *sheets, *map(trials.of, grids.small_squares())]
    if any(trial.failure for trial in soups + sheets):
        return {}
    if symptom := plain_symptom(soups + sheets):
        return {"Interior": symptom}

    diagnosis, habit, edges = {}, find_habit(soups, sheets, trials.yardstick.rule), Edges(None)
    if habit:
        edges = judge_edges(habit, soups + sheets, trials.yardstick.kind)
        diagnosis["Interior"] = "; ".join(interior_faults(habit, trials.yardstick.rule))
        diagnosis["Edges"] = _edge_fault(edges, trials)
    else:
        diagnosis["Interior"] = "it is wrong even far from the edges, in no pattern known here"
    judged = {trial.start for trial in soups + sheets}

    def is_new(trial: Trial) -> bool:
        return trial.start not in judged and _is_unexplained(trial, habit, edges.kind)

    shape = shape_fault(trials, squares, is_new)
    return diagnosis if shape is None else {"Shape": shape} | diagnosis


def _edge_fault(edges: Edges, trials: Trials) -> str:
    if not edges.where:
        return ""
    how = edges.how
    for name, (kind, _) in BOUNDARIES.items():
        if edges.kind is kind and _is_right_within(edges.kind, trials):
            how = f"it is a correct {title_of(kind)}, so try --boundary {name}"
    return f"it is wrong {edges.where}" + (f": {how}" if how else "")


def _is_right_within(kind: type[Bounded], trials: Trials) -> bool:
    yardstick = trials.yardstick._replace(kind=kind)
    return all(
        trials.of(grid).got == next_grid(grid, yardstick) for grid in grids.survey(yardstick)
    )


def _is_unexplained(trial: Trial, habit: Habit | None, kind: type[Bounded] | None) -> bool:
    """Whether an answer is wrong in a way that the habit and the boundary do not account for."""
    if trial.failure or not trial.is_wrong or not habit:
        return bool(trial.failure)
    if not all(habit.explains(trial, place, lambda seen: seen) for _, place in interior([trial])):
        return True
    return kind is not None and any(unexplained(habit, [trial], kind))
