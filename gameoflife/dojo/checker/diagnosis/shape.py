"""Finding the shapes of grid on which a solution does worse than on squares."""

from collections.abc import Callable

from gameoflife.catalogue.words import listed
from gameoflife.dojo.checker.grids import SINGLE_CELLS, small_squares, soup
from gameoflife.dojo.checker.reference import Rows
from gameoflife.dojo.checker.trials import Trial, Trials

_OBLONGS = [(5, 9), (6, 11), (7, 10), (5, 12)]
_LENGTHS = [9, 10, 11, 12]
_WIDE, _TALL = "wider than tall", "taller than wide"
_SHAPES = {
    _WIDE: [soup(short, long) for short, long in _OBLONGS],
    _TALL: [soup(long, short) for short, long in _OBLONGS],
    "of one row": [soup(1, length, density=0.7) for length in _LENGTHS],
    "of one column": [soup(length, 1, density=0.7) for length in _LENGTHS],
    "of one cell": SINGLE_CELLS,
}


def shape_faults(
    trials: Trials, evidence: list[Trial], is_new: Callable[[Trial], bool]
) -> list[str] | None:
    """None if shape cannot be judged. `is_new` picks out the wrong answers not yet explained."""
    squares = evidence + _tried(trials, small_squares())
    if any(map(is_new, squares)):
        return None
    shapes = []
    for name, grids in _SHAPES.items():
        if sum(map(is_new, _tried(trials, grids))) >= len(grids) / 2:
            shapes.append(name)
    if not shapes:
        return None if any(map(is_new, trials.so_far)) else []

    if any(square.is_wrong for square in squares):
        return [f"it goes wrong in a further way on grids {listed(shapes)}"]
    if _WIDE in shapes and _TALL in shapes:
        return [f"it is right only on squares, and goes wrong on grids {listed(shapes)}"]
    return [f"it is right on squares, but goes wrong on grids {listed(shapes)}"]


def needs_squares(trials: Trials, squares: list[Trial]) -> bool:
    """Whether it does well on squares, and badly on all wide or all tall grids."""
    for oblongs in _tried(trials, _SHAPES[_WIDE]), _tried(trials, _SHAPES[_TALL]):
        if all(it.failure for it in oblongs) and not any(it.failure for it in squares):
            return True
        if all(it.is_wrong for it in oblongs) and not any(it.is_wrong for it in squares):
            return True
    return False


def _tried(trials: Trials, grids: list[Rows]) -> list[Trial]:
    return trials.of_each(map(trials.reference.world, grids))
