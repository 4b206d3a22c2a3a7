"""Judging the rim by the solution's own habit, so that other mistakes do not count twice."""

from collections.abc import Iterator
from typing import NamedTuple

from gameoflife import Bounded, DeadEdge, KleinBottle, Mirror, Position, SidewaysKleinBottle, Torus
from gameoflife.catalogue.words import listed
from gameoflife.dojo.checker.habit import RIM, Habit
from gameoflife.dojo.checker.trials import Trial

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


class Edges(NamedTuple):
    kind: type[Bounded] | None  # the boundary that it really has, if one explains every cell
    where: str = ""  # empty if nothing is wrong
    how: str = ""


def judge_edges(habit: Habit, trials: list[Trial], wanted: type[Bounded]) -> Edges:
    wrong = {_sides_near(trial, place, RIM) for trial, place in unexplained(habit, trials, wanted)}
    if not wrong:
        return Edges(wanted)
    sides = [side for side in _SIDES if (side,) in wrong]
    corners = sorted("-".join(pair) for pair in wrong if pair and not set(pair) & set(sides))
    where = []
    if sides:
        where.append("along all four sides" if sides == _SIDES else f"along the {listed(sides)}")
    if corners:
        where.append(f"at the {listed(corners)} corner{'s' * (len(corners) > 1)}")
    fitting = [kind for kind in _THEORIES if not any(unexplained(habit, trials, kind))]
    if len(fitting) == 1:
        return Edges(fitting[0], listed(where), _THEORIES[fitting[0]])
    return Edges(None, listed(where), _stuck(trials, sides) if sides else "")


def unexplained(
    habit: Habit, trials: list[Trial], kind: type[Bounded]
) -> Iterator[tuple[Trial, Position]]:
    """The places on the rim that the habit would not get as it does, within such a boundary."""
    for trial in trials:
        resolve = kind(rows=len(trial.given), columns=len(trial.given[0])).resolve
        for place in trial.places:
            if trial.depth(place) < RIM and not habit.explains(trial, place, resolve):
                yield trial, place


def _stuck(trials: list[Trial], sides: list[str]) -> str:
    """Whether the outermost cells on those sides are never really worked out."""
    along: set[tuple[int, int]] = set()  # what a cell was, and what it became
    at_corners: set[tuple[int, int]] = set()
    for trial in trials:
        for y, x in trial.places:
            near = _sides_near(trial, Position(y, x), 1)
            if set(near) & set(sides):
                (along if len(near) == 1 else at_corners).add((trial.given[y][x], trial.got[y][x]))
    for changes, verdict in [({(0, 0), (1, 1)}, "frozen"), ({(0, 0), (1, 0)}, "cleared")]:
        if along != changes:
            continue
        if verdict == "cleared" and sides == ["top", "left"]:
            return "those cells all come out dead, as when a loop starts at 1 or a slice at -1"
        effect = "never change" if verdict == "frozen" else "all come out dead"
        corners = "" if at_corners == changes else ", apart from the corners"
        return f"the border is {verdict}, so those cells {effect}{corners}"
    return ""


def _sides_near(trial: Trial, place: Position, reach: int) -> tuple[str, ...]:
    rows, columns = len(trial.given), len(trial.given[0])
    distances = [place.row, rows - 1 - place.row, place.column, columns - 1 - place.column]
    return tuple(side for side, far in zip(_SIDES, distances, strict=True) if far < reach)
