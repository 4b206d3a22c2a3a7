"""The diagnosis on the plane: its rule, and the parts of the plane that it cuts off."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from gameoflife import Position
from gameoflife.catalogue.words import listed
from gameoflife.dojo.check.diagnosis.aspect import Aspect, rule_aspect
from gameoflife.dojo.check.diagnosis.inferred_rule import RIM, InferredRule
from gameoflife.dojo.check.diagnosis.interior import interior_faults
from gameoflife.dojo.check.diagnosis.study import repeats, study
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.questions.pictures import soup
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.trial import Trial
from gameoflife.formats.frame import Frame

Region = Callable[[Trial, Position], bool]

_FAR = [(5000, 5000), (-5000, -5000), (3, 5000), (5000, 3), (-40, 30), (30, -40), (-2, -3)]


def diagnose(examiner: Examiner, generation: int) -> list[Aspect]:
    plane = examiner.question
    assert isinstance(plane, Plane)
    seen = study(examiner, generation, RIM, "inside a pattern")
    later = repeats(examiner, generation, seen, RIM)
    if not seen.can_go_on:
        return later + ([rule_aspect([seen.plain])] if seen.plain else [])
    if seen.inferred and seen.inferred.sweep:
        return [*later, rule_aspect(interior_faults(seen.inferred))]

    trials = seen.trials + examiner.ask_each(plane.probes() + plane.travels(), generation)
    # If it cuts cells off inside our worlds, no rule fits them. But the right one may fit the rest.
    faults, is_all = _losses(examiner, plane, seen.inferred or InferredRule.of(plane.rule), trials)
    if not seen.inferred and not (faults and is_all):
        return [*later, rule_aspect(unexplained="it is wrong inside a pattern")]
    failed = [trial for trial in trials if trial.failure]
    if any(not trial.given.live for trial in failed):
        faults.append("it fails on the empty world")
    faults += [f"on one world it {trial.describe()}" for trial in failed if trial.given.live][:1]
    rule = [rule_aspect(interior_faults(seen.inferred))] if seen.inferred else []
    return [*later, *rule, Aspect("Plane", faults, "" if is_all else "it gets some cells wrong")]


def _losses(
    examiner: Examiner, plane: Plane, inferred: InferredRule, trials: list[Trial]
) -> tuple[list[str], bool]:
    """The regions in which it never gives a cell, and whether those explain every wrong cell."""
    wrong = [(trial, place) for trial in trials for place in trial.wrong_places]
    wrong = [cell for cell in wrong if not inferred.explains(*cell)]
    faults = []
    with suppress(TooCostlyError):
        regions = _regions(examiner, plane, trials)
        while wrong and (named := next(regions, None)):
            words, region, corners = named
            if any(region(*cell) for cell in wrong):
                fresh = [plane.world(soup(7, 7, seed=3), *corner) for corner in _FAR + corners]
                answers = trials + examiner.ask_each(fresh, trials[0].generation)
                if not any(region(trial, place) for trial in answers for place in trial.got):
                    faults.append(f"it loses cells {words}")
                    wrong = [cell for cell in wrong if not region(*cell)]
    return faults, not wrong


def _regions(
    examiner: Examiner, plane: Plane, trials: list[Trial]
) -> Iterator[tuple[str, Region, list[tuple[int, int]]]]:
    """Each with its words, and with more places at which to try it."""
    yield "at negative coordinates", lambda _, place: min(place) < 0, []
    yield "whose first coordinate is negative", lambda _, place: place.row < 0, []
    yield "whose second coordinate is negative", lambda _, place: place.column < 0, []

    distances = [trial.distances(place) for trial in trials for place in trial.got]
    names = ["top", "bottom", "left", "right"]
    sides = [side for side in names if all(distance[side] >= 0 for distance in distances)]
    words = "outside the bounding box of the live cells, so a pattern never grows"
    if sides != names:
        words = f"beyond the {listed(sides or names)} of the bounding box of the live cells"
    yield words, lambda trial, place: any(trial.distances(place)[side] < 0 for side in sides), []

    # Two long lines show where its board ends.
    lines = [plane.world([[1] * 2000], 4, -1000), plane.world([[1]] * 2000, -1000, 4)]
    board = Frame.around([place for trial in examiner.ask_each(lines) for place in trial.got])
    first, last = board.corners
    words = f"outside the rectangle from {first} to {last}, as if the plane had a fixed size"
    corners = [(row - 3, column - 3) for row, column in board.corners]
    yield words, lambda _, place: not board.crop([place]), corners
