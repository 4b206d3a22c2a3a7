"""The walkthrough, read from its one source: exercises/steps.md."""

import re
from importlib.resources import files
from typing import NamedTuple

from gameoflife.dojo.exercises.edits import Files, apply_edits

# A step is a heading, a task, perhaps a test with its result, and an answer with its result.
_HEADING = re.compile(r"^## (\d+)\. (.+)\n\n", re.MULTILINE)
_FIRST_RESULT = re.compile(r"\*\*(?:Red:\*\* `(?P<failure>.+)`|Gaps:\*\* `(?P<gaps>.+)`)\n")
_PASSING = re.compile(r"\*\*Green:\*\* `(\d+) passed`")


class Step(NamedTuple):
    number: int
    title: str
    task: str
    failure: str | None  # of the step's new test, if it has one
    gaps: str | None  # what check-tests says, if the step runs that
    answer: str
    passing: int
    before: Files  # with the step's test written, but not yet passed
    after: Files


def steps() -> list[Step]:
    source = (files("gameoflife.dojo") / "exercises" / "steps.md").read_text(encoding="utf-8")
    found = []
    after = {"life.py": "", "test_life.py": ""}
    _, *parts = _HEADING.split(source)
    for number, title, text in zip(parts[0::3], parts[1::3], parts[2::3], strict=True):
        task, answer = text.split("\n\n", 1)
        before, failure, gaps = after, None, None
        if result := _FIRST_RESULT.search(answer):
            before = apply_edits(answer[: result.start()], after)
            failure, gaps, answer = result["failure"], result["gaps"], answer[result.end() :]
        after = apply_edits(answer, before)
        [passing] = map(int, _PASSING.findall(answer))
        found.append(
            Step(int(number), title, task, failure, gaps, answer.strip(), passing, before, after)
        )
    return found
