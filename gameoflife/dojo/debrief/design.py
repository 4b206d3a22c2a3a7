"""What today's code shows about the design, the tests and the card. There is no mark."""

from dataclasses import dataclass

from gameoflife.dojo.debrief.cards import Card, judge_card
from gameoflife.dojo.debrief.code import Code, Finding
from gameoflife.dojo.debrief.cycles import History
from gameoflife.dojo.debrief.edge import Edge
from gameoflife.dojo.debrief.shape import Shape, shape_of
from gameoflife.dojo.debrief.weak_tests import weak_tests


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
