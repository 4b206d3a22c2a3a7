"""Flags that would change the verdict. Each is tried before it is offered."""

from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from gameoflife import Bounded
from gameoflife.catalogue.boundaries import BOUNDARIES
from gameoflife.catalogue.placing import Size
from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.options import LONGEST_SIDE, Options, Sizes
from gameoflife.dojo.check.solutions.forms import LISTS, lists_of
from gameoflife.dojo.check.solutions.outcomes import Unreadable, WrongSize
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.outside.evidence import flag_for
from gameoflife.dojo.outside.forms import RING, on_a_board
from gameoflife.formats.frame import Frame

_MOST_CELLS = 50_000  # live ones, in all the worlds on which a piece of advice is tried


class SizeAdvice(NamedTuple):
    note: str
    size: str | None = None  # for --size, if the solution is right with it


def advised(verdict: Verdict, examiner: Examiner, options: Options) -> Verdict:
    """The verdict on a solution that is not right, with any flag that may suit it better."""
    with suppress(TooCostlyError):
        if first := examiner.first_wrong():
            if rival := _other_form(examiner, options) or _other_edge(examiner):
                return replace(verdict, rival=rival)
            if size := _other_size(examiner, options, first.generation):
                return _with_size(verdict, size)
    return verdict


def _other_form(examiner: Examiner, options: Options) -> str:
    """Only the flag can choose these two."""
    for form in [RING, lists_of((1, 0))] if examiner.form == LISTS and not options.form else []:
        if _passes(examiner.but(form)):
            return (
                f"It was given {examiner.form.name}. Given {form.name}, it passes. "
                f"If it is written for that, add {flag_for(form)}."
            )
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


def _passes(examiner: Examiner) -> bool:
    """Is it right, in a process of its own? Of a large size, we ask only a part."""
    if any(examiner.ask(probe).is_wrong for probe in examiner.question.probes()):
        return False
    examiner.solution.restart()
    cells = 0
    for trial in examiner.survey():
        cells += trial.start.population
        if trial.is_wrong or cells > _MOST_CELLS:
            return not trial.is_wrong
    return True


def _with_size(verdict: Verdict, size: SizeAdvice) -> Verdict:
    doubt = verdict.doubt and verdict.doubt._replace(advice="", needs_adapter=False)
    verdict = replace(verdict, doubt=doubt, notes=[size.note])
    if size.size == "square":
        return verdict
    # Code for one size cannot pass a test of another, and its diagnosis there means nothing.
    if size.size:
        right = f"it is right on each grid of {size.size} that was tried, but not on every size"
        verdict = replace(verdict, aspects=[Aspect("Shape", [right])])
    return replace(verdict, style=None)


def _other_size(examiner: Examiner, options: Options, generation: int) -> SizeAdvice | None:
    """The --size that a wrong solution is written for. Pairs are tried on a board of that size."""
    form = on_a_board(examiner.form)
    is_unreadable = any(isinstance(trial.failure, Unreadable) for trial in examiner.so_far)
    if options.sizes or form.asks is not Grid or not options.question(Grid) or is_unreadable:
        return None

    def on(sizes: Sizes) -> Examiner:
        return examiner.but(form, options._replace(sizes=sizes).question(Grid))

    if form == examiner.form:
        oblongs = [on(size).probes()[1] for size in [(5, 9), (9, 5)]]
        if any(trial.is_wrong for trial in oblongs) and _passes(on("square")):
            note = "If it is meant for squares only, add --size square."
            return SizeAdvice(note, "square")
        fresh = examiner.ask_each(examiner.question.fresh(), generation)
        if not any(trial.is_wrong for trial in fresh):
            return None  # It manages many sizes.
    answered = None
    for rows, columns in _likely_sizes(examiner):
        sized, size = on((rows, columns)), f"{rows}x{columns}"
        if _passes(sized):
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
