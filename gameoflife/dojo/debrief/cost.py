"""What a part of the kata cost: which old functions changed for it, and which are new."""

import ast
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gameoflife.dojo.debrief.record import Run, as_bytes
from gameoflife.dojo.kata.part import FUNCTIONS, Part
from gameoflife.dojo.submission.naming import Naming, is_named_for_tests
from gameoflife.dojo.submission.python_file import Def, Definition, parse
from gameoflife.dojo.submission.topic import Topic
from gameoflife.dojo.wording import some

_NEEDS = "For that I need a recorded run of your tests before the part, and one after it."


class Cost(NamedTuple):
    """It has only a number, if we cannot tell."""

    number: int
    runs: tuple[int, int] | None = None
    changed: list[str] | None = None  # or went
    added: list[str] | None = None


def cost_of(
    previous: Part, part: Part, runs: Sequence[Run], was_right: Callable[[Part, Run], bool]
) -> Cost:
    """From the last run before it was named. So to tidy up after one part costs the next nothing."""
    end = next((run for run in runs if was_right(part, run)), None)
    earlier = runs[: end.number - 1] if end else []
    unnamed = [at for at, run in enumerate(earlier) if not _names(run, part)]
    start = next((it for it in earlier[max(unnamed, default=0) :] if was_right(previous, it)), None)
    if not (start and end):
        return Cost(part.number)
    old, new = _functions(start), _functions(end)
    changed = {name for name, _ in old - new}
    added = {name for name, _ in new} - {name for name, _ in old}
    if added & set(FUNCTIONS[part.number :]):
        return Cost(part.number)  # A later part came with it.
    return Cost(part.number, (start.number, end.number), sorted(changed), sorted(added))


def cost_topic(cost: Cost) -> Topic:
    if not cost.runs:
        return Topic(f"I cannot tell which functions changed for part {cost.number}. {_NEEDS}")
    changed, added = some(cost.changed or [], most=None), some(cost.added or [], most=None)
    sentences = [
        f"Part {cost.number}, from run {cost.runs[0]} to run {cost.runs[1]} of your tests.",
        f"Old functions that changed: {changed}." if changed else "No old function changed.",
        f"New functions: {added}." if added else "No function is new.",
    ]
    return Topic(" ".join(sentences))


def _names(run: Run, part: Part) -> bool:
    python = [text or "" for name, text in run.files.items() if name.endswith(".py")]
    return any(part.is_named_in(as_bytes(text)) for text in python)


def _functions(run: Run) -> set[tuple[str, str]]:
    """The name and the code of each, whichever file it is in."""
    names = [name for name in run.files if name.endswith(".py") and not is_named_for_tests(name)]
    modules = [parse(as_bytes(run.files[name] or "")) for name in names if name not in run.private]
    return {function for module in modules for function in _functions_in(module)}


def _functions_in(code: ast.AST, owner: str = "") -> Iterator[tuple[str, str]]:
    for node in ast.iter_child_nodes(code):
        if isinstance(node, Definition) and Naming().takes(node):
            continue
        if isinstance(node, Def):
            yield owner + node.name, ast.dump(node)
        elif isinstance(node, ast.ClassDef):
            yield from _functions_in(node, f"{owner}{node.name}.")
        elif isinstance(node, ast.stmt):
            yield from _functions_in(node, owner)
