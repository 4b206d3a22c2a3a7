"""What to talk about, the most important first. The text and the page both follow it."""

from collections.abc import Iterator

from gameoflife.dojo.check.stub import IS_A_STUB
from gameoflife.dojo.debrief import history_report as past
from gameoflife.dojo.debrief.debrief import Debrief
from gameoflife.dojo.debrief.rightness_report import untested_changes, when_right
from gameoflife.dojo.debrief.weak_tests import weak_topics
from gameoflife.dojo.kata.report import design_topics
from gameoflife.dojo.submission.topic import Topic


def main_topics(debrief: Debrief, most: int | None) -> Iterator[Topic]:
    """These are always shown. Only an unnoticed break comes before them."""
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
    if debrief.is_a_stub:
        yield Topic(IS_A_STUB)
    if history:
        yield from past.rewritten(history, most)
        yield from untested_changes(history.steps, most)
    yield from (topic for topic in design if topic.findings)
    if history:
        yield from past.first_test(history, most)
        yield from past.never_red(history, most)
    yield from weak_topics(debrief.weak)
    if history:
        yield from when_right(history.steps)
        yield past.tally(history)
    yield from (Topic(topic.text) for topic in design if not topic.findings)
