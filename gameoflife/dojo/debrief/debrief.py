"""All that we can tell about how the code in a folder was written, in the order to tell it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.debrief import history_report as past
from gameoflife.dojo.debrief.breaks import UnnoticedBreak, unnoticed_breaks
from gameoflife.dojo.debrief.cards import Card, judge_card
from gameoflife.dojo.debrief.history import History, follow
from gameoflife.dojo.debrief.record import Record, today
from gameoflife.dojo.debrief.rightness import trace
from gameoflife.dojo.debrief.rightness_report import untested_changes, when_right
from gameoflife.dojo.debrief.weak_tests import WeakTests, weak_tests, weak_topics
from gameoflife.dojo.kata.design import Design
from gameoflife.dojo.kata.report import design_topics
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.topic import Topic


@dataclass(frozen=True)
class Debrief:
    submission: Submission
    history: History | None  # None, if no run is recorded
    breaks: Mapping[int, UnnoticedBreak]
    notes: Sequence[str]  # what could not be read of the record
    design: Design | None  # None, unless the solution is the kata
    weak: WeakTests
    card: Card | None


def debrief(
    submission: Submission,
    record: Record,
    checked: Checked | None,
    design: Design | None,
    card: str | None = None,
    show: Callable[[str], None] = lambda progress: None,
) -> Debrief:
    runs, history = record.runs, None
    if runs:
        parts = trace(runs, submission, checked, show) if checked else [{} for _ in runs]
        history = follow(runs, parts, today(submission), submission.tests.naming)
    return Debrief(
        submission,
        history,
        breaks=unnoticed_breaks(history.steps) if history else {},
        notes=record.notes,
        design=design,
        weak=weak_tests(submission),
        card=judge_card(card, submission, history) if card else None,
    )


def main_topics(debrief: Debrief, most: int | None) -> Iterator[Topic]:
    """The most important first. These are always shown, after any unnoticed break."""
    if history := debrief.history:
        yield from past.longest_red(history, most)
        yield from past.dropped(history, most)
        yield past.summary(history)
    else:
        yield Topic(past.NO_RECORD)
    yield from map(Topic, debrief.notes)
    for unread in debrief.submission.unread:
        yield Topic(f"I cannot read this file, and leave it out: {unread}.")


def further_topics(debrief: Debrief, most: int | None) -> Iterator[Topic]:
    history, design = debrief.history, design_topics(debrief.design) if debrief.design else []
    if history:
        yield from past.rewritten(history, most)
        yield from untested_changes(history.steps, most)
        yield from when_right(history.steps, most)
        yield from past.never_red(history, most)
    yield from (topic for topic in design if topic.findings)
    yield from weak_topics(debrief.weak)
    if history:
        yield past.tally(history)
    yield from (Topic(topic.text) for topic in design if not topic.findings)
