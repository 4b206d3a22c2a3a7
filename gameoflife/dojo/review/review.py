"""What today's code shows about the design, the tests and the card. There is no mark."""

from dataclasses import dataclass

from gameoflife.dojo.history.cycles import History
from gameoflife.dojo.review.cards import Card, judge_card
from gameoflife.dojo.review.code import Code, Finding
from gameoflife.dojo.review.edge import Edge
from gameoflife.dojo.review.shape import Shape, shape_of
from gameoflife.dojo.review.weak_tests import weak_tests


@dataclass(frozen=True)
class Design:
    has_python: bool
    unread: tuple[str, ...]
    edge: Edge | None  # None without a solution
    shape: Shape
    weak_tests: tuple[Finding, ...]
    card: Card | None


def review(code: Code, edge: Edge | None, card: str | None, history: History | None) -> Design:
    judged = judge_card(card, code, history) if card else None
    return Design(bool(code.files), code.unread, edge, shape_of(code), weak_tests(code), judged)
