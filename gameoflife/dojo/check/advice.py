"""Flags that would change the verdict. Each is tried before it is offered."""

from contextlib import suppress
from itertools import product
from typing import NamedTuple

from gameoflife.catalogue.placing import Size
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.options import LONGEST_SIDE, Options, Sizes
from gameoflife.dojo.check.solutions.forms import LISTS, RING, grid_forms, on_a_board
from gameoflife.dojo.check.solutions.outcomes import Unreadable, WrongSize
from gameoflife.formats.frame import Frame


class SizeAdvice(NamedTuple):
    note: str
    size: str | None = None  # for --size, if the solution is right with it
    is_one_size: bool = True


def form_that_is_right(examiner: Examiner) -> str:
    """For a wrong solution: a sentence if it passes in a form that needs the flag."""
    with suppress(TooCostlyError):
        for form in [RING, grid_forms((1, 0))[0]] if examiner.form == LISTS else []:
            if examiner.but(form).passes():
                return (
                    f"It was given {examiner.form.name}. Given {form.name}, it passes. "
                    f"If it is written for that, add {form.flag}."
                )
    return ""


def size_advice(examiner: Examiner, options: Options, generation: int) -> SizeAdvice | None:
    """The --size that a wrong solution is written for. Pairs are tried on a board of that size."""
    form = on_a_board(examiner.form)
    is_unreadable = any(isinstance(trial.failure, Unreadable) for trial in examiner.so_far)
    if options.sizes or form.asks is not Grid or not options.question(Grid) or is_unreadable:
        return None

    def on(sizes: Sizes) -> Examiner:
        return examiner.but(form, options._replace(sizes=sizes).question(Grid))

    with suppress(TooCostlyError):
        if form == examiner.form:
            oblongs = [on(size).probes()[1] for size in [(5, 9), (9, 5)]]
            if any(trial.is_wrong for trial in oblongs) and on("square").passes():
                note = "If it is meant for squares only, add --size square."
                return SizeAdvice(note, "square", is_one_size=False)
            fresh = examiner.ask_each(examiner.question.fresh(), generation)
            if not any(trial.is_wrong for trial in fresh):
                return None  # It manages many sizes.
        answered = None
        for rows, columns in _likely_sizes(examiner):
            sized, size = on((rows, columns)), f"{rows}x{columns}"
            if sized.passes():
                flags = f"--size {size}" if form == examiner.form else f"--form board --size {size}"
                note = f"If it is meant for grids of {size} only, add {flags}."
                return SizeAdvice(note, size if form == examiner.form else None)
            if not answered and not any(trial.failure for trial in sized.so_far):
                answered = size
        if answered and all(probe.failure for probe in examiner.probes()):
            return SizeAdvice(f"It does answer a grid of {answered}, but wrongly. See --size.")
    return None


def _likely_sizes(examiner: Examiner) -> list[Size]:
    """A size that it returns whatever it is given, and then pairs of the numbers that it uses."""
    failures = [trial.failure for trial in examiner.so_far]
    returned = {Frame.of(failure.got)[2:] for failure in failures if isinstance(failure, WrongSize)}
    constants = examiner.solution.outline().constants()
    numbers = [number for number in constants if isinstance(number, int) and number > 3]
    sizes = [*returned] if len(returned) == 1 else []
    sides = [side for side in dict.fromkeys(numbers) if side <= LONGEST_SIDE][:4]
    sizes += product(sides, sides)
    sizes += [(row + 1, column + 1) for row, column in product(sides, sides)]  # if each is an index
    return [size for size in dict.fromkeys(sizes) if 1 < min(size) <= max(size) <= LONGEST_SIDE]
