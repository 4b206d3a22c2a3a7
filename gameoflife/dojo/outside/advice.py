"""Flags that would change the verdict."""

from contextlib import suppress
from dataclasses import replace

from gameoflife import Bounded
from gameoflife.catalogue.boundaries import BOUNDARIES
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.solutions.outcomes import WrongSize
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.formats.frame import Frame


def advised(verdict: Verdict, examiner: Examiner, options: Options) -> Verdict:
    """The verdict on a solution that is not right, with any flag that may suit it better."""
    with suppress(TooCostlyError):
        if examiner.first_wrong():
            advice = _other_edge(examiner) or _other_size(verdict, examiner, options)
            return replace(verdict, notes=[advice, *verdict.notes])
    return verdict


def _other_size(verdict: Verdict, examiner: Examiner, options: Options) -> str:
    if examiner.form.asks is Plane and verdict.example and not verdict.aspects:
        return "If its world has an edge, add --form board and its --size."
    if options.sizes or examiner.form.asks is not Grid:
        return ""
    if any(aspect.name == "Shape" for aspect in verdict.aspects):
        return "If it is meant for squares only, add --size square."
    failures = [trial.failure for trial in examiner.ask_each(examiner.question.fresh())]
    sizes = {Frame.of(it.got)[2:] if isinstance(it, WrongSize) else (0, 0) for it in failures}
    rows, columns = min(sizes)
    if len(sizes) == 1 and min(rows, columns) > 1:
        return f"If it is meant for grids of one size only, add --size {rows}x{columns}."
    return ""


def _other_edge(examiner: Examiner) -> str:
    """It may still be wrong on a thin grid. With the flag, the check will show that."""
    grid = examiner.question
    for name, (kind, title) in BOUNDARIES.items():
        if isinstance(grid, Grid) and issubclass(kind, Bounded) and kind is not grid.kind:
            other = examiner.but(question=replace(grid, kind=kind))
            worlds = other.question.probes() + other.question.fresh()
            if not any(other.ask(world).is_wrong for world in worlds):
                passed = f"Judged as a {title}, it passes the {len(worlds)} grids that we tried."
                return f"{passed} If that is its edge, add --boundary {name}."
    return ""
