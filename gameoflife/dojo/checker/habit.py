"""Working out how a solution treats a cell far from any edge."""

from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import NamedTuple

from gameoflife import Position, Rule
from gameoflife.dojo.checker.trials import Trial

AROUND = Position(0, 0).neighbours()

# A wrong bounds check spoils the second row from the edge too, so the interior starts at the third.
RIM = 2


Resolve = Callable[[Position], Position | None]


class Habit(NamedTuple):
    """Where it looks, whether it sees new cells or old there, and what it makes of the count."""

    offsets: tuple[Position, ...]
    sweep: str | None  # "row" or "column" if it updates in place, one of those at a time
    verdicts: dict[tuple[int, int], int]  # by the cell and its count; only those that were seen

    def case(self, trial: Trial, place: Position, resolve: Resolve) -> tuple[int, int]:
        """The cell, and the count that this habit would reach for it.

        What was overwritten is taken from the solution's own answer, so that a fault at the edge
        cannot spread inwards and hide what happens here.
        """
        count = 0
        for down, across in self.offsets:
            if seen := resolve(Position(place.row + down, place.column + across)):
                is_new = self.sweep and self._comes_first(seen, place)
                count += (trial.got if is_new else trial.given)[seen.row][seen.column]
        return trial.given[place.row][place.column], count

    def explains(self, trial: Trial, place: Position, resolve: Resolve) -> bool:
        got = trial.got[place.row][place.column]
        return self.verdicts.get(self.case(trial, place, resolve), got) == got

    def slips(self, rule: Rule, counting_itself: bool = False) -> list[tuple[int, int, int]]:
        """Each cell, count and verdict that a rule disagrees with."""
        return [
            (cell, count, verdict)
            for (cell, count), verdict in sorted(self.verdicts.items())
            if verdict
            != (count + cell * counting_itself in (rule.survival if cell else rule.birth))
        ]

    def follows(self, rule: Rule) -> bool:
        return not self.slips(rule) or not self.slips(rule, counting_itself=True)

    def _comes_first(self, one: Position, other: Position) -> bool:
        return one < other if self.sweep == "row" else one[::-1] < other[::-1]


def find_habit(first: list[Trial], fresh: list[Trial], rule: Rule) -> Habit | None:
    """The plainest habit that fits every interior cell of some grids, and then of fresh ones."""
    cells, fresh_cells = interior(first), interior(fresh)
    for offsets, sweep in product(_ways_of_looking(), [None, "row", "column"]):
        habit = Habit(offsets, sweep, verdicts={})
        # With few neighbours and a free choice of rule, unrelated faults would fit as well.
        is_near = len(offsets) >= 7
        if (
            _learns(habit, cells)
            and _learns(habit, fresh_cells)
            and (is_near or habit.follows(rule))
        ):
            return habit
    return None


def interior(trials: list[Trial]) -> list[tuple[Trial, Position]]:
    return [
        (trial, place) for trial in trials for place in trial.places if trial.depth(place) >= RIM
    ]


def _learns(habit: Habit, cells: list[tuple[Trial, Position]]) -> bool:
    """Note the verdict for each case, unless one case gets two."""
    for trial, place in cells:
        got = trial.got[place.row][place.column]
        if habit.verdicts.setdefault(habit.case(trial, place, lambda seen: seen), got) != got:
            return False
    return True


def _ways_of_looking() -> Iterator[tuple[Position, ...]]:
    """All eight neighbours; some of them; or one mistyped as another place nearby."""
    for count in range(8, 0, -1):
        yield from combinations(AROUND, count)
    for right, typed in product(AROUND, product(range(-RIM, RIM + 1), repeat=2)):
        if typed not in (right, (0, 0)):
            yield tuple(Position(*typed) if offset == right else offset for offset in AROUND)
