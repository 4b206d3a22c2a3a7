"""Naming what is wrong far from any edge."""

from collections import Counter
from collections.abc import Iterator

from gameoflife import Position, Rule
from gameoflife.catalogue.words import OUTCOMES, listed
from gameoflife.dojo.checker.habit import AROUND, Habit, interior
from gameoflife.dojo.checker.trials import Trial

_DIRECTIONS = ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"]


def plain_symptom(trials: list[Trial]) -> str | None:
    """A result that has nothing to do with neighbours. Reading a rule into it would mislead."""
    cells = [(trial, y, x) for trial, (y, x) in interior(trials)]
    if all(trial.got[y][x] == trial.expected[y][x] for trial, y, x in cells):
        return None
    if all(trial.got[y][x] == trial.given[y][x] for trial, y, x in cells):
        return "away from the edges every cell comes back unchanged, as when a return is missing"
    if not any(trial.got[y][x] for trial, y, x in cells):
        return "away from the edges every cell comes out dead, whatever its neighbours"
    if all(len(set(trial.got)) == 1 for trial in trials) and len({t.got for t in trials}) > 2:
        return "every row of its result is the same, as when one list is used for all the rows"
    return None


def interior_faults(habit: Habit, rule: Rule) -> Iterator[str]:
    if habit.sweep:
        yield (
            f"it updates in place, {habit.sweep} by {habit.sweep}, so a cell sees neighbours "
            "that have already changed"
        )
    if missed := [offset for offset in AROUND if offset not in habit.offsets]:
        extra = Counter(habit.offsets) - Counter(AROUND)
        instead = f", and looks {listed(map(_direction, extra))} instead" if extra else ""
        yield f"it never looks {listed(map(_direction, missed), 'or')}{instead}"
    if slips := habit.slips(rule):
        yield _rule_fault(habit, rule, slips)


def _rule_fault(habit: Habit, rule: Rule, slips: list[tuple[int, int, int]]) -> str:
    lives = [case for case, verdict in habit.verdicts.items() if verdict]
    real = Rule([n for cell, n in lives if not cell], [n for cell, n in lives if cell])
    is_fully_known = len(habit.verdicts) == 2 * 9
    if not habit.slips(rule, counting_itself=True):
        effect = f", which makes its rule {real}" if is_fully_known else ""
        return f"it acts as if each live cell counts itself as a neighbour{effect}"
    clauses = [
        f"a {('dead', 'live')[alive]} cell with {_neighbours(counts)} {outcome}"
        for (alive, verdict), outcome in OUTCOMES.items()
        if (counts := [n for cell, n, got in slips if (cell, got) == (alive, verdict)])
    ]
    opening = f"the rule it really follows is {real}" if is_fully_known else "the rule slips"
    return f"{opening}: {'; '.join(clauses)}"


def _neighbours(counts: list[int]) -> str:
    return "1 live neighbour" if counts == [1] else f"{listed(counts, 'or')} live neighbours"


def _direction(offset: Position) -> str:
    names = dict(zip(AROUND, _DIRECTIONS, strict=True))
    return names.get(offset, f"at row {offset.row:+}, column {offset.column:+}")
