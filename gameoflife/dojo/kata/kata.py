"""The kata in a folder: each part that is in life.py, with its verdict."""

import re
from functools import partial
from itertools import product
from pathlib import Path

from gameoflife import CONWAY, Rule
from gameoflife.dojo.check.solutions.function import MissingError, split_target
from gameoflife.dojo.check.task import Checked, Task
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.kata.part import FILE, FUNCTIONS, Part, is_named_in, parts
from gameoflife.dojo.process.threads import side_by_side
from gameoflife.dojo.submission.submission import Submission

_CUSTOMER = rb"gameoflife(\.pyz)? next"


def check_kata(
    submission: Submission, rule: Rule = CONWAY, explains: bool = False, file: str = FILE
) -> Checked | None:
    """None if the folder has no part of it. A student's `file` may be kata/life.py, or Life.py."""
    source, every = submission.source(file), parts(rule, file)
    named = [part for part in every if is_named_in(source, part.function)]
    candidates = every if re.search(rb"import\s*\*", source) else named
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
    notes = [
        f"{other} has {part.function}, but {file} does not import it. It was not checked."
        for part, other in product(every, submission.names)
        if part not in verdicts and other != file
        if re.search(rf"(?m)^def {part.function}\(".encode(), submission.source(other))
    ]
    return Checked(verdicts, is_the_kata=True, notes=notes) if verdicts else None


def part_named(target: str, folder: Path, rule: Rule, trusts_readme: bool = True) -> Part | None:
    """Many people call their function next_generation. It is part 1 only in our kata."""
    file, function = split_target(target)
    path, every = folder / file, parts(rule, file)
    if path.name != FILE or function not in FUNCTIONS or not path.is_file():
        return None
    readme = path.with_name("README.md")
    has_a_customer = (
        trusts_readme and readme.is_file() and re.search(_CUSTOMER, readme.read_bytes())
    )
    has_later_parts = any(is_named_in(path.read_bytes(), it) for it in FUNCTIONS[1:])
    return every[FUNCTIONS.index(function)] if has_a_customer or has_later_parts else None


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
