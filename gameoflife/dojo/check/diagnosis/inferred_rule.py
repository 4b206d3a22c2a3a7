"""Working out, from its answers, how a solution treats a cell away from the edges."""

from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from gameoflife import Boundary, Position, Rule
from gameoflife.dojo.check.trial import Trial
from gameoflife.formats.frame import Frame

AROUND = Position(0, 0).neighbours()

# A wrong bounds check spoils the second row from the edge too, so the interior starts at the third.
RIM = 2

_SWEEPS = [None, "row", "column"]
_WAYS_TO_LOOK = [
    AROUND,
    *combinations(AROUND, 7),
    *((*seven, twice) for seven in combinations(AROUND, 7) for twice in seven),
    tuple(offset for offset in AROUND if 0 in offset),  # not to the corners
    tuple(offset for offset in AROUND if 1 not in offset),  # as with range(-1, 1)
]

Case = tuple[bool, int]  # whether a cell is alive, and the count for it
SeenCell = tuple[Trial, Position]


class InferredRule(NamedTuple):
    """Where it looks, whether it sees new cells or old there, and what it makes of the count."""

    wanted: Rule
    offsets: tuple[Position, ...]  # One that it counts twice is here twice.
    sweep: str | None  # "row" or "column" if it updates in place, one of those at a time
    verdicts: dict[Case, bool]  # only for the cases that were seen

    def case(self, trial: Trial, place: Position, boundary: Boundary) -> Case:
        return place in trial.given.live, sum(self.sees(trial, place, boundary))

    def sees(self, trial: Trial, place: Position, boundary: Boundary) -> list[bool]:
        """For each offset, whether it finds a live cell there.

        A cell that was overwritten is taken from the solution's own answer. So a fault at the edge
        cannot spread inwards, and hide what happens here.
        """
        (row, column), (top, left, rows, columns) = place, trial.frame
        old, new, found = trial.given.live, trial.got, []
        for down, across in self.offsets:
            y, x = row + down, column + across
            is_inside = top <= y < top + rows and left <= x < left + columns
            seen = (y, x) if is_inside else boundary.resolve(Position(y, x))
            is_new = self.sweep and seen and self._comes_first(seen, place)
            found.append(seen in (new if is_new else old))
        return found

    def explains(self, trial: Trial, place: Position, boundary: Boundary) -> bool:
        case, got = self.case(trial, place, boundary), place in trial.got
        return self.verdicts.get(case, got) == got

    def broken_cases(self, counts_itself: bool = False) -> list[Case]:
        """The cases in which it breaks the wanted rule, also if we grant it that one mistake."""
        return [
            (alive, count)
            for (alive, count), lives in sorted(self.verdicts.items())
            if lives != _lives(self.wanted, alive, count + (alive and counts_itself))
        ]

    def learn(self, samples: list[SeenCell]) -> bool:
        """Note the verdict for each case. False if one case gets two different verdicts."""
        for trial, place in samples:
            case, got = self.case(trial, place, trial.given.boundary), place in trial.got
            if self.verdicts.setdefault(case, got) != got:
                return False
        return True

    def _comes_first(self, one: tuple[int, int], other: tuple[int, int]) -> bool:
        if self.sweep == "row":
            return one < other
        return (one[1], one[0]) < (other[1], other[0])


def infer_rule(evidence: list[Trial], fresh: list[Trial], rim: int) -> InferredRule | None:
    """The plainest way of counting that fits the evidence, if it then predicts the fresh worlds."""
    samples, wanted = interior_cells(evidence, rim), evidence[0].given.rule
    for offsets, sweep in product(_WAYS_TO_LOOK, _SWEEPS):
        inferred = InferredRule(wanted, offsets, sweep, verdicts={})
        if inferred.learn(samples):
            return inferred if inferred.learn(interior_cells(fresh, rim)) else None
    return None


def interior_cells(trials: list[Trial], rim: int) -> list[SeenCell]:
    return [(trial, place) for trial in trials for place in _inside(trial.frame, rim)]


@lru_cache(maxsize=32)
def _inside(frame: Frame, rim: int) -> list[Position]:
    rows = range(frame.top + rim, frame.top + frame.rows - rim)
    columns = range(frame.left + rim, frame.left + frame.columns - rim)
    return [Position(row, column) for row in rows for column in columns]


def _lives(rule: Rule, alive: bool, count: int) -> bool:
    return count in (rule.survival if alive else rule.birth)
