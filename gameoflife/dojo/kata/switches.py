"""A switch is a condition that asks which edge, or which rule, this is.

What it looks at stays the same all through a step, and it turns out differently in another part.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Literal

from gameoflife.dojo.kata.conditions import Condition
from gameoflife.dojo.kata.part import EDGE_PARTS
from gameoflife.dojo.kata.watching import Behaviour, Steps, Trace
from gameoflife.dojo.submission.python_file import Finding


def switches_among(
    conditions: list[Condition], steps: Steps
) -> tuple[list[Finding], list[Finding]]:
    """The lines that are switches, and those that may be."""
    switches, unsure, last_of_a_chain = [], set(), []
    for number, condition in enumerate(conditions):
        parts = [
            [it.conditions[number] for it in part if number in it.conditions]
            for part in steps.values()
        ]
        answers, verdict = _answers(condition, parts), _could_be_one(condition, [*chain(*parts)])
        if len(set(answers)) > 1 and verdict == "yes":
            switches.append(condition)
        elif len(set(answers)) > 1 and verdict == "unsure":
            unsure.add(condition.finding)
        elif answers == [True] and verdict == "yes":
            last_of_a_chain.append(condition)  # One part alone gets to `elif kind == "mirror"`.

    def topic(condition: Condition) -> tuple[str, str, str]:
        return condition.finding.file, condition.finding.name, condition.subject

    asked = set(map(topic, switches))
    lines = {it.finding for it in switches + [it for it in last_of_a_chain if topic(it) in asked]}
    return sorted(lines), sorted(unsure - lines)


def _answers(condition: Condition, parts: list[list[Behaviour]]) -> list[object]:
    """Its outcome in each part that always gives the same. Nothing, if it changes within a step."""
    answers: list[object] = []
    for part in parts:
        if any(len(seen.outcomes) > 1 and not _starts_again(condition, seen) for seen in part):
            return []
        outcomes = {seen.outcomes[0] for seen in part}
        answers += outcomes if len(outcomes) == 1 else []
    return answers


def _could_be_one(condition: Condition, seen: list[Behaviour]) -> Literal["yes", "no", "unsure"]:
    """To judge by what it looks at."""
    subjects = {each.subject for each in seen}
    varies = {kind for each in seen if not _starts_again(condition, each) for kind in each.varies}
    may_be_none = condition.asks_for_none and "none" in subjects
    if condition.may_fill_in and (may_be_none or subjects == {"other"}):
        return "no"  # A default stands in for None, or for some object that means "not given".
    if varies:  # An object for each cell may know its edge, or only its position.
        return "unsure" if varies == {"other"} and not may_be_none else "no"
    if subjects == {"none", "number"}:  # It is an edge's answer. If it is given, it may be a flag.
        return "unsure" if condition.is_given else "no"
    return "yes"


def _starts_again(condition: Condition, seen: Behaviour) -> bool:
    """Then only the first call was made for this part."""
    return condition.may_start_again and seen.subject == "word"


def decided_at_import(conditions: list[Condition], trace: Trace, parts: int) -> Iterator[str]:
    """A function may be called once for each part, to make that part. We cannot tell for which."""
    places = {
        f"{conditions[number].finding.file}:{conditions[number].finding.line}": None
        for number, seen in trace.conditions.items()
        if len(seen.outcomes) > 1 and seen.times <= max(parts, EDGE_PARTS)
        if seen.subject != "number" and not conditions[number].may_fill_in
    }
    if places:
        yield f"{', '.join(places)} makes a choice while the file is imported, before any step"
