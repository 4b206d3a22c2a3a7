"""The design, the tests and the card, in sentences. The text and the page both use them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gameoflife.dojo.history.cycles import Red
from gameoflife.dojo.history.report import at, duration
from gameoflife.dojo.review.cards import Card
from gameoflife.dojo.review.code import Finding
from gameoflife.dojo.review.edge import Edge
from gameoflife.dojo.review.review import Design
from gameoflife.dojo.review.shape import Shape
from gameoflife.dojo.wording import counted, some


class Topic(NamedTuple):
    text: str
    findings: Sequence[Finding] = ()
    question: str = ""  # for the pair to talk about


def topics(design: Design) -> Iterator[Topic]:
    for unread in design.unread:
        yield Topic(f"I cannot read this file, and leave it out: {unread}.")
    if design.has_python:
        yield _edge(design.edge)
        yield from _shape(design.shape)
        yield _weak_tests(design.weak_tests)
    else:
        yield Topic("I found no Python that I can read, so I cannot tell about the design.")
    if design.card:
        yield _card(design.card)


def design_as_data(design: Design) -> dict[str, object]:
    return {
        "weak_tests": weak_tests_as_data(design.weak_tests),
        "edge_tests": design.edge and _edge_as_data(design.edge),
        "breaches": design.card and _breaches_as_data(design.card),
    }


def weak_tests_as_data(tests: Sequence[Finding]) -> list[dict[str, object]]:
    return [_place(it) | {"test": it.name, "why": it.what} for it in tests]


def listing(findings: Sequence[Finding]) -> Iterator[str]:
    """A line for each, or for all that say the same about one function."""
    groups = defaultdict(list)
    for finding in findings:
        groups[finding.file, label(finding)].append(finding.line)
    for (file, words), lines in groups.items():
        times = f", {len(lines)} times" if len(set(lines)) < len(lines) else ""
        yield f"{file}:{', '.join(map(str, sorted(set(lines))))}  {words}{times}"


def label(finding: Finding) -> str:
    return f"{finding.name}: {finding.what}" if finding.what else finding.name


def _weak_tests(tests: Sequence[Finding]) -> Topic:
    if not tests:
        return Topic("I found no test that never runs or that checks nothing.")
    text = f"{counted(len(tests), 'weak test')}:"
    return Topic(text, tests, "Put a mistake in your code. Does such a test turn red?")


def _edge(edge: Edge | None) -> Topic:
    if not edge:
        return Topic("To see the conditions for the edge, name your SOLUTION, as for check.")
    if edge.doubt:
        return Topic(f"I cannot tell which conditions are for the edge: {edge.doubt}.")
    if not edge.conditions:
        text = (
            "I found no condition for the edge. I cannot see padding, slices, % or a set of cells."
        )
        return Topic(text, question="Where does your code know about the edge?")
    functions = counted(len({(it.file, it.name) for it in edge.conditions}), "function")
    text = f"{counted(len(edge.conditions), 'condition')} for the edge, in {functions}:"
    return Topic(text, edge.conditions, "What would you have to change for another kind of edge?")


def _shape(shape: Shape) -> Iterator[Topic]:
    if shape.classes:
        text = f"{counted(len(shape.classes), 'class', 'classes')}, with methods:"
        yield Topic(text, shape.classes, "Which class could be a function?")
    if shape.longest:
        text = "The longest function:" if shape.classes else "No classes. The longest function:"
        yield Topic(text, [shape.longest], "Can you say what it does in one short sentence?")
    if shape.changed_globals:
        question = "Could two games run at the same time?"
        yield Topic("Global variables that change:", shape.changed_globals, question)


def _card(card: Card) -> Topic:
    about = f"The card {card.name}:"
    if card.lines:
        lines = counted(len({(it.file, it.line) for it in card.lines}), "place")
        question = "How else could you write one of them?"
        return Topic(f"{about} broken in {lines}.", card.lines, question)
    if card.reds:
        reds = some([_red(red) for red in card.reds])
        return Topic(f"{about} {reds}.", question="What would you have lost by undoing?")
    if card.doubt:
        return Topic(f"{about} {card.doubt}.")
    return Topic(f"{about} I found nothing that breaks it.", question="What did it change?")


def _red(red: Red) -> str:
    return f"red for {duration(red.seconds)} from {at(red.first)}"


def _edge_as_data(edge: Edge) -> list[dict[str, object]] | None:
    return None if edge.doubt else [_place(it) | {"function": it.name} for it in edge.conditions]


def _breaches_as_data(card: Card) -> list[dict[str, object]] | None:
    if card.doubt:
        return None
    if card.reds:
        return [{"file": None, "line": None, "what": _red(red)} for red in card.reds]
    return [_place(it) | {"what": label(it)} for it in card.lines]


def _place(finding: Finding) -> dict[str, object]:
    return {"file": finding.file, "line": finding.line}
