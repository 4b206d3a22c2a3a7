"""A debrief as text, and as JSON."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from gameoflife.dojo.debrief.breaks import unchecked
from gameoflife.dojo.debrief.cards import breaches_as_data, card_topic
from gameoflife.dojo.debrief.debrief import Debrief, further_topics, main_topics
from gameoflife.dojo.debrief.history import History, Red
from gameoflife.dojo.debrief.history_report import gaps
from gameoflife.dojo.debrief.moves import RecordedMove
from gameoflife.dojo.debrief.rightness_report import doubts, heading, proof
from gameoflife.dojo.debrief.weak_tests import weak_tests_as_data
from gameoflife.dojo.kata.report import design_as_data, design_doubts
from gameoflife.dojo.submission.topic import Topic, topic_lines
from gameoflife.dojo.wording import runs

_SCREEN = 23  # lines. A terminal has 24, and the prompt takes one.
_LIGHTS_IN_A_ROW = 60
_MOST_NAMED = 3
_MORE = "There is more on the page that the flag -o debrief.html writes."


class _Block(NamedTuple):
    lines: list[str]
    is_needed: bool = True


def report(debrief: Debrief, on_one_screen: bool) -> str:
    """A card was asked for, so it comes whole, below the rest."""
    lines = [line for block in _blocks(debrief, most=None) for line in block.lines]
    if on_one_screen and len(lines) > _SCREEN:
        lines = [*_fitting(list(_blocks(debrief, _MOST_NAMED)), _SCREEN - 1), _MORE]
    card = ["", *topic_lines(card_topic(debrief.card))] if debrief.card else []
    return "\n".join(lines + card)


def _fitting(blocks: list[_Block], room: int) -> Iterator[str]:
    room -= sum(len(block.lines) for block in blocks if block.is_needed)
    for lines, is_needed in blocks:
        if is_needed:
            yield from lines
        elif len(lines) <= room:
            yield from lines
            room -= len(lines)


def _blocks(debrief: Debrief, most: int | None) -> Iterator[_Block]:
    if debrief.history:
        yield _Block(list(_lights(debrief.history)))
    shown = list(debrief.breaks.values())[: 1 if most else None]
    for broke in shown:
        yield _Block(topic_lines(heading(broke)))
        yield _Block(proof(broke), is_needed=False)
    if others := list(debrief.breaks)[len(shown) :]:
        yield _Block(topic_lines(Topic(f"It also broke unnoticed at {runs(others, most)}.")))
    for topic in main_topics(debrief, most):
        yield _Block(topic_lines(topic))
    for topic in further_topics(debrief, most):
        yield _Block(topic_lines(topic._replace(findings=topic.findings[:most])), is_needed=False)


def _lights(history: History) -> Iterator[str]:
    yield "Your runs of the tests (R is red, G is green):"
    lights = "".join(move.run.letter for move in history.moves)
    for start in range(0, len(lights), _LIGHTS_IN_A_ROW):
        in_tens = textwrap.wrap(lights[start : start + _LIGHTS_IN_A_ROW], 10)
        yield f"{start + 1:5}  {' '.join(in_tens)}"


def as_data(debrief: Debrief) -> dict[str, object]:
    history, costs = debrief.history, debrief.costs
    moves = history.moves if history else []
    tasks = moves[0].parts if moves else {}
    left_red = [test.name for test in history.left_red] if history else []
    right = [it for it in moves if tasks and len(it.right_parts) == len(tasks)]
    # An empty list would be an all-clear, so it needs an answer for each green run.
    is_sure = tasks and not any(it.is_green for task in tasks for it in unchecked(task, moves))
    return {
        "runs": [_run_as_data(move) for move in moves] or None,
        "longest_red": _red_as_data(history.longest_red) if history else None,
        "never_red": history.never_red if history else None,
        "left_red": list(dict.fromkeys(left_red))
        if history and history.never_red is not None
        else None,
        "right_from": right[0].run.number if right else None,
        "unnoticed": list(debrief.breaks) if debrief.breaks or is_sure else None,
        "changes": costs
        and [{"number": it.number, "changed": it.changed, "added": it.added} for it in costs],
        "weak_tests": weak_tests_as_data(debrief.weak),
        "breaches": debrief.card and breaches_as_data(debrief.card),
        **(design_as_data(debrief.design) if debrief.design else {}),
        "notes": [
            *debrief.notes,
            *(gaps(history) if history else []),
            *(doubt for task in tasks for doubt in doubts(task, moves)),
            *(f"Cannot read {file}." for file in debrief.submission.unread),
            *debrief.weak.doubts,
            *(design_doubts(debrief.design) if debrief.design else []),
        ],
    }


def _run_as_data(move: RecordedMove) -> dict[str, object]:
    time = move.run.time.isoformat(timespec="seconds")
    return {"time": time, "light": move.run.light, "step": move.name}


def _red_as_data(red: Red | None) -> dict[str, object] | None:
    if not red:
        return None
    return {"first": red.first.number, "last": red.last.number, "seconds": round(red.seconds, 1)}
