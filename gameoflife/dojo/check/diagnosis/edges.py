"""Judging the rim by the solution's own rule, so that other mistakes do not count twice."""

from collections.abc import Iterator
from functools import lru_cache

from gameoflife import Bounded, DeadEdge, Mirror, Position, Torus
from gameoflife.catalogue.words import listed
from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.diagnosis.inferred_rule import RIM, InferredRule, SeenCell
from gameoflife.dojo.check.trial import Trial

_SIDES = ["top", "bottom", "left", "right"]


class _NegativeIndex(Bounded):
    """Python's lists, with IndexError caught."""

    def resolve(self, position: Position) -> Position | None:
        if position.row >= self.rows or position.column >= self.columns:
            return None
        return Position(position.row % self.rows, position.column % self.columns)


# A mistake at the edge is often just another boundary.
_THEORIES: dict[type[Bounded], str] = {
    DeadEdge: "everything beyond them counts as dead",
    Torus: "they wrap round, as on a torus",
    Mirror: "the outermost cells are repeated beyond them, as in a mirror",
    _NegativeIndex: "index -1 wraps round to the last row and column",
}


def judge_edges(inferred: InferredRule, evidence: list[Trial], wanted: type[Bounded]) -> Aspect:
    # Two mistakes can cancel out, so only cells that are really wrong are blamed.
    surprises = _unexplained(inferred, evidence, wanted)
    wrong = [(t, place) for t, place in surprises if (place in t.got) != (place in t.expected)]
    sides = _blamed(wrong)
    if not sides:
        return Aspect("Edges", ["some cells near the edges are wrong"] if wrong else [])
    fitting = [kind for kind in _THEORIES if not any(_unexplained(inferred, evidence, kind))]
    real = fitting[0] if len(fitting) == 1 else None
    # On a torus, an index that wraps round is no mistake, though it explains the answers.
    is_a_cause = real is not _NegativeIndex or wanted is DeadEdge
    how = _THEORIES[real] if real and is_a_cause else _stuck(evidence, sides)
    where = "along all four sides" if sides == _SIDES else f"along the {listed(sides)}"
    return Aspect("Edges", [f"it is wrong {where}: {how}" if how else f"it is wrong {where}"])


def _unexplained(
    inferred: InferredRule, evidence: list[Trial], kind: type[Bounded]
) -> Iterator[SeenCell]:
    """The cells on the rim where its own rule, within such a boundary, gives another answer."""
    for trial in evidence:
        boundary = kind(rows=trial.frame.rows, columns=trial.frame.columns)
        for place in _rim(boundary.rows, boundary.columns):
            if not inferred.explains(trial, place, boundary):
                yield trial, place


@lru_cache(maxsize=32)
def _rim(rows: int, columns: int) -> list[Position]:
    places = DeadEdge(rows=rows, columns=columns).places(frozenset())
    return [Position(y, x) for y, x in places if min(y, x, rows - 1 - y, columns - 1 - x) < RIM]


def _blamed(wrong: list[SeenCell]) -> list[str]:
    """The sides whose outermost cells are wrong."""
    blamed = set()
    for trial, place in wrong:
        touched = _sides_within(1, trial, place)
        # A cell near a corner may be wrong because of the other side. A small grid has no others.
        reach = RIM if min(trial.frame.rows, trial.frame.columns) > 2 * RIM else 1
        if len(touched) == 1 and _sides_within(reach, trial, place) == touched:
            blamed.add(touched[0])
    return [side for side in _SIDES if side in blamed]


def _stuck(evidence: list[Trial], sides: list[str]) -> str:
    """Whether the outermost cells on those sides are never really worked out."""
    fates = {
        (place in trial.given.live, place in trial.got)
        for trial in evidence
        for place in _rim(trial.frame.rows, trial.frame.columns)
        if set(_sides_within(1, trial, place)) & set(sides)
    }
    if fates == {(False, False), (True, True)}:
        return "the border is frozen, so those cells never change"
    return "those cells all come out dead" if fates == {(False, False), (True, False)} else ""


def _sides_within(reach: int, trial: Trial, place: Position) -> list[str]:
    return [side for side, distance in trial.distances(place).items() if distance < reach]
