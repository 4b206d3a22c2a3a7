"""The kata in a folder: each part that is in life.py, with its verdict."""

import re
from functools import partial

from gameoflife import CONWAY, Rule
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.solutions.function import MissingError
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.parts.part import FILE, FUNCTIONS, Part, parts
from gameoflife.dojo.parts.task import Checked, FreeTask, Task
from gameoflife.dojo.process.threads import side_by_side
from gameoflife.dojo.submission.submission import Submission


def check_kata(
    submission: Submission, rule: Rule = CONWAY, explains: bool = False, file: str = FILE
) -> Checked | None:
    """None if the folder has no part of it. A student's `file` may be kata/life.py, or Life.py."""
    source = re.sub(r"#[^\r\n]*", "", submission.source(file).decode("utf-8", "replace"))
    every = parts(rule, file)
    named = [part for part in every if re.search(rf"\b{part.function}\b", source)]
    candidates = every if re.search(r"import\s*\*", source) else named
    if not candidates:
        return None
    assert submission.workspace  # It refuses a huge folder, once.
    found = side_by_side(partial(_verdict, submission, explains), candidates)

    verdicts: dict[Task, Verdict] = {
        part: verdict
        for part, verdict in zip(candidates, found, strict=True)
        # Of a file that cannot be imported, we know only the names in its text.
        if verdict and (verdict.asked or part in (named or candidates[:1]))
    }
    if not verdicts:
        return None
    checked = Checked(verdicts, is_the_kata=True)
    return _on_the_plane(submission, checked, explains) or checked


def no_kata_in(submission: Submission, file: str = FILE) -> str:
    """Why `check_kata` found none."""
    if not (submission.folder / file).is_file():
        return f"there is no {file} here"
    for why in submission.unread:
        if why.startswith(f"{file}:"):
            return f"I cannot read {why}"
    return f"{file} has no function {FUNCTIONS[0]}"


def _verdict(submission: Submission, explains: bool, part: Part) -> Verdict | None:
    try:
        return part.verdict_in(submission, explains)
    except MissingError:
        return None


def _on_the_plane(submission: Submission, checked: Checked, explains: bool) -> Checked | None:
    """The plane's kata has one function, of the same name. It takes a set of cells."""
    first, *others = checked.verdicts
    if others or first.number > 1 or checked.right or not checked.verdict.asked:
        return None
    task = FreeTask(first.target, Options(rule=first.options.rule))
    verdict = task.verdict_in(submission, explains=False)
    if not (verdict.asked and isinstance(verdict.asked.question, Plane)):
        return None
    if explains:
        verdict = task.verdict_in(submission, explains)
    return Checked({task: verdict}, is_the_kata=True)
