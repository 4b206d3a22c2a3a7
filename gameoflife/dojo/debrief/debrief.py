"""All that we can tell about how the code in a folder was written, in the order to tell it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.debrief import history_report as past
from gameoflife.dojo.debrief.breaks import UnnoticedBreak, unnoticed_breaks
from gameoflife.dojo.debrief.cards import Card, judge_card
from gameoflife.dojo.debrief.cost import Cost, cost_of, cost_topic
from gameoflife.dojo.debrief.history import History, follow
from gameoflife.dojo.debrief.record import Record, today
from gameoflife.dojo.debrief.rightness import trace
from gameoflife.dojo.debrief.rightness_report import untested_changes, when_right
from gameoflife.dojo.debrief.weak_tests import WeakTests, weak_tests, weak_topic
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

    @property
    def costs(self) -> list[Cost] | None:
        """Of each part from the second on that was ever right."""
        if not (self.history and self.design):
            return None
        runs = [move.run for move in self.history.moves]
        right = {(part, it.run.number) for it in self.history.moves for part in it.right_parts}
        numbers = sorted({part for part, _ in right} - {1})
        return [cost_of(it, runs, lambda part, run: (part, run.number) in right) for it in numbers]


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
        breaks=unnoticed_breaks(history.moves) if history else {},
        notes=record.notes,
        design=design,
        weak=weak_tests(submission),
        card=judge_card(card, submission, history) if card else None,
    )


def count_cycles(submission: Submission, record: Record) -> int | None:
    """As the debrief counts them. That needs no old version to be judged."""
    runs, naming = record.runs, submission.tests.naming
    return len(follow(runs, [{} for _ in runs], today(submission), naming).cycles) if runs else None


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
    history = debrief.history
    yield from (cost_topic(cost) for cost in debrief.costs or [] if cost.runs)
    if history:
        yield from untested_changes(history.moves, most)
        yield from when_right(history.moves)
        yield from past.never_red(history, most)
    yield from design_topics(debrief.design) if debrief.design else []
    yield from map(Topic, debrief.weak.doubts)
    yield from [weak_topic(debrief.weak)] if debrief.weak.found else []
