"""Naming the parts of the plane that a solution cuts off."""

from collections.abc import Callable

from gameoflife import Position
from gameoflife.catalogue.words import listed
from gameoflife.dojo.checker.diagnosis.inferred_rule import InferredRule, Sample
from gameoflife.dojo.checker.trials import Trial
from gameoflife.formats.frame import Frame

Region = Callable[[Trial, Position], bool]

_NEGATIVE: dict[str, Region] = {
    "at negative coordinates": lambda trial, place: min(place) < 0,
    "whose first coordinate is negative": lambda trial, place: place.row < 0,
    "whose second coordinate is negative": lambda trial, place: place.column < 0,
}


def plane_faults(
    inferred: InferredRule, evidence: list[Trial], must_explain_all: bool = False
) -> list[str]:
    """A region is named if cells are missing there, and the solution never gave a cell there."""
    answered = [trial for trial in evidence if not trial.failure]
    kept = [(trial, place) for trial in answered for place in trial.got]
    wrong = [
        (trial, place)
        for trial in answered
        for place in trial.wrong_places
        if not inferred.explains(trial, place)
    ]
    faults = []
    for words, region in (_NEGATIVE | _beyond_the_box(kept) | _beyond_all(kept)).items():
        if any(region(*cell) for cell in wrong) and not any(region(*cell) for cell in kept):
            faults.append(f"it loses cells {words}")
            wrong = [cell for cell in wrong if not region(*cell)]
    if wrong and must_explain_all:
        return []
    if wrong:
        faults.append("it gets some cells wrong, in no pattern known here")

    failed = [trial for trial in evidence if trial.failure]
    if any(not trial.given.live for trial in failed):
        faults.append("it fails on the empty world")
    faults += [trial.symptom for trial in failed if trial.given.live][:1]
    return faults


def _beyond_the_box(kept: list[Sample]) -> dict[str, Region]:
    """The sides of the bounding box beyond which it never gave a cell."""
    grown = {
        side for trial, place in kept for side, far in trial.distances(place).items() if far < 0
    }
    sides = [side for side in ["top", "bottom", "left", "right"] if side not in grown]
    if not sides:
        return {}
    words = "outside the bounding box of the live cells, so a pattern never grows"
    if grown:
        words = f"beyond the {listed(sides)} of the bounding box of the live cells"
    return {words: lambda trial, place: any(trial.distances(place)[side] < 0 for side in sides)}


def _beyond_all(kept: list[Sample]) -> dict[str, Region]:
    frame = Frame.around([place for _, place in kept])
    first, last = frame.corners
    words = f"outside the rectangle from {first} to {last}, as if the plane had a fixed size"
    return {words: lambda trial, place: not frame.crop([place])}
