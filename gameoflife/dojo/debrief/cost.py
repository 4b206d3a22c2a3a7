"""What a part of the kata cost: which old functions changed for it, and which are new."""

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gameoflife.dojo.debrief.record import Run, as_bytes
from gameoflife.dojo.kata.part import FUNCTIONS, is_named_in
from gameoflife.dojo.submission.naming import Naming, is_named_for_tests
from gameoflife.dojo.submission.python_file import Def, Definition, parse
from gameoflife.dojo.submission.topic import Topic
from gameoflife.dojo.wording import some


class Cost(NamedTuple):
    number: int
    runs: tuple[int, int] | None = None  # This and the others are None if we cannot tell.
    changed: list[str] | None = None  # or removed
    added: list[str] | None = None


def cost_of(number: int, runs: Sequence[Run], was_right: Callable[[int, Run], bool]) -> Cost:
    """From the last run before it was named. So tidying up after a part costs the next nothing."""
    end = next((run for run in runs if was_right(number, run)), None)
    earlier = runs[: end.number - 1] if end else []
    since = max((at for at, run in enumerate(earlier) if not _names(run, number)), default=0)
    start = next((run for run in earlier[since:] if was_right(number - 1, run)), None)
    if not (start and end):
        return Cost(number)
    old, new = _functions(start), _functions(end)
    changed = {name for name, _ in old - new}
    added = {name for name, _ in new} - {name for name, _ in old}
    if added & set(FUNCTIONS[number:]):
        return Cost(number)  # A later part came with it.
    return Cost(number, (start.number, end.number), sorted(changed), sorted(added))


def cost_topic(cost: Cost) -> Topic:
    if not cost.runs:
        advice = "I can, if your tests have a recorded run just before a part, and just after it."
        return Topic(f"I cannot tell which functions changed for part {cost.number}. {advice}")
    changed, added = some(cost.changed or [], most=None), some(cost.added or [], most=None)
    sentences = [
        f"Part {cost.number} came between run {cost.runs[0]} and run {cost.runs[1]} of your tests.",
        f"Old functions that were changed or removed in that time: {changed or 'none'}.",
        f"New functions: {added or 'none'}.",
    ]
    return Topic(" ".join(sentences))


def _names(run: Run, number: int) -> bool:
    python = [text or "" for name, text in run.files.items() if name.endswith(".py")]
    return any(is_named_in(as_bytes(text), FUNCTIONS[number - 1]) for text in python)


def _functions(run: Run) -> set[tuple[str, str]]:
    """Of two with one name in one file, the later hides the earlier."""
    names = [name for name in run.files if name.endswith(".py") and not is_named_for_tests(name)]
    modules = [parse(as_bytes(run.files[name] or "")) for name in names if name not in run.private]
    return {function for module in modules for function in dict(functions_in(module)).items()}


def functions_in(code: ast.AST, owner: str = "") -> Iterator[tuple[str, str]]:
    """The name and the code of each function and method that is no test."""
    for node in ast.iter_child_nodes(code):
        if isinstance(node, Definition) and Naming().takes(node):
            continue
        if isinstance(node, Def):
            with suppress(RecursionError):  # A very deep expression cannot be compared.
                yield owner + node.name, ast.dump(node)
        elif isinstance(node, ast.ClassDef):
            yield from functions_in(node, f"{owner}{node.name}.")
        elif isinstance(node, ast.stmt):
            yield from functions_in(node, owner)
