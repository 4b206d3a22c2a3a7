"""Finding the shapes of grid on which a solution does worse than on squares."""

from collections.abc import Callable

from gameoflife.catalogue.words import listed
from gameoflife.dojo.checker.grids import SINGLE_CELLS, soup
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


def shape_fault(
    trials: Trials, squares: list[Trial], is_new: Callable[[Trial], bool]
) -> str | None:
    """`is_new` picks out a wrong answer that the mistakes known so far do not account for.

    The result is None where shape cannot be judged, and empty where nothing is wrong with it.
    """
    if any(map(is_new, squares)):
        return None
    faults = {name: list(filter(is_new, map(trials.of, grids))) for name, grids in _SHAPES.items()}
    shapes = [name for name, grids in _SHAPES.items() if len(faults[name]) >= len(grids) / 2]
    if not shapes:
        return None if any(map(is_new, trials.wrong_so_far())) else ""

    if any(square.is_wrong for square in squares):
        return f"it goes wrong in a further way on grids {listed(shapes)}"
    if _WIDE in shapes and _TALL in shapes:
        return f"it is right only on squares, and goes wrong on grids {listed(shapes)}"
    return f"it is right on squares, but goes wrong on grids {listed(shapes)}"
