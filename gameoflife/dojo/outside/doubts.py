"""When wrong answers may only be a misunderstanding between the solution and us.

Then there is no verdict. Each doubt says what was seen, and what to do about it.
"""

import ast
from collections.abc import Callable, Collection

from gameoflife import DeadEdge, World
from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.no_answer import no_world
from gameoflife.dojo.check.questions.one_cell import OneCell
from gameoflife.dojo.check.solutions.outcomes import Unreadable, WrongSize
from gameoflife.dojo.check.solutions.outline import names_in
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Doubt
from gameoflife.formats.frame import Frame

_USE_PAIRS = (
    "If that world has no edge, let the adapter take and give (row, column) pairs. "
    "If it has a fixed size, give that with --size."
)


def doubt_about(examiner: Examiner) -> Doubt | None:
    first = examiner.first_wrong()
    if not first:
        return None
    return (
        _none_for_dead(examiner)
        or _opposite(examiner)
        or no_world(examiner, first)
        or _other_symbols(examiner)
        or _start_first(examiner)
        or _other_size(examiner)
        or _larger_world(examiner, first)
    )


def _other_symbols(examiner: Examiner) -> Doubt | None:
    """It looks at its cells, but never finds a live one among ours."""
    outline, form, call = examiner.solution.outline(), examiner.form, examiner.call
    looks = ast.Compare, ast.If, ast.IfExp, ast.Match
    does_nothing_yet = outline.used and not any(isinstance(node, looks) for node in outline.used)
    if examiner.understands() or does_nothing_yet or not call:
        return None
    alive = form.symbols[1]
    is_foreign = isinstance(alive, str) and not any(
        alive in str(constant) for constant in outline.constants()
    )
    if any(
        outline.classes[name].is_an_enum for name in outline.classes.keys() & names_in(outline.used)
    ):
        return Doubt("takes no notice of our cells, and its own are an enum")
    if (is_foreign or call.other_form) and not any(trial.got for trial in examiner.survey()):
        return Doubt("gives only dead cells, so it may use other symbols for its cells")
    return None


def _start_first(examiner: Examiner) -> Doubt | None:
    def is_the_start(trial: Trial) -> bool:
        return bool(trial.call and trial.call.style == "yields") and trial.got == trial.start.live

    if _always(examiner, 1, is_the_start) and not _always(examiner, 2, is_the_start):
        advice = "We expect generation 1 first. Put the `yield` after the step."
        return Doubt("yields the start first, as generation 0", advice, needs_adapter=False)
    return None


def _other_size(examiner: Examiner) -> Doubt | None:
    """Its grid grows, is cropped, or gains or loses a ring. But the pattern in it is right."""

    def holds(pattern: Callable[[Trial], Collection[tuple[int, int]]]) -> bool:
        def is_there(trial: Trial) -> bool:
            got = trial.failure.got.live if isinstance(trial.failure, WrongSize) else trial.got
            return trial.gave_a_world and _shape(got) == _shape(pattern(trial))

        return _always(examiner, 1, is_there)

    def without_ring(trial: Trial) -> list[tuple[int, int]]:
        return Frame(1, 1, trial.frame.rows - 2, trial.frame.columns - 2).crop(trial.expected)

    sizes = [trial for trial in examiner.probes() if isinstance(trial.failure, WrongSize)]
    if not sizes:
        return None
    seen = sizes[0].describe()
    if holds(lambda trial: _with_margins(examiner, trial, 1, 1)):
        return Doubt(f"{seen}: its world is larger than the grid", _USE_PAIRS)
    if holds(lambda trial: trial.expected) or holds(without_ring):
        advice = "An adapter can add or cut off a spare ring, so that the grid keeps its size."
        return Doubt(f"{seen}, though the pattern in it is right", advice)
    return None


def _larger_world(examiner: Examiner, first: Trial) -> Doubt | None:
    """Cells are born beyond the grid, and their children come back into it."""

    def fits(before: int, after: int) -> bool:
        def is_a_part(trial: Trial) -> bool:
            larger = _with_margins(examiner, trial, before, after)
            return not trial.failure and trial.got == set(trial.frame.crop(larger))

        return _always(examiner, 2, is_a_part)

    is_possible = first.generation > 1 and isinstance(first.start.boundary, DeadEdge)
    if is_possible and (fits(2, 2) or fits(0, 2) or fits(2, 0)):
        seen = "has a world that is larger than the grid: cells that are born beyond the edge"
        return Doubt(f"{seen} count in generation 2", _USE_PAIRS, needs_adapter=False)
    return None


def _none_for_dead(examiner: Examiner) -> Doubt | None:
    """A rule that only ever says `return True`."""

    def fits(trial: Trial) -> bool:
        is_none = isinstance(trial.failure, Unreadable) and trial.failure.is_none
        return not trial.is_wrong if trial.expected else is_none

    if any(probe.failure for probe in examiner.probes()) and _always(examiner, 1, fits):
        advice = "If None means dead, say so with a `return` at its end."
        return Doubt("returns None wherever the cell should be dead", advice, needs_adapter=False)
    return None


def _opposite(examiner: Examiner) -> Doubt | None:
    """A rule such as `should_die`."""
    is_a_rule = isinstance(examiner.question, OneCell)
    if is_a_rule and _always(examiner, 1, lambda trial: trial.is_wrong and not trial.failure):
        advice = "We take True for alive. If it means that the cell dies, an adapter can say so."
        return Doubt("gives the opposite of the right answer in all 18 cases", advice)
    return None


def _always(examiner: Examiner, generation: int, holds: Callable[[Trial], bool]) -> bool:
    worlds = examiner.question.probes() + examiner.question.fresh()
    return all(holds(examiner.ask(world, generation)) for world in worlds)


def _with_margins(
    examiner: Examiner, trial: Trial, before: int, after: int
) -> list[tuple[int, int]]:
    """The right answer on a larger grid, with so many more cells before each axis and after it."""
    more = before + after
    grid = DeadEdge(rows=trial.frame.rows + more, columns=trial.frame.columns + more)
    world = World([(y + before, x + before) for y, x in trial.start.live], grid, trial.start.rule)
    live = examiner.question.right_answer(world, trial.generation)
    return [(y - before, x - before) for y, x in live]


def _shape(live: Collection[tuple[int, int]]) -> set[tuple[int, int]]:
    """The cells, wherever they lie."""
    return set(Frame.around(live).crop(live))
