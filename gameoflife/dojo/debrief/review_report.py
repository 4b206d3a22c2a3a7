"""The design, the tests and the card, in sentences. The text and the page both use them."""

from collections.abc import Iterator

from gameoflife.dojo.check.stub import IS_A_STUB
from gameoflife.dojo.debrief.cards import Card
from gameoflife.dojo.debrief.cycles import Red
from gameoflife.dojo.debrief.history_report import red_time
from gameoflife.dojo.debrief.review import Review
from gameoflife.dojo.debrief.weak_tests import WeakTests
from gameoflife.dojo.debrief.words import at
from gameoflife.dojo.submission.python_file import Finding
from gameoflife.dojo.submission.topic import Topic, label
from gameoflife.dojo.wording import counted


def topics(review: Review) -> Iterator[Topic]:
    for unread in review.unread:
        yield Topic(f"I cannot read this file, and leave it out: {unread}.")
    if review.has_python:
        if review.is_a_stub:
            yield Topic(IS_A_STUB)
        yield from _weak_tests(review.weak_tests)
    else:
        yield Topic("I found no Python that I can read, so I cannot tell about the design.")
    if review.card:
        yield _card(review.card)


def review_as_data(review: Review) -> dict[str, object]:
    return {
        "weak_tests": weak_tests_as_data(review.weak_tests),
        "breaches": review.card and _breaches_as_data(review.card),
    }


def weak_tests_as_data(weak: WeakTests) -> list[dict[str, object]] | None:
    if weak.doubts and not weak.found:
        return None
    return [_place(test) | {"test": test.name, "why": test.what} for test in weak.found]


def _weak_tests(weak: WeakTests) -> Iterator[Topic]:
    yield from map(Topic, weak.doubts)
    if weak.found:
        text = f"{counted(len(weak.found), 'weak test')}:"
        yield Topic(text, "Put a mistake in your code. Does such a test turn red?", weak.found)
    elif weak.has_tests and not weak.doubts:
        yield Topic("I found no test that never runs or that asserts nothing.")
    elif not weak.doubts:
        yield Topic("There are no tests in Python.")


def _card(card: Card) -> Topic:
    about = f"The card {card.name}:"
    if card.lines:
        lines = counted(len({(line.file, line.line) for line in card.lines}), "place")
        question = "How else could you write one of them?"
        return Topic(f"{about} broken in {lines}.", question, card.lines)
    if card.reds:
        reds = ", ".join(map(_red, card.reds))
        return Topic(f"{about} {reds}.", "What would you have lost by undoing?")
    if card.doubt:
        return Topic(f"{about} {card.doubt}.")
    return Topic(f"{about} I found nothing that breaks it.")


def _red(red: Red) -> str:
    return f"red for {red_time(red)} from {at(red.first)}"


def _breaches_as_data(card: Card) -> list[dict[str, object]] | None:
    if card.doubt:
        return None
    if card.reds:
        return [{"file": None, "line": None, "what": _red(red)} for red in card.reds]
    return [_place(line) | {"what": label(line)} for line in card.lines]


def _place(finding: Finding) -> dict[str, object]:
    return {"file": finding.file, "line": finding.line}
