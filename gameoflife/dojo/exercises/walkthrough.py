"""The walkthrough, read from its one source: walkthrough.md."""

import re
from importlib.resources import files
from typing import NamedTuple

from gameoflife.dojo.exercises.edits import Files, apply_edits

_SECTION = re.compile(r"^## (.+)\n\n", re.MULTILINE)

# A move is a heading, a task, perhaps a test with its result, and an answer with its result.
_HEADING = re.compile(r"^### (\d+)\. (.+)\n\n", re.MULTILINE)
_FIRST_RESULT = re.compile(r"\*\*(?:Red:\*\* `(?P<failure>.+)`|Gaps:\*\* `(?P<gaps>.+)`)\n")
_PASSING = re.compile(r"\*\*Green:\*\* `(\d+) passed`")


class Move(NamedTuple):
    section: str  # such as "Part 2: a torus"
    number: int
    title: str
    task: str
    failure: str | None  # of the move's new test, if it has one
    gaps: str | None  # what check-tests says, if the move runs that
    answer: str
    passing: int
    before: Files  # with the move's test written, but not yet passed
    after: Files


def moves() -> list[Move]:
    """The first begins with the files of the kata's starter."""
    found = []
    code = {name: text_of(f"kata/{name}") for name in ("life.py", "test_life.py")}
    _, *sections = _SECTION.split(text_of("walkthrough.md"))
    for section, text in zip(sections[0::2], sections[1::2], strict=True):
        _, *pieces = _HEADING.split(text)
        for number, title, body in zip(pieces[0::3], pieces[1::3], pieces[2::3], strict=True):
            found.append(_move(section, int(number), title, body, code))
            code = found[-1].after
    return found


def finished() -> Files:
    """The answer to the six parts. The appendix goes on beyond the kata."""
    return [move for move in moves() if not move.section.startswith("Appendix")][-1].after


def _move(section: str, number: int, title: str, body: str, code: Files) -> Move:
    task, answer = body.strip().split("\n\n", 1)
    before, failure, gaps = code, None, None
    if result := _FIRST_RESULT.search(answer):
        before = apply_edits(answer[: result.start()], code)
        failure, gaps, answer = result["failure"], result["gaps"], answer[result.end() :].strip()
    after = apply_edits(answer, before)
    [passing] = map(int, _PASSING.findall(answer))
    return Move(section, number, title, task, failure, gaps, answer, passing, before, after)


def text_of(path: str) -> str:
    """Of one of the files that lie beside this one."""
    return (files("gameoflife.dojo") / "exercises" / path).read_text(encoding="utf-8")
