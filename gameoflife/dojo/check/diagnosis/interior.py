"""Naming what is wrong away from the edges."""

from collections import Counter

from gameoflife import Position, Rule
from gameoflife.catalogue.words import OUTCOMES, listed, live_neighbours
from gameoflife.dojo.check.diagnosis.inferred_rule import AROUND, InferredRule, interior_cells
from gameoflife.dojo.check.trial import Trial

_DIRECTIONS = ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"]


def ignores_neighbours(trials: list[Trial], rim: int, where: str) -> str | None:
    """A result that has nothing to do with neighbours. Reading a rule into it would mislead."""
    samples = interior_cells(trials, rim)
    if all((place in trial.got) == (place in trial.expected) for trial, place in samples):
        return None
    if all((place in trial.got) == (place in trial.given.live) for trial, place in samples):
        return f"{where} every cell comes back unchanged"
    if not any(place in trial.got for trial, place in samples):
        return f"{where} every cell comes out dead, whatever its neighbours"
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
    missed = [offset for offset in AROUND if offset not in offsets]
    extra = list(Counter(offsets) - Counter(AROUND))
    if len(missed) == 1 and len(offsets) == len(AROUND):
        twice = ", so twice" if extra[0] in AROUND else ""
        return [f"it never looks {_named(missed)}, and looks {_named(extra)} instead{twice}"]
    faults = []
    if len(missed) > 4:
        faults.append(f"it looks only {_named(list(dict.fromkeys(offsets)))}")
    elif missed:
        faults.append(f"it never looks {_named(missed, 'or')}")
    if extra:
        faults.append(f"it looks {_named(extra)} more than once")
    return faults


def _rule_fault(inferred: InferredRule) -> str:
    real = _real_rule(inferred)
    itself = "it acts as if each live cell counts itself as a neighbour"
    if not inferred.broken_cases(times_itself=1):
        return f"{itself}, which makes its rule {real}" if real else itself
    if inferred.offsets != AROUND and any(not inferred.broken_cases(times) for times in (2, 3, 4)):
        return f"{itself}, more than once"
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
    if set(verdicts) != set(InferredRule.of(inferred.wanted).verdicts):
        return None
    birth = [count for count in range(9) if verdicts[False, count]]
    return Rule(birth, [count for count in range(9) if verdicts[True, count]])


def _named(offsets: list[Position], conjunction: str = "and") -> str:
    names = dict(zip(AROUND, _DIRECTIONS, strict=True))
    return listed(
        [
            names.get(offset, f"at row {offset.row:+}, column {offset.column:+}")
            for offset in offsets
        ],
        conjunction,
    )
