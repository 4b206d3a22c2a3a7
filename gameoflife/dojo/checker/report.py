"""Saying what was found, in at most a screenful."""

import textwrap
from collections.abc import Iterator

from gameoflife import Position
from gameoflife.catalogue.boundaries import title_of
from gameoflife.catalogue.words import explain
from gameoflife.dojo.checker.diagnosis import Diagnosis
from gameoflife.dojo.checker.solution import Failure, Solution
from gameoflife.dojo.checker.trials import Trial
from gameoflife.dojo.checker.yardstick import Grid, Yardstick
from gameoflife.formats.errors import printable

_WIDTH = 80
_MOST_ROWS, _MOST_COLUMNS = 5, 8


def right(solution: Solution, yardstick: Yardstick, runs: int) -> str:
    second = ", and its own results fed back" if solution.takes_its_own_result else ""
    return (
        f"Right on all {runs} grids ({yardstick.rule}, {title_of(yardstick.kind)}): all 512 "
        f"neighbourhoods, the corners and edges, wide, tall, one row, one column, 1x1{second}."
    )


def unloadable(solution: Solution, failure: Failure) -> str:
    advice = 'Code that should run only as a script belongs under `if __name__ == "__main__":`.'
    lines = _failure(f"Wrong: before it is given a grid, {solution.name}", failure)
    return "\n".join(lines if "crashes" in failure.what else [*lines, *_wrapped(advice)])


def wrong(solution: Solution, yardstick: Yardstick, trial: Trial, diagnosis: Diagnosis) -> str:
    subject = f"Wrong: on this {len(trial.given)}x{len(trial.given[0])} grid, {solution.name}"
    focus = max(trial.wrong_places, key=trial.depth, default=Position(0, 0))
    if trial.failure:
        lines = [*_failure(subject, trial.failure), "", *_grids(trial, focus)]
    else:
        reason = explain(yardstick.world(trial.given).neighbourhood(focus), yardstick.rule)
        lines = [*_wrapped(f"{subject} gets the cells in [ ] wrong."), "", *_grids(trial, focus)]
        cell = f"Counting from 0, the cell at row {focus.row}, column {focus.column}"
        lines += ["", *_wrapped(f"{cell} {reason}.")]
    if diagnosis:
        lines.append("")
    # A fault of the interior spoils every cell, so the other parts can only add to it.
    nothing = "no further fault found" if diagnosis.get("Interior") else "nothing wrong found"
    for part, fault in diagnosis.items():
        lines += _wrapped(f"{part + ':':10}{fault or nothing}.", indent=10)
    if "Memory" in diagnosis:
        return "\n".join([*lines, "", "To see it, call it on two different grids in one test."])
    test = solution.as_test(trial.start, trial.expected, trial.generations)
    return "\n".join([*lines, "", "A test for your suite:", *map(printable, test)])


def _failure(subject: str, failure: Failure) -> list[str]:
    where = [printable(f"  at {failure.where}")[:_WIDTH]] if failure.where else []
    return [*_wrapped(f"{subject} {failure.what}", most_lines=3), *where]


def _grids(trial: Trial, focus: Position) -> Iterator[str]:
    """Given, expected and got, side by side; of a large grid, the part around one place."""
    rows = _window(focus.row, len(trial.given), _MOST_ROWS)
    columns = _window(focus.column, len(trial.given[0]), _MOST_COLUMNS)

    def drawn(title: str, grid: Grid, marked: list[Position]) -> list[str]:
        def cell(y: int, x: int) -> str:
            return ("[{}]" if (y, x) in marked else " {} ").format(".*"[grid[y][x]])

        return [f" {title}", *("".join(cell(y, x) for x in columns) for y in rows)]

    panels = [drawn("given", trial.given, []), drawn("expected", trial.expected, [])]
    if trial.got:
        panels.append(drawn("got", trial.got, trial.wrong_places))
    width = max(3 * len(columns), len("expected")) + 3
    for line in zip(*panels, strict=True):
        yield "".join(part.ljust(width) for part in line).rstrip()
    if (len(rows), len(columns)) != (len(trial.given), len(trial.given[0])):
        yield f" (only rows {rows[0]} to {rows[-1]} and columns {columns[0]} to {columns[-1]})"


def _window(middle: int, length: int, most: int) -> range:
    start = max(0, min(middle - most // 2, length - most))
    return range(start, min(start + most, length))


def _wrapped(text: str, indent: int = 0, most_lines: int = 4) -> list[str]:
    return textwrap.wrap(
        printable(text[:1000]),
        _WIDTH,
        subsequent_indent=" " * indent,
        max_lines=most_lines,
        break_on_hyphens=False,
    )
