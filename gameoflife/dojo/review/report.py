"""The design, the tests and the card, in sentences. The text and the page both use them."""

from collections.abc import Iterator

from gameoflife.dojo.history.cycles import Red
from gameoflife.dojo.history.report import red_time
from gameoflife.dojo.history.words import at
from gameoflife.dojo.review.cards import Card
from gameoflife.dojo.review.edge import Edge
from gameoflife.dojo.review.review import Review
from gameoflife.dojo.review.shape import Shape
from gameoflife.dojo.review.weak_tests import WeakTests
from gameoflife.dojo.submission.python_file import Finding
from gameoflife.dojo.submission.topic import Topic, label
from gameoflife.dojo.wording import counted


def topics(review: Review) -> Iterator[Topic]:
    for unread in review.unread:
        yield Topic(f"I cannot read this file, and leave it out: {unread}.")
    if review.has_python:
        yield _edge(review.edge)
        yield from _shape(review.shape)
        yield from _weak_tests(review.weak_tests)
    else:
        yield Topic("I found no Python that I can read, so I cannot tell about the design.")
    if review.card:
        yield _card(review.card)


def review_as_data(review: Review) -> dict[str, object]:
    return {
        "weak_tests": weak_tests_as_data(review.weak_tests),
        "edge_tests": review.edge and _edge_as_data(review.edge),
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
        yield Topic("I found no test that never runs or that checks nothing.")
    elif not weak.doubts:
        yield Topic("There are no tests.")


def _edge(edge: Edge | None) -> Topic:
    if not edge:
        return Topic("To see the conditions for the edge, name your SOLUTION, as for check.")
    if edge.doubt:
        return Topic(f"I cannot tell which conditions are for the edge: {edge.doubt}.")
    if not edge.conditions:
        text = (
            "I found no condition for the edge. I cannot see padding, slices, % or a set of cells."
        )
        return Topic(text, "Where does your code know about the edge?")
    functions = counted(
        len({(finding.file, finding.name) for finding in edge.conditions}), "function"
    )
    text = f"{counted(len(edge.conditions), 'condition')} for the edge, in {functions}:"
    return Topic(text, "What would you have to change for another kind of edge?", edge.conditions)


def _shape(shape: Shape) -> Iterator[Topic]:
    if shape.classes:
        text = f"{counted(len(shape.classes), 'class', 'classes')}, with methods:"
        yield Topic(text, "Which class could be a function?", shape.classes)
    if shape.longest:
        text = "The longest function:" if shape.classes else "No classes. The longest function:"
        yield Topic(text, "Can you say what it does in one short sentence?", [shape.longest])
    if shape.changed_globals:
        question = "Could two games run at the same time?"
        yield Topic("Global variables that change:", question, shape.changed_globals)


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
    return Topic(f"{about} I found nothing that breaks it.", "What did it change?")


def _red(red: Red) -> str:
    return f"red for {red_time(red)} from {at(red.first)}"


def _edge_as_data(edge: Edge) -> list[dict[str, object]] | None:
    return (
        None
        if edge.doubt
        else [_place(finding) | {"function": finding.name} for finding in edge.conditions]
    )


def _breaches_as_data(card: Card) -> list[dict[str, object]] | None:
    if card.doubt:
        return None
    if card.reds:
        return [{"file": None, "line": None, "what": _red(red)} for red in card.reds]
    return [_place(line) | {"what": label(line)} for line in card.lines]


def _place(finding: Finding) -> dict[str, object]:
    return {"file": finding.file, "line": finding.line}
