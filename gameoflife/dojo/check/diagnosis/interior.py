"""Naming what is wrong away from the edges."""

from collections import Counter
from itertools import product

from gameoflife import Position, Rule
from gameoflife.catalogue.words import OUTCOMES, listed, live_neighbours
from gameoflife.dojo.check.diagnosis.inferred_rule import AROUND, InferredRule, interior_cells
from gameoflife.dojo.check.trial import Trial

_DIRECTIONS = ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"]


def ignores_neighbours(trials: list[Trial], rim: int) -> str | None:
    """A result that has nothing to do with neighbours. Reading a rule into it would mislead."""
    samples = interior_cells(trials, rim)
    if all((place in trial.got) == (place in trial.expected) for trial, place in samples):
        return None
    if all((place in trial.got) == (place in trial.given.live) for trial, place in samples):
        return "away from the edges every cell comes back unchanged"
    if not any(place in trial.got for trial, place in samples):
        return "away from the edges every cell comes out dead, whatever its neighbours"
    if all(map(_has_equal_rows, trials)) and len({trial.got for trial in trials}) > 2:
        return "every row of its result is the same, as when one list is used for all the rows"
    return None


def _has_equal_rows(trial: Trial) -> bool:
    live_columns = {column for _, column in trial.got}
    return trial.frame.rows > 1 and len(trial.got) == len(live_columns) * trial.frame.rows


def interior_faults(inferred: InferredRule) -> list[str]:
    faults = _direction_faults(inferred.offsets)
    if sweep := inferred.sweep:
        in_place = f"it updates in place, {sweep} by {sweep}"
        faults.insert(0, f"{in_place}, so a cell sees neighbours that have already changed")
    if inferred.broken_cases():
        faults.append(_rule_fault(inferred))
    return faults


def _direction_faults(offsets: tuple[Position, ...]) -> list[str]:
    faults = []
    if missed := [offset for offset in AROUND if offset not in offsets]:
        faults.append(f"it never looks {_named(missed, 'or')}")
    if extra := list(Counter(offsets) - Counter(AROUND)):
        faults.append(f"it looks {_named(extra, 'and')} twice")
    return faults


def _rule_fault(inferred: InferredRule) -> str:
    real = _real_rule(inferred)
    itself = "it acts as if each live cell counts itself as a neighbour"
    if not inferred.broken_cases(counts_itself=True):
        return f"{itself}, which makes its rule {real}" if real else itself
    return wrong_cases(inferred)


def wrong_cases(inferred: InferredRule) -> str:
    verdicts, real, clauses = inferred.verdicts, _real_rule(inferred), []
    for (alive, lives), outcome in OUTCOMES.items():
        counts = [
            n for was, n in inferred.broken_cases() if (was, verdicts[was, n]) == (alive, lives)
        ]
        if counts:
            cell = "a live cell" if alive else "a dead cell"
            clauses.append(f"{cell} with {live_neighbours(*counts)} {outcome}")
    opening = f"the rule it really follows is {real}" if real else "its rule is wrong"
    return f"{opening}: {'; '.join(clauses)}"


def _real_rule(inferred: InferredRule) -> Rule | None:
    """None unless all 18 cases were seen."""
    verdicts = inferred.verdicts
    if set(verdicts) != set(product([False, True], range(9))):
        return None
    birth = [count for count in range(9) if verdicts[False, count]]
    return Rule(birth, [count for count in range(9) if verdicts[True, count]])


def _named(offsets: list[Position], conjunction: str) -> str:
    return listed([_DIRECTIONS[AROUND.index(offset)] for offset in offsets], conjunction)
