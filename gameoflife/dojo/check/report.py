"""Saying what a check found, in about a screenful."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gameoflife import Position, World
from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.examiner import Asked
from gameoflife.dojo.check.offered_tests import as_file, draft_test
from gameoflife.dojo.check.solutions.outcomes import NoReturn
from gameoflife.dojo.check.stub import IS_A_STUB
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.wording import PROGRAM, WIDTH, counted, wrapped
from gameoflife.formats import kata
from gameoflife.formats.errors import printable
from gameoflife.formats.frame import Frame

_MOST_ROWS, _MOST_COLUMNS = 5, 8
_WITH_GAPS = "If it must be called in another way, save this as adapter.py and fill each `...`."

Lines = list[str]


def as_text(verdict: Verdict) -> str:
    paragraphs = what_went_wrong(verdict)
    paragraphs.append([line for note in verdict.doubts for line in wrapped(f"Note: {note}")])
    paragraphs.append(_scope(verdict))
    if test := _test(verdict):
        paragraphs.append(["A test for your suite:", *map(printable, test)])
    paragraphs.append(_adapter(verdict))
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def as_data(verdict: Verdict) -> dict[str, object]:
    asked = verdict.asked
    test = _test(verdict) if asked and asked.outline.location else []  # A program's is no file.
    adapter = verdict.adapter.lines if verdict.adapter else []
    return {
        "verdict": verdict.word,
        "mistakes": verdict.mistakes,
        "notes": verdict.doubts,
        "form": asked.form.name if asked and not verdict.doubt else None,
        "test": "".join(f"{line}\n" for line in test) or None,
        "adapter": "".join(f"{line}\n" for line in adapter) or None,
    }


def what_went_wrong(verdict: Verdict) -> list[Lines]:
    """Only the example, or why there is no answer. No advice, and no test."""
    return [*_opening(verdict), _diagnosis(verdict.aspects)]


def _opening(verdict: Verdict) -> list[Lines]:
    name, asked = verdict.name, verdict.asked
    if verdict.doubt:
        return [_failure(f"No answer: {name} {verdict.doubt.seen}", verdict.doubt.where)]
    assert asked
    if verdict.is_a_stub and verdict.example:
        return [
            *_example(name, asked, verdict.example),
            wrapped(f"{IS_A_STUB} It returns what it is given."),
        ]
    if not verdict.example:
        link = "in" if verdict.is_of_a_rule else "on"
        return [[printable(f"Right {link} all {tried(asked)}, given {asked.form.name}.")]]
    if verdict.is_of_a_rule:
        case = asked.question.subject(verdict.example.given)
        return [_failure(f"Wrong: {name} is not right for a {case}.", verdict.example.where)]
    return _example(name, asked, verdict.example)


def _example(name: str, asked: Asked, trial: Trial) -> list[Lines]:
    """A sentence, the worlds side by side, and why one cell is wrong."""
    if trial.call and trial.call.style == "nothing":
        trial = replace(trial, outcome=NoReturn())
    subject = f"on this {asked.question.subject(trial.given)}, {name}"
    if trial.generation > 1:
        subject = f"in generation {trial.generation}, {subject}"
    pictures = list(_pictures(asked, trial))
    around = asked.question.surroundings(trial.given, trial.focus)
    if trial.failure:
        return [_failure(f"Wrong: {subject} {trial.describe()}", trial.where), pictures, around]
    reason = asked.question.reason(trial.given, trial.focus)
    return [
        wrapped(f"Wrong: {subject} gets the cells in brackets wrong."),
        pictures,
        wrapped(f"{asked.question.naming(trial.focus)} {reason}."),
        around,
    ]


def tried(asked: Asked) -> str:
    """Such as "41 grids (B3/S23, dead edge)"."""
    starts = {trial.start for trial in asked.trials}
    return f"{counted(len(starts), asked.question.noun)} ({asked.question.title()})"


def _scope(verdict: Verdict) -> Lines:
    """What was tried, and what was not."""
    asked = verdict.asked
    if not asked or not asked.trials:
        return ["No grid was tried for a verdict."]
    done = f"{tried(asked)}, given {asked.form.name}"
    if verdict.doubt:
        return wrapped(f"Tried: {done}.", indent=7)

    surveyed, untried = asked.question.scope()
    generations = max(trial.generation for trial in asked.trials)
    if verdict.word == "right":
        done = f"{surveyed}; {generations} generations in a row" if generations > 1 else surveyed
    if generations == 1 and asked.question.variable:
        untried += "; a second generation"
    return [*wrapped(f"Tried: {done}.", indent=7), *wrapped(f"Not tried: {untried}.", indent=7)]


def _diagnosis(aspects: Sequence[Aspect]) -> Lines:
    # A fault of the interior spoils every cell, so the other aspects can only add to it.
    is_spoilt = any(aspect.spoils_every_cell for aspect in aspects)
    nothing = "no further fault found" if is_spoilt else "nothing wrong found"
    lines = []
    for aspect in aspects:
        lines += wrapped(f"{aspect.name + ':':10}{'; '.join(aspect.faults) or nothing}.", indent=10)
        lines += map(printable, aspect.drawing)
    return lines


def _test(verdict: Verdict) -> Lines:
    asked, trial = verdict.asked, verdict.example
    if not (asked and trial and verdict.style):
        return []
    if asked.outline.location:
        return as_file([draft_test(asked, trial, verdict.style)], verdict.style)
    goal = World(trial.expected, trial.start.boundary, trial.start.rule)
    given, result = asked.form.write(trial.start), asked.form.write(goal)
    result = result.replace(kata.heading(1), kata.heading(2))
    return [f"input    = {json.dumps(given)}", f"expected = {json.dumps(result)}"]


def _adapter(verdict: Verdict) -> Lines:
    if not verdict.adapter:
        return []
    command = f"Then run: {PROGRAM} check adapter.py:{verdict.adapter.function}"
    return [*wrapped(_WITH_GAPS), command, "", *map(printable, verdict.adapter.lines)]


def _failure(sentence: str, where: str) -> Lines:
    place = [printable(f"  at {where}")[: 2 * WIDTH]] if where else []
    return [*wrapped(sentence, most_lines=4), *place]


def _pictures(asked: Asked, trial: Trial) -> Iterator[str]:
    """Given, expected and got, side by side. Of a large world, only the part around one place."""
    given = trial.given
    whole = Frame.of(World(given.live | trial.expected | trial.got, given.boundary))
    rows = _window(trial.focus.row, whole.top, whole.rows, _MOST_ROWS)
    columns = _window(trial.focus.column, whole.left, whole.columns, _MOST_COLUMNS)

    def drawn(title: str, live: frozenset[Position], marked: list[Position]) -> Lines:
        def cell(place: Position) -> str:
            glyph = "*" if place in live else "."
            return f"[{glyph}]" if place in marked else f" {glyph} "

        return [f" {title}", *("".join(cell(Position(y, x)) for x in columns) for y in rows)]

    panels = [drawn("given", given.live, []), drawn("expected", trial.expected, [])]
    if not trial.failure:
        panels.append(drawn("got", trial.got, trial.wrong_places))
    width = max(3 * len(columns), len("expected")) + 3
    for line in zip(*panels, strict=True):
        yield "".join(part.ljust(width) for part in line).rstrip()
    span = f"rows {rows[0]} to {rows[-1]} and columns {columns[0]} to {columns[-1]}"
    if (len(rows), len(columns)) != (whole.rows, whole.columns):
        yield f" (only {span})"
    elif (whole.top, whole.left) != (0, 0):
        yield f" ({span})"


def _window(middle: int, first: int, length: int, most: int) -> range:
    start = max(first, min(middle - most // 2, first + length - most))
    return range(start, start + min(most, length))
