"""What a grid and the plane have in common: the inside of a pattern, and later generations."""

from typing import NamedTuple

from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.diagnosis.inferred_rule import InferredRule, infer_rule
from gameoflife.dojo.check.diagnosis.interior import ignores_neighbours
from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.trial import Trial

_SHARED = "it updates in place, as when two buffers become one"


class Study(NamedTuple):
    trials: list[Trial]  # the evidence, and then the fresh worlds
    can_go_on: bool = False  # False after a failure, or if it takes no notice of neighbours
    plain: str | None = None  # what it does in place of looking at them
    inferred: InferredRule | None = None


def study(examiner: Examiner, generation: int, rim: int, where: str) -> Study:
    evidence = examiner.ask_each(examiner.question.evidence(), generation)
    if any(trial.failure for trial in evidence):
        return Study(evidence)
    fresh = examiner.ask_each(examiner.question.fresh(), generation)
    trials = evidence + fresh
    if any(trial.failure for trial in fresh):
        return Study(trials)
    if plain := ignores_neighbours(evidence, rim, where):
        # The sentence speaks of every cell that is not on the edge, so it is tried on all those.
        is_true = ignores_neighbours(trials, min(rim, 1), where) == plain
        return Study(trials, plain=plain if is_true else None)
    return Study(trials, can_go_on=True, inferred=infer_rule(evidence, fresh, rim))


def repeats(examiner: Examiner, generation: int, first: Study, rim: int) -> list[Aspect]:
    """Faults that show only after the first generation."""
    keeps_a_game = examiner.solution.outline().keeps_a_game(examiner.call)
    if generation > 1:
        earlier = examiner.ask_each(examiner.question.fresh(), generation - 1)
        if any(trial.is_wrong for trial in earlier) or not any(
            trial.is_wrong for trial in first.trials
        ):
            return []
        good = "one generation" if generation == 2 else f"{generation - 1} generations"
        then = "not when it is handed its own result"
        if keeps_a_game:
            then = (
                f"then {_SHARED}" if first.inferred and first.inferred.sweep else "not after that"
            )
        return [Aspect("Repeats", [f"it is right for {good}, but {then}"])]
    if keeps_a_game and first.inferred and not first.inferred.sweep:
        later = study(examiner, 2, rim, "").inferred
        if later and later.sweep:
            return [Aspect("Repeats", [f"from the second generation on, {_SHARED}"])]
    return []
