"""Naming mistakes. Shape, interior and edges are judged apart, so that one does not hide another.

A wrong diagnosis is worse than none, so each claim must hold for every cell that it speaks of.
"""

from typing import NamedTuple

from gameoflife.dojo.checker import grids
from gameoflife.dojo.checker.diagnosis.edges import judge_edges, unexplained
from gameoflife.dojo.checker.diagnosis.inferred_rule import InferredRule, infer_rule, interior_cells
from gameoflife.dojo.checker.diagnosis.interior import interior_faults, plain_symptom
from gameoflife.dojo.checker.diagnosis.plane import plane_faults
from gameoflife.dojo.checker.diagnosis.shape import shape_faults
from gameoflife.dojo.checker.trials import Trial, Trials

_UNKNOWN = "it is wrong even away from the edges, in no pattern known here"
_SHARED = "it updates in place, as when two buffers become one"


class Finding(NamedTuple):
    """A part that could be judged. There is no finding for a part that could not."""

    part: str
    faults: list[str]

    @property
    def is_of_interior(self) -> bool:
        return self.part in ("Interior", "Rule") and bool(self.faults)


def diagnose(trials: Trials, generation: int) -> list[Finding]:
    """`generation` is the first one in which the solution was wrong."""
    evidence = trials.of_each(grids.for_diagnosis(trials.reference), generation)
    findings: list[Finding] = []
    inferred = None
    if not any(trial.failure for trial in evidence):
        if symptom := plain_symptom(evidence):
            findings = [Finding("Rule" if trials.reference.on_plane else "Interior", [symptom])]
        else:
            inferred = infer_rule(evidence)
            judge = _on_the_plane if trials.reference.on_plane else _on_grids
            findings = judge(trials, evidence, inferred)

    if generation > 1:
        good = "one generation" if generation == 2 else f"{generation - 1} generations"
        then = "not when it is handed its own result"
        if trials.solution.keeps_a_game:
            then = f"then {_SHARED}" if inferred and inferred.sweep else "not after that"
        findings.insert(0, Finding("Repeats", [f"it is right for {good}, but {then}"]))
    elif trials.solution.keeps_a_game and inferred and not inferred.sweep:
        second = trials.of_each(grids.for_diagnosis(trials.reference), generation=2)
        later = None if any(trial.failure for trial in second) else infer_rule(second)
        if later and later.sweep:
            findings.append(Finding("Repeats", [f"from the second generation on, {_SHARED}"]))
    return findings


def _on_grids(
    trials: Trials, evidence: list[Trial], inferred: InferredRule | None
) -> list[Finding]:
    findings, real_kind = [], None
    if inferred:
        real_kind, edge_faults = judge_edges(inferred, evidence, trials)
        findings = [Finding("Interior", interior_faults(inferred)), Finding("Edges", edge_faults)]
    elif any(trial.depth(place) > 0 for trial in evidence for place in trial.wrong_places):
        findings = [Finding("Interior", [_UNKNOWN])]
    if trials.reference.sizes or evidence[0].generation > 1:
        return findings

    def is_new(trial: Trial) -> bool:
        """Whether an answer is wrong in a way that the findings so far do not explain."""
        if trial.failure or not trial.is_wrong or not inferred or trial in evidence:
            return bool(trial.failure)
        if not all(inferred.explains(trial, place) for _, place in interior_cells([trial], rim=2)):
            return True
        return real_kind is not None and any(unexplained(inferred, [trial], real_kind))

    shape = shape_faults(trials, evidence, is_new)
    return findings if shape is None else [Finding("Shape", shape), *findings]


def _on_the_plane(
    trials: Trials, evidence: list[Trial], inferred: InferredRule | None
) -> list[Finding]:
    worlds = [*grids.probes(trials.reference), *grids.on_the_plane(trials.reference)]
    everywhere = evidence + trials.of_each(worlds, evidence[0].generation)
    if inferred:
        space = [] if inferred.sweep else [Finding("Plane", plane_faults(inferred, everywhere))]
        return [Finding("Rule", interior_faults(inferred)), *space]
    # If it cuts cells off inside our worlds, no rule fits them. But the right one may fit the rest.
    faults = plane_faults(InferredRule.of(trials.reference.rule), everywhere, must_explain_all=True)
    if faults:
        return [Finding("Plane", faults)]
    return [Finding("Rule", ["it is wrong inside a pattern, in no way known here"])]
