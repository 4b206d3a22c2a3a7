"""Naming the mistakes in a habit."""

from collections import Counter
from collections.abc import Iterator

from gameoflife import Position, Rule
from gameoflife.dojo.checker.habit import AROUND, Habit
from gameoflife.ui.words import OUTCOMES, listed

_DIRECTIONS = ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"]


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
    if slips := _slips(habit, rule):
        yield _rule_fault(habit, rule, slips)


def _slips(habit: Habit, rule: Rule, counting_itself: bool = False) -> list[tuple[int, int, int]]:
    """Each cell, count and verdict that the rule disagrees with."""
    return [
        (cell, count, verdict)
        for (cell, count), verdict in sorted(habit.verdicts.items())
        if verdict != (count + cell * counting_itself in (rule.survival if cell else rule.birth))
    ]


def _rule_fault(habit: Habit, rule: Rule, slips: list[tuple[int, int, int]]) -> str:
    lives = [case for case, verdict in habit.verdicts.items() if verdict]
    real = Rule([n for cell, n in lives if not cell], [n for cell, n in lives if cell])
    is_fully_known = len(habit.verdicts) == 2 * 9
    if all(verdict == cell for (cell, _), verdict in habit.verdicts.items()):
        return "every cell comes back unchanged"
    if not _slips(habit, rule, counting_itself=True):
        effect = f", which makes its rule {real}" if is_fully_known else ""
        return f"it acts as if each live cell counts itself as a neighbour{effect}"
    clauses = [
        f"a {('dead', 'live')[alive]} cell with {listed(counts, 'or')} live neighbours {outcome}"
        for (alive, verdict), outcome in OUTCOMES.items()
        if (counts := [n for cell, n, got in slips if (cell, got) == (alive, verdict)])
    ]
    opening = f"the rule it really follows is {real}" if is_fully_known else "the rule slips"
    return f"{opening}: {'; '.join(clauses)}"


def _direction(offset: Position) -> str:
    names = dict(zip(AROUND, _DIRECTIONS, strict=True))
    return names.get(offset, f"at row {offset.row:+}, column {offset.column:+}")
