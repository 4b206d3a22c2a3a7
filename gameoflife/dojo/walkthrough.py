"""The walkthrough, read from its one source: exercises/steps.md."""

import re
from importlib.resources import files
from typing import NamedTuple

from gameoflife.dojo.edits import Files, apply_edits

_STEP = re.compile(
    r"""
    ^\#\#\ (?P<number>\d+)\.\ (?P<title>[^\n]+)\n\n
    (?P<task>.+?)\n\n
    (?:(?P<test>(?:(?!\*\*Green).)+?) \*\*Red:\*\*\ `(?P<failure>[^\n]+)`)?
    (?P<solution>.+?)
    \*\*Green:\*\*\ `(?P<passing>\d+)\ passed`
    """,
    re.MULTILINE | re.DOTALL | re.VERBOSE,
)


class Step(NamedTuple):
    number: int
    title: str
    task: str
    failure: str | None  # None for a refactoring
    passing: int
    before: Files  # with the step's test written, but not yet passed
    after: Files


def source() -> str:
    return (files("gameoflife.dojo") / "exercises" / "steps.md").read_text("utf-8")


def steps() -> list[Step]:
    found = []
    after = {"life.py": "", "test_life.py": ""}
    for part in _STEP.finditer(source()):
        before = apply_edits(part["test"] or "", after)
        after = apply_edits(part["solution"], before)
        number, title, task, failure = part.group("number", "title", "task", "failure")
        found.append(Step(int(number), title, task, failure, int(part["passing"]), before, after))
    return found
