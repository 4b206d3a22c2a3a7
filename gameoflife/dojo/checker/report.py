"""Saying what was found, in about a screenful."""

import textwrap
from collections.abc import Iterator

from gameoflife import Position
from gameoflife.catalogue.boundaries import title_of
from gameoflife.catalogue.words import explain
from gameoflife.dojo.checker.diagnosis import Finding
from gameoflife.dojo.checker.result import Result
from gameoflife.dojo.checker.trials import Trial, Trials
from gameoflife.dojo.running.solution import Failure
from gameoflife.formats.errors import printable
from gameoflife.formats.frame import Frame

_WIDTH = 80
_MOST_ROWS, _MOST_COLUMNS = 5, 8


def report(result: Result) -> str:
    name, trials = result.solution.name, result.trials
    if result.failure:
        paragraphs = [_failure(f"No answer: {name}", result.failure)]
    elif result.example:
        paragraphs = [*_example(name, result.example), _findings(result.findings)]
    else:
        assert trials
        paragraphs = [[f"Right on all {_count(trials)}, given {trials.form.name}."]]
    paragraphs.append([line for note in result.notes for line in wrapped(f"Note: {note}")])
    paragraphs.append(_scope(result))
    if result.has_test and trials and (example := result.example):
        test = result.solution.as_test(example.start, example.goal, example.generation, trials.form)
        paragraphs.append(["A test for your suite:", *map(printable, test)])
    if result.draft:
        advice = "If it must be called in another way, save this as adapter.py and complete it."
        command = "Then run: gameoflife check adapter.py:adapter"
        paragraphs.append([*wrapped(advice), command, "", *map(printable, result.draft)])
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def as_data(result: Result) -> dict[str, object]:
    return {
        "verdict": result.verdict,
        "mistakes": result.mistakes,
        "notes": result.notes,
        "form": result.trials.form.name if result.trials and not result.failure else None,
    }


def wrapped(text: str, indent: int = 0, most_lines: int = 5, width: int = _WIDTH) -> list[str]:
    return textwrap.wrap(
        printable(text[:1000]),
        width,
        subsequent_indent=" " * indent,
        max_lines=most_lines,
        break_on_hyphens=False,
    )


def _count(trials: Trials) -> str:
    reference, starts = trials.reference, {trial.start for trial in trials.so_far}
    noun = "worlds" if reference.on_plane else "grids"
    return f"{len(starts)} {noun} ({reference.rule}, {title_of(reference.kind)})"


def _scope(result: Result) -> list[str]:
    """What was tried, and what was not."""
    trials = result.trials
    if trials is None:
        return ["Not tried: anything after that."]
    if result.failure:
        others = "It did no better with other forms of grid."
        return wrapped(f"Tried: {_count(trials)}, given {trials.form.name}. {others}", indent=7)

    if trials.reference.on_plane:
        tried = "negative coordinates, growth, cells far apart, the empty world"
        untried = "cells more than 1000 apart"
    elif trials.reference.sizes is None:
        tried = "the corners and edges, wide, tall, one row, one column, 1x1"
        untried = "a side longer than 28"
    elif trials.reference.sizes == "square":
        tried, untried = "the corners and edges, squares from 2x2 to 22x22", "any other shape"
    else:
        tried = "the corners and edges, on {}x{}".format(*trials.reference.sizes)
        untried = "any other size"
    generations = max(trial.generation for trial in trials.so_far)
    if result.verdict == "wrong":
        tried = f"{_count(trials)}, given {trials.form.name}"
    else:
        tried = f"every neighbourhood, {tried}"
        if generations > 1:
            how = "of one game" if result.solution.keeps_a_game else "from its own results"
            tried += f"; {generations} generations {how}"
    if generations == 1:
        untried += "; a second generation"
    elif not result.solution.keeps_a_game:
        untried += "; one object kept over several generations (an adapter that yields tries that)"
    return [*wrapped(f"Tried: {tried}.", indent=7), *wrapped(f"Not tried: {untried}.", indent=7)]


def _example(name: str, trial: Trial) -> list[list[str]]:
    subject = f"Wrong: on this {trial.subject}, {name}"
    if trial.generation > 1:
        subject = f"Wrong: in generation {trial.generation}, on this {trial.subject}, {name}"
    focus = max(trial.wrong_places, key=trial.depth, default=min(trial.frame.corners))
    if trial.failure:
        return [_failure(subject, trial.failure), list(_grids(trial, Position(*focus)))]
    reason = explain(trial.given.neighbourhood(focus), trial.given.rule)
    cell = "Counting from 0, the cell at row {}, column {}".format(*focus)
    if not trial.given.boundary.finite:
        cell = f"Each pair is drawn as (row, column). The cell {tuple(focus)}"
    return [
        wrapped(f"{subject} gets the cells in brackets wrong."),
        list(_grids(trial, Position(*focus))),
        wrapped(f"{cell} {reason}."),
    ]


def _findings(findings: list[Finding]) -> list[str]:
    # A fault of the interior spoils every cell, so the other parts can only add to it.
    is_spoilt = any(finding.is_of_interior for finding in findings)
    nothing = "no further fault found" if is_spoilt else "nothing wrong found"
    lines = []
    for part, faults in findings:
        lines += wrapped(f"{part + ':':10}{'; '.join(faults) or nothing}.", indent=10)
    return lines


def _failure(subject: str, failure: Failure) -> list[str]:
    where = [printable(f"  at {failure.where}")[:_WIDTH]] if failure.where else []
    return [*wrapped(f"{subject} {failure.what}", most_lines=4), *where]


def _grids(trial: Trial, focus: Position) -> Iterator[str]:
    """Given, expected and got, side by side. Of a large grid, only the part around one place."""
    whole = trial.frame
    if not trial.given.boundary.finite:
        whole = Frame.around(trial.given.live | trial.expected | trial.got)
    rows = _window(focus.row, whole.top, whole.rows, _MOST_ROWS)
    columns = _window(focus.column, whole.left, whole.columns, _MOST_COLUMNS)

    def drawn(title: str, live: frozenset[Position], marked: list[Position]) -> list[str]:
        def cell(place: Position) -> str:
            glyph = "*" if place in live else "."
            return f"[{glyph}]" if place in marked else f" {glyph} "

        return [f" {title}", *("".join(cell(Position(y, x)) for x in columns) for y in rows)]

    panels = [drawn("given", trial.given.live, []), drawn("expected", trial.expected, [])]
    if not trial.failure:
        panels.append(drawn("got", trial.got, trial.wrong_places))
    width = max(3 * len(columns), len("expected")) + 3
    for line in zip(*panels, strict=True):
        yield "".join(part.ljust(width) for part in line).rstrip()
    span = f"rows {rows[0]} to {rows[-1]} and columns {columns[0]} to {columns[-1]}"
    if (len(rows), len(columns)) != (whole.rows, whole.columns):
        yield f" (only {span})"
    elif not trial.given.boundary.finite:
        yield f" ({span})"


def _window(middle: int, first: int, length: int, most: int) -> range:
    start = max(first, min(middle - most // 2, first + length - most))
    return range(start, start + min(most, length))
