"""A debrief as text, and as JSON."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from gameoflife.dojo.debrief.changes import changes
from gameoflife.dojo.debrief.cycles import History, RecordedStep, Red
from gameoflife.dojo.debrief.debrief import Debrief
from gameoflife.dojo.debrief.history_report import NO_RECORD, facts, gaps_in_the_red
from gameoflife.dojo.debrief.review_report import review_as_data
from gameoflife.dojo.debrief.rightness import Rightness, all_right_from, unnoticed_breaks
from gameoflife.dojo.debrief.rightness_report import (
    heading,
    proof,
    rightness_doubts,
    rightness_facts,
)
from gameoflife.dojo.debrief.words import key_to_letters, letter
from gameoflife.dojo.kata.report import design_as_data, design_doubts
from gameoflife.dojo.submission.topic import Topic, topic_lines
from gameoflife.dojo.wording import paragraph
from gameoflife.formats.errors import printable

_LIGHTS_IN_A_ROW = 50
_MOST_NAMED = 3
_MOST_CHANGES = 10  # lines of one diff


def report(debrief: Debrief) -> str:
    parts = [_history(debrief.history), *map(paragraph, debrief.notes)]
    parts += [_rightness(debrief.rightness), _lines(debrief.topics)]
    return "\n\n".join(filter(None, map("\n".join, parts)))


def as_data(debrief: Debrief) -> dict[str, object]:
    history, rightness = debrief.history, debrief.rightness
    first_right = all_right_from(rightness) if rightness else None
    return {
        "runs": [_run_as_data(step) for step in history.steps] if history else None,
        "longest_red": _red_as_data(history.longest_red) if history else None,
        "never_red": history.never_red if history else None,
        "left_red": history.left_red if history and history.never_red is not None else None,
        "right_from": first_right.number if first_right else None,
        "unnoticed": _unnoticed(rightness),
        **review_as_data(debrief.review),
        **(design_as_data(debrief.design) if debrief.design else {}),
        "notes": [
            *debrief.notes,
            *(gaps_in_the_red(history) if history else []),
            *(doubt for each in rightness for doubt in rightness_doubts(each)),
            *(f"Cannot read {file}." for file in debrief.review.unread),
            *debrief.review.weak_tests.doubts,
            *(design_doubts(debrief.design) if debrief.design else []),
        ],
    }


def _unnoticed(traced: Sequence[Rightness]) -> list[int] | None:
    """An empty list would be an all-clear, so it needs an answer for each green run."""
    numbers = [broke.step.run.number for broke in unnoticed_breaks(traced)]
    is_sure = traced and not any(rightness.unchecked for rightness in traced)
    return numbers if numbers or is_sure else None


def _run_as_data(step: RecordedStep) -> dict[str, object]:
    time = step.run.time.isoformat(timespec="seconds")
    return {"time": time, "light": step.run.light, "step": step.name}


def _red_as_data(red: Red | None) -> dict[str, object] | None:
    if not red:
        return None
    return {"first": red.first.number, "last": red.last.number, "seconds": round(red.seconds, 1)}


def _history(history: History | None) -> Iterator[str]:
    if not history:
        yield from paragraph(NO_RECORD)
        return
    yield from paragraph(f"Your runs of the tests ({key_to_letters(history.steps)}):")
    lights = "".join(letter(step) for step in history.steps)
    for start in range(0, len(lights), _LIGHTS_IN_A_ROW):
        in_tens = textwrap.wrap(lights[start : start + _LIGHTS_IN_A_ROW], 10)
        yield f"{start + 1:5}  {' '.join(in_tens)}"
    yield ""
    yield from _lines(facts(history, _MOST_NAMED))


def _rightness(traced: Sequence[Rightness]) -> Iterator[str]:
    for rightness in traced:
        yield from _lines(rightness_facts(rightness))
    for broke in unnoticed_breaks(traced):
        lines = list(changes(broke.before.files, broke.step.run, context=0))
        if len(lines) > _MOST_CHANGES:
            lines[_MOST_CHANGES:] = ["... The page that -o writes shows the rest."]
        yield ""
        yield from paragraph(heading(broke, traced))
        yield from (f"  {printable(line)}" for line in lines)
        yield from proof(broke)


def _lines(topics: Iterable[Topic]) -> list[str]:
    return [line for topic in topics for line in topic_lines(topic)]
