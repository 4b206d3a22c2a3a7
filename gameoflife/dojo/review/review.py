"""What today's code shows about the design, the tests and the card. There is no mark."""

from collections.abc import Sequence
from dataclasses import dataclass

from gameoflife.dojo.history.cycles import History
from gameoflife.dojo.review.cards import Card, judge_card
from gameoflife.dojo.review.edge import Edge
from gameoflife.dojo.review.shape import Shape, shape_of
from gameoflife.dojo.review.weak_tests import WeakTests, weak_tests
from gameoflife.dojo.submission.submission import Submission


@dataclass(frozen=True)
class Review:
    has_python: bool
    unread: Sequence[str]
    edge: Edge | None  # None without a solution
    shape: Shape
    weak_tests: WeakTests
    card: Card | None


def review(
    submission: Submission, edge: Edge | None, card: str | None, history: History | None
) -> Review:
    judged = judge_card(card, submission, history) if card else None
    return Review(
        bool(submission.files),
        submission.unread,
        edge,
        shape_of(submission),
        weak_tests(submission),
        judged,
    )
