"""The diagnosis on a grid: its shape, its interior and its edges."""

from collections.abc import Callable

from gameoflife.catalogue.words import listed
from gameoflife.dojo.check.diagnosis.aspect import Aspect, interior_aspect
from gameoflife.dojo.check.diagnosis.edges import judge_edges, unexplained
from gameoflife.dojo.check.diagnosis.inferred_rule import RIM, interior_cells
from gameoflife.dojo.check.diagnosis.interior import interior_faults
from gameoflife.dojo.check.diagnosis.study import repeats, study
from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.pictures import SINGLE_CELLS, Rows, small_sizes, soup
from gameoflife.dojo.check.trial import Trial
from gameoflife.formats.frame import Frame

_AT_THE_EDGE = "with some boundaries, cells at the edge are wrong"
_WIDE, _TALL, _ONE = "wider than tall", "taller than wide", "of one cell"


def diagnose(examiner: Examiner, generation: int) -> list[Aspect]:
    grid = examiner.question
    assert isinstance(grid, Grid)
    shortest = min(Frame.of(grid.evidence()[0])[2:])
    rim = RIM if shortest >= 7 else 1 if shortest >= 3 else 0  # A small grid has a thinner rim.
    seen = study(examiner, generation, rim, "away from the edges")
    later = repeats(examiner, generation, seen, rim)
    if not seen.can_go_on:
        return later + ([interior_aspect([seen.plain])] if seen.plain else [])

    aspects, real_kind, inferred = [], None, seen.inferred
    if inferred:
        real_kind, edges = judge_edges(inferred, seen.trials, grid.kind)
        aspects = [interior_aspect(interior_faults(inferred)), edges]
    if generation > 1:
        return later + aspects

    def is_new(trial: Trial) -> bool:
        """Whether an answer is wrong in a way that the aspects so far do not explain."""
        if trial.failure or not trial.is_wrong or not inferred or trial in seen.trials:
            return bool(trial.failure)
        if not all(inferred.explains(trial, place) for _, place in interior_cells([trial], RIM)):
            return True
        return real_kind is not None and any(unexplained(inferred, [trial], real_kind))

    if type(grid) is Grid:  # Only then may we try other shapes.
        aspects = _shape(examiner, grid, seen.trials, is_new) + aspects
    return aspects + later


def diagnose_with_any_edge(examiner: Examiner, generation: int) -> list[Aspect]:
    """It may treat each boundary in another way, so we name no mistake at the edge."""
    seen = study(examiner, generation, RIM, "away from the edges")
    later = repeats(examiner, generation, seen, RIM)
    if not seen.inferred:
        return later + ([interior_aspect([seen.plain])] if seen.plain else [])
    if faults := interior_faults(seen.inferred):
        return [interior_aspect(faults), *later]
    depths = {trial.depth(place) for trial in examiner.so_far for place in trial.wrong_places}
    return [interior_aspect(), Aspect("Edges", [_AT_THE_EDGE]), *later] if depths == {0} else later


def _shape(
    examiner: Examiner, grid: Grid, large: list[Trial], is_new: Callable[[Trial], bool]
) -> list[Aspect]:
    """The shapes on which it does worse than on squares."""

    def mostly_fails(grids: list[Rows]) -> bool:
        return sum(map(is_new, examiner.ask_each(map(grid.world, grids)))) >= len(grids) / 2

    small = [rows for rows in small_sizes() if len(rows) == len(rows[0]) > 1]
    squares = large + examiner.ask_each(map(grid.world, small))
    if any(map(is_new, squares)):
        return []
    first = _shapes([(5, 9), (6, 11), (7, 10), (5, 12)], [9, 10, 11, 12])
    fresh = _shapes([(6, 7), (4, 6), (8, 9), (9, 16)], [5, 7, 15, 20])
    shapes = [name for name in first if mostly_fails(first[name]) and mostly_fails(fresh[name])]
    if not shapes:
        return [] if any(map(is_new, examiner.so_far)) else [Aspect("Shape")]

    fault = f"it goes wrong on some grids {listed(shapes)}"
    is_right_on_squares = not any(square.is_wrong for square in squares) and _ONE not in shapes
    if is_right_on_squares and _WIDE in shapes and _TALL in shapes:
        fault = f"it is right only on squares, and goes wrong on some grids {listed(shapes)}"
    return [Aspect("Shape", [fault])]


def _shapes(oblongs: list[tuple[int, int]], lengths: list[int]) -> dict[str, list[Rows]]:
    return {
        _WIDE: [soup(short, long) for short, long in oblongs],
        _TALL: [soup(long, short) for short, long in oblongs],
        "of one row": [soup(1, length, density=0.7) for length in lengths],
        "of one column": [soup(length, 1, density=0.7) for length in lengths],
        _ONE: SINGLE_CELLS,
    }
