"""How a report writes a run, a time and the name of a test."""

import re
from collections.abc import Sequence

from gameoflife.dojo.debrief.cycles import RecordedStep
from gameoflife.dojo.debrief.record import Run

# Every report names runs like this, so that the page can make each number a link.
RUNS = re.compile(r"(?<![\w\[-])runs? \d+(, \d+)*\b")

_ESCAPE = re.compile(r"\\(\\|x[0-9a-f]{2}|u[0-9a-f]{4}|U00(0[0-9a-f]|10)[0-9a-f]{4})")


def letter(step: RecordedStep) -> str:
    return "g" if step.is_inner_green else step.run.light[0].upper()


def key_to_letters(steps: Sequence[RecordedStep]) -> str:
    key = "R is red, G is green"
    if any(step.is_inner_green for step in steps):
        key += ", and g is green except for a test that you left red"
    return key


def at(run: Run) -> str:
    return f"{run.time:%H:%M} (run {run.number})"


def runs(numbers: Sequence[int]) -> str:
    return f"{'run' if len(numbers) == 1 else 'runs'} {', '.join(map(str, numbers))}"


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 180:
        return f"{round(minutes / 60)} hours"
    if not minutes:
        return f"{rest} s"
    return f"{minutes} min {rest} s" if rest and minutes < 10 else f"{round(seconds / 60)} min"


def as_written(test: str) -> str:
    r"""In the name of a case, pytest writes \xe9 for é, and doubles each backslash."""
    function, bracket, case = test.partition("[")
    return (
        function + bracket + _ESCAPE.sub(lambda it: it[0].encode().decode("unicode_escape"), case)
    )


def short(test: str) -> str:
    return as_written(test.partition("::")[2])
