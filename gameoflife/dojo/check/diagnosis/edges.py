"""Judging the rim by the solution's own rule, so that other mistakes do not count twice."""

from collections.abc import Iterator
from functools import lru_cache

from gameoflife import Bounded, DeadEdge, KleinBottle, Mirror, Position, SidewaysKleinBottle, Torus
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


class _FlatIndex(Bounded):
    """One long list, with only its two ends guarded."""

    def resolve(self, position: Position) -> Position | None:
        place = Position(*divmod(position.row * self.columns + position.column, self.columns))
        return place if place in self else None


# A mistake at the edge is often just another boundary.
_THEORIES: dict[type[Bounded], str] = {
    DeadEdge: "everything beyond them counts as dead",
    Torus: "they wrap round, as on a torus",
    KleinBottle: "they join as on a Klein bottle",
    SidewaysKleinBottle: "they join as on a sideways Klein bottle",
    Mirror: "the outermost cells are repeated beyond them, as in a mirror",
    _NegativeIndex: "index -1 wraps round to the last row and column",
    _FlatIndex: "the end of a row runs on into the next row, as with a flat index",
}


def judge_edges(
    inferred: InferredRule, evidence: list[Trial], wanted: type[Bounded]
) -> tuple[type[Bounded] | None, Aspect]:
    """The boundary that it really has, if one explains every cell, and the faults."""
    surprises = list(unexplained(inferred, evidence, wanted))
    if not surprises:
        return wanted, Aspect("Edges")

    # Two mistakes can cancel out, so only cells that are really wrong are blamed.
    wrong = [(t, place) for t, place in surprises if (place in t.got) != (place in t.expected)]
    sides, where = _blame(wrong)
    fitting = [kind for kind in _THEORIES if not any(unexplained(inferred, evidence, kind))]
    real = fitting[0] if len(fitting) == 1 else None
    if not wrong:
        return real, Aspect("Edges")
    if not where:
        return real, Aspect("Edges", unexplained="some cells near the edges are wrong")
    # On a torus, an index that wraps round is no mistake, though it explains the answers.
    is_a_cause = real not in (_NegativeIndex, _FlatIndex) or wanted is DeadEdge
    how = _THEORIES[real] if real and is_a_cause else _stuck(evidence, sides)
    return real, Aspect("Edges", [f"it is wrong {where}: {how}" if how else f"it is wrong {where}"])


def unexplained(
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


def _blame(wrong: list[SeenCell]) -> tuple[list[str], str]:
    """The sides whose outermost cells are wrong, and words for them and for any other corners."""
    blamed, corners = set(), set()
    for trial, place in wrong:
        touched = _sides_within(1, trial, place)
        # A cell near a corner may be wrong because of the other side. A small grid has no others.
        reach = RIM if min(trial.frame.rows, trial.frame.columns) > 2 * RIM else 1
        if len(touched) == 1 and _sides_within(reach, trial, place) == touched:
            blamed.add(touched[0])
        elif len(touched) == 2 and touched not in (["top", "bottom"], ["left", "right"]):
            corners.add((touched[0], touched[1]))

    sides = [side for side in _SIDES if side in blamed]
    names = sorted("-".join(corner) for corner in corners if not blamed.intersection(corner))
    where = []
    if sides:
        where.append("along all four sides" if sides == _SIDES else f"along the {listed(sides)}")
    if names:
        where.append(f"at the {listed(names)} {'corner' if len(names) == 1 else 'corners'}")
    return sides, " and ".join(where)


def _stuck(evidence: list[Trial], sides: list[str]) -> str:
    """Whether the outermost cells on those sides are never really worked out."""
    along: set[tuple[bool, bool]] = set()  # what a cell was, and what it became
    at_corners: set[tuple[bool, bool]] = set()
    for trial in evidence:
        for place in _rim(trial.frame.rows, trial.frame.columns):
            touched = _sides_within(1, trial, place)
            if set(touched) & set(sides):
                changes = along if len(touched) == 1 else at_corners
                changes.add((place in trial.given.live, place in trial.got))

    corners = "" if at_corners <= along else ", apart from the corners"
    if along == {(False, False), (True, True)}:
        return f"the border is frozen, so those cells never change{corners}"
    if along != {(False, False), (True, False)}:
        return ""
    if sides == ["top", "left"]:
        return (
            f"those cells all come out dead{corners}, as when a loop starts at 1 or a slice at -1"
        )
    return f"the border is cleared, so those cells all come out dead{corners}"


def _sides_within(reach: int, trial: Trial, place: Position) -> list[str]:
    return [side for side, distance in trial.distances(place).items() if distance < reach]
