"""The shape of a design: its classes, its longest function, and the globals that it changes."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gameoflife.dojo.check.stub import is_the_stub
from gameoflife.dojo.exercises.given import Given
from gameoflife.dojo.review.classes import Classes, classes_of
from gameoflife.dojo.review.design import design_of
from gameoflife.dojo.submission.python_file import Def, Finding, PythonFile, last_name
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.wording import counted

_DISPLAYS = ast.List | ast.ListComp | ast.Set | ast.SetComp | ast.Dict | ast.DictComp
_CONTAINERS = {"list", "set", "dict", "defaultdict", "Counter", "deque"}
_CHANGING_METHODS = {
    *("append", "extend", "insert", "remove", "pop", "clear", "sort", "reverse"),
    *("add", "discard", "update", "setdefault", "popitem"),
}


class Longest(NamedTuple):
    lines: int
    function: Finding


@dataclass(frozen=True)
class Shape:
    classes: Classes
    longest: Longest | None
    changed_globals: tuple[Finding, ...]
    is_watched: bool  # Then it holds only code that the solution runs.


def shape_of(submission: Submission, given: Given, running: set[Def] | None = None) -> Shape:
    """The longest function is one that the pair has written or changed."""
    functions = [(file, node) for file, node in design_of(submission) if isinstance(node, Def)]
    if running:
        files = [file for file in submission.files if not submission.is_adapter(file.name)]
        functions = [(file, node) for file in files for node in running.intersection(file.nodes)]
    changes = {change for file, node in functions for change in _changed_globals(file, node)}
    own = [
        Longest(file.length(node), file.finding(node, counted(file.length(node), "line")))
        for file, node in functions
        if node not in given and not is_the_stub(node)
    ]
    longest = min(own, key=lambda each: (-each.lines, each.function), default=None)
    classes = classes_of(submission, given, running)
    return Shape(classes, longest, tuple(sorted(changes)), bool(running))


def _changed_globals(file: PythonFile, function: Def) -> Iterator[Finding]:
    variables = _variables(file.tree)
    for node in ast.walk(function):
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()):
                is_changed = True
            case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
                name = _root(node)
                is_changed = name in variables
            case ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr=method)):
                is_changed = method in _CHANGING_METHODS and _is_a_container(variables.get(name))
            case _:
                continue
        if is_changed and _is_global(name, file.around(node)):
            yield file.finding(node, f"changes the global {name}")


def _variables(module: ast.Module) -> dict[str, ast.expr | None]:
    """Each with the value that it starts with."""
    variables: dict[str, ast.expr | None] = {}
    for statement in module.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                variables[name] = statement.value
    return variables


def _is_a_container(value: ast.expr | None) -> bool:
    """On an object of another kind, a method such as `add` may change nothing."""
    is_made = isinstance(value, ast.Call) and last_name(value) in _CONTAINERS
    return is_made or isinstance(value, _DISPLAYS)


def _root(node: ast.expr) -> str:
    """Such as "grid", for `grid[row][column].alive`."""
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _is_global(name: str, around: list[ast.AST]) -> bool:
    functions = [node for node in around if isinstance(node, Def)]
    if any(
        isinstance(statement, ast.Global) and name in statement.names
        for statement in functions[0].body
    ):
        return True
    return name not in map(_name_bound_by, ast.walk(functions[-1]))


def _name_bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.arg(arg=name):
            return name
    return getattr(node, "asname", None) or getattr(node, "name", None)
