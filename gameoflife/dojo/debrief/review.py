"""What today's code shows about the design, the tests and the card. There is no mark."""

from collections.abc import Sequence
from dataclasses import dataclass

from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.debrief.cards import Card, judge_card
from gameoflife.dojo.debrief.cycles import History
from gameoflife.dojo.debrief.weak_tests import WeakTests, weak_tests
from gameoflife.dojo.submission.submission import Submission


@dataclass(frozen=True)
class Review:
    has_python: bool
    unread: Sequence[str]
    is_a_stub: bool
    weak_tests: WeakTests
    card: Card | None


def review(
    submission: Submission,
    checked: Checked | None,
    card: str | None,
    history: History | None,
) -> Review:
    is_a_stub = bool(checked and checked.verdict.is_a_stub)
    return Review(
        bool(submission.files),
        submission.unread,
        is_a_stub,
        weak_tests(submission),
        judge_card(card, submission, history) if card else None,
    )
