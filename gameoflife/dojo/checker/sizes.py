"""Finding out whether a wrong solution is written for one size of grid, or for squares."""

from itertools import product

from gameoflife.catalogue.placing import Size
from gameoflife.dojo.checker import grids
from gameoflife.dojo.checker.diagnosis import shape
from gameoflife.dojo.checker.interface import is_understood
from gameoflife.dojo.checker.reference import LONGEST_SIDE
from gameoflife.dojo.checker.trials import Trials


def size_advice(trials: Trials) -> str | None:
    """The --size that a wrong solution seems to be written for."""
    if trials.reference.on_plane or trials.reference.sizes:
        return None
    squares = trials.of_each(grids.for_diagnosis(trials.reference))
    if shape.needs_squares(trials, squares):
        return "square"
    if not any(trial.is_wrong for trial in squares):
        return None

    # A size that it returns whatever it is given needs less proof than a number in its source.
    returned = {
        trial.failure.size for trial in trials.so_far if trial.failure and trial.failure.size
    }
    if len(returned) == 1:
        [size] = returned
        if 1 < min(size) <= max(size) <= LONGEST_SIDE and _reacting_on(size, trials):
            return "{}x{}".format(*size)
    constants = trials.solution.constants()
    numbers = [it for it in constants if isinstance(it, int) and 3 < it <= LONGEST_SIDE][:4]
    for rows, columns in product(numbers, numbers):
        sized = _reacting_on((rows, columns), trials)
        if sized and _is_right(sized):
            return f"{rows}x{columns}"
    return None


def _reacting_on(size: Size, trials: Trials) -> Trials | None:
    """If it did not react to the usual probes, we do not know its form yet. Then all are tried."""
    reference = trials.reference._replace(sizes=size)
    for form in [trials.form] if is_understood(trials) else trials.solution.forms:
        sized = Trials(trials.solution, form, reference, trials.on_run)
        if form.on_plane or sized.of(grids.probes(reference)[0]).failure:
            continue
        if is_understood(sized):
            return sized
    return None


def _is_right(trials: Trials) -> bool:
    """The probes come first, since a whole survey takes time to make."""
    return not any(probe.is_wrong for probe in trials.so_far) and trials.first_wrong() is None
