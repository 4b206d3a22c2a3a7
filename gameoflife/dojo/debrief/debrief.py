"""All that we can tell about how the code in a folder was written."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.debrief.breaks import UnnoticedBreak, unnoticed_breaks
from gameoflife.dojo.debrief.cards import Card, judge_card
from gameoflife.dojo.debrief.history import History, follow
from gameoflife.dojo.debrief.record import Record, today
from gameoflife.dojo.debrief.rightness import trace
from gameoflife.dojo.debrief.weak_tests import WeakTests, weak_tests
from gameoflife.dojo.kata.switches import EdgeDesign
from gameoflife.dojo.submission.submission import Submission


@dataclass(frozen=True)
class Debrief:
    submission: Submission
    history: History | None  # None, if no run is recorded
    breaks: Mapping[int, UnnoticedBreak]
    notes: Sequence[str]  # what could not be read of the record
    is_a_stub: bool
    design: EdgeDesign | None  # None, unless the solution is the kata
    weak: WeakTests
    card: Card | None


def debrief(
    submission: Submission,
    record: Record,
    checked: Checked | None,
    design: EdgeDesign | None,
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
        is_a_stub=bool(checked and checked.verdict.is_a_stub),
        design=design,
        weak=weak_tests(submission),
        card=judge_card(card, submission, history) if card else None,
    )
