"""The lines that break a constraint card. Each card is taken by its own words."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from gameoflife.dojo.debrief.design import design_of
from gameoflife.dojo.debrief.history import History, Red
from gameoflife.dojo.debrief.history_report import red_time
from gameoflife.dojo.debrief.recorder import SOURCE
from gameoflife.dojo.kata.part import FUNCTIONS
from gameoflife.dojo.submission.files import walk
from gameoflife.dojo.submission.python_file import Def, Finding, PythonFile, gives_a_value
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.topic import Topic, label
from gameoflife.dojo.wording import counted

_MOST_LINES = 3


@dataclass(frozen=True)
class Card:
    name: str
    lines: tuple[Finding, ...] = ()  # that break it
    reds: tuple[Red, ...] = ()  # that were too long
    doubt: str = ""  # why we cannot tell


def judge_card(name: str, submission: Submission, history: History | None) -> Card:
    if name in CARDS_FOR_CODE:
        if lines := breaches(submission, name):
            return Card(name, lines)
        if not submission.unread and not any(design_of(submission)):
            return Card(name, doubt="I can read no code")
        if submission.unread or _has_other_languages(submission):
            return Card(name, doubt="I cannot tell, since I cannot read every file")
        return Card(name)
    if name != "baby-steps":
        return Card(name, doubt="a person must judge it")
    if not history:
        return Card(name, doubt="without a record, I cannot tell")
    if reds := tuple(red for red in history.reds if red.is_long):
        return Card(name, reds=reds)
    if any(red.has_a_gap for red in history.reds):
        return Card(name, doubt="I cannot tell, since I could not time all of a red")
    return Card(name)


def _has_other_languages(submission: Submission) -> bool:
    others = set(SOURCE.split()) - {".py"}
    return any(path.suffix.lower() in others for path in walk(submission.folder))


def breaches(submission: Submission, card: str) -> tuple[Finding, ...]:
    judge = CARDS_FOR_CODE[card]
    return tuple(
        sorted({found for file, node in design_of(submission) for found in judge(file, node)})
    )


def _no_conditionals(file: PythonFile, node: ast.AST) -> Iterator[Finding]:
    match node:
        case ast.If():
            yield file.finding(node, "an if")
        case ast.comprehension(ifs=tests):
            yield from (file.finding(test, "an if") for test in tests)
        case ast.match_case(guard=ast.expr() as test):
            yield file.finding(test, "an if")
        case ast.IfExp(test=test):
            yield file.finding(test, "a conditional expression")
        case ast.Match():
            yield file.finding(node, "a match")


def _no_loops(file: PythonFile, node: ast.AST) -> Iterator[Finding]:
    match node:
        case ast.For(target=target) | ast.AsyncFor(target=target) | ast.comprehension(target):
            yield file.finding(target, "a for loop")
        case ast.While():
            yield file.finding(node, "a while loop")


def _short_methods(file: PythonFile, node: ast.AST) -> Iterator[Finding]:
    if isinstance(node, Def) and file.length(node) > _MOST_LINES:
        yield file.finding(node, f"{file.length(node)} lines")


def _tell_dont_ask(file: PythonFile, node: ast.AST) -> Iterator[Finding]:
    if isinstance(node, ast.Return) and gives_a_value(node):
        finding = file.finding(node, "returns a value")
        if finding.name not in FUNCTIONS:  # The kata says that those return a grid.
            yield finding


CARDS_FOR_CODE = {
    "no-conditionals": _no_conditionals,
    "no-loops": _no_loops,
    "short-methods": _short_methods,
    "tell-dont-ask": _tell_dont_ask,
}
_CARDS_FOR_A_PERSON = ["mute-ping-pong", "no-primitives-across-boundaries", "immutable-only"]
CARDS = [*CARDS_FOR_CODE, "baby-steps", *_CARDS_FOR_A_PERSON]


def card_topic(card: Card) -> Topic:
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
    return f"red for {red_time(red)} from {red.first}"


def breaches_as_data(card: Card) -> list[dict[str, object]] | None:
    if card.doubt:
        return None
    if card.reds:
        return [{"file": None, "line": None, "what": _red(red)} for red in card.reds]
    return [{"file": it.file, "line": it.line, "what": label(it)} for it in card.lines]
