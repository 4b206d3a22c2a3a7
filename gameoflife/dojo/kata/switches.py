"""What does a design do about edges? Found by watching each part step the same grids.

A switch is a condition that asks which edge this is. What it looks at stays the same all through
a step, and it turns out differently for different parts.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal, NamedTuple

from gameoflife.dojo.check.questions.pictures import soup
from gameoflife.dojo.check.solutions.function import Function, MissingError, in_a_copy
from gameoflife.dojo.check.solutions.outcomes import Answer, LoadError
from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.kata.conditions import Condition
from gameoflife.dojo.kata.part import EDGE_PARTS, Part
from gameoflife.dojo.kata.rewriting import WATCHER, Rewritten, Routine
from gameoflife.dojo.submission.python_file import Finding
from gameoflife.dojo.submission.submission import Submission

# They differ in size and in cells, so a condition about those does not always turn out alike.
_GRIDS = [
    soup(4, 5, density=0.4),
    soup(4, 3, density=0.6),
    soup(3, 3, density=1),
    soup(2, 3, density=0),
    [[0, 0, 0], [0, 1, 0], [0, 0, 0]],  # No edge matters here.
    [[1, 1], [1, 0]],
    [[1, 1, 0]],
    [[0], [1], [1]],
    [[1]],
]


@dataclass(frozen=True)
class EdgeDesign:
    numbers: tuple[int, ...]  # of the parts that are right. No other is looked at.
    switches: Sequence[Finding] = field(default_factory=list)
    shared: Sequence[str] | None = ()  # the functions that all those parts run, if we looked
    doubts: Sequence[str] = field(default_factory=list)  # why there may be more of both


# A bool or an enum is a word too, and a pair of numbers is a number.
_Kind = Literal["word", "number", "none", "other"]


class _Behaviour(NamedTuple):
    """Of one condition, during one step."""

    outcomes: list[object]  # each once, in the order in which they came
    times: int
    varies: list[_Kind]  # Of all that it looked at, these did not stay the same.
    subject: _Kind


class _Trace(NamedTuple):
    """Of one step, or of the import."""

    conditions: dict[int, _Behaviour]
    routines: list[int]
    unseen: list[str]


class _NotWatchedError(Exception):
    pass


def edge_design(submission: Submission, checked: Checked) -> EdgeDesign:
    if checked.is_on_the_plane:
        return EdgeDesign(numbers=(), shared=None)
    parts = [task for task in checked.right if isinstance(task, Part)]
    numbers = tuple(part.number for part in parts)
    if not parts:
        return EdgeDesign(numbers)
    asked = checked.verdicts[parts[0]].asked
    assert asked
    try:
        code = Rewritten(submission, [file.as_posix() for file in asked.outline.imported])
    except (RecursionError, ValueError):
        return EdgeDesign(numbers, doubts=["I cannot make a copy of the code to watch"])
    try:
        with in_a_copy(submission, parts[0].target, code.files) as solution:
            traces = [_watch(solution, part) for part in parts]
    except (_NotWatchedError, LoadError, MissingError):
        return EdgeDesign(numbers, doubts=["the code does not work while I watch it"])

    steps = [trace[1:] for trace in traces]
    unseen = sorted({what for trace in traces for what in trace[-1].unseen})
    doubts = [f"it runs {what}, where I cannot see the conditions" for what in unseen]
    doubts += (
        _decided_at_import(code.conditions, traces[0][0], len(parts)) if len(parts) > 1 else []
    )
    switches, unsure = _switches(code.conditions, steps)
    doubts += [f"{line.file}:{line.line} may be one" for line in unsure]
    return EdgeDesign(numbers, switches, _shared(code.routines, steps), doubts)


def _watch(solution: Function, part: Part) -> list[_Trace]:
    """The import, and then each step. The files are imported anew, so no cache hides a call."""
    solution.import_anew()
    traces = [_trace(solution)]
    for world in map(part.question.world, _GRIDS):
        answer = next(solution.play(world, part.form, part.function))
        if not isinstance(answer, Answer) or answer.live != part.question.right_answer(world):
            raise _NotWatchedError
        traces.append(_trace(solution))
    return traces


def _trace(solution: Function) -> _Trace:
    report = solution.evaluate(f"__import__({WATCHER!r}).report()")
    if not report:
        raise _NotWatchedError
    conditions, routines, unseen = report
    behaviours = {int(number): _Behaviour(**seen) for number, seen in conditions.items()}
    return _Trace(behaviours, routines, unseen)


def _switches(
    conditions: list[Condition], steps: list[list[_Trace]]
) -> tuple[list[Finding], list[Finding]]:
    """The lines that are switches, and those that may be. `steps` has a list for each part."""
    switches, unsure, last_of_a_chain = [], set(), []
    for number, condition in enumerate(conditions):
        parts = [
            [it.conditions[number] for it in part if number in it.conditions] for part in steps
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


def _answers(condition: Condition, parts: list[list[_Behaviour]]) -> list[object]:
    """Its outcome in each part that always gives the same. Nothing, if it changes within a step."""
    answers: list[object] = []
    for part in parts:
        if any(len(seen.outcomes) > 1 and not _starts_again(condition, seen) for seen in part):
            return []
        outcomes = {seen.outcomes[0] for seen in part}
        answers += outcomes if len(outcomes) == 1 else []
    return answers


def _could_be_one(condition: Condition, seen: list[_Behaviour]) -> Literal["yes", "no", "unsure"]:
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


def _starts_again(condition: Condition, seen: _Behaviour) -> bool:
    """Then only the first call was made for this part."""
    return condition.may_start_again and seen.subject == "word"


def _decided_at_import(conditions: list[Condition], trace: _Trace, parts: int) -> Iterator[str]:
    """A function may be called once for each part, to make that part. We cannot tell for which."""
    places = {
        f"{conditions[number].finding.file}:{conditions[number].finding.line}": None
        for number, seen in trace.conditions.items()
        if len(seen.outcomes) > 1 and seen.times <= max(parts, EDGE_PARTS)
        if seen.subject != "number" and not conditions[number].may_fill_in
    }
    if places:
        yield f"{', '.join(places)} makes a choice while the file is imported, before any step"


def _shared(routines: list[Routine], steps: list[list[_Trace]]) -> list[str]:
    """A lambda is left out if the function around it is there."""
    ran = [{routines[number] for trace in part for number in trace.routines} for part in steps]
    shared = [it for it in dict.fromkeys(routines) if all(it in part for part in ran)]
    times = Counter(routine.name for routine in set().union(*ran))
    return [
        routine.name + (f" ({routine.file})" if times[routine.name] > 1 else "")
        for routine in shared
        if Routine(routine.file, routine.inside) not in shared
    ]
