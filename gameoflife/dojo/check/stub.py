"""A pair that works from the inside out builds classes first, and leaves the starter's stub.

The stub is wrong, of course. But its mistakes are ours, and a diagnosis would teach nothing.
"""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.submission.naming import Naming, is_named_for_tests
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.workspace import FolderError
from gameoflife.dojo.wording import some

STUB = "next_generation"
IS_A_STUB = f"{STUB} is still the starter's stub."


class Stub(NamedTuple):
    """What the pair has written beside it."""

    classes: list[str]
    functions: list[str]

    @property
    def is_beside_code(self) -> bool:
        return bool(self.classes or self.functions)

    def describe(self) -> str:
        if self.classes:
            return f"{IS_A_STUB} It is not joined to your classes yet: {some(self.classes)}."
        if self.functions:
            return f"{IS_A_STUB} It is not joined to your functions yet: {some(self.functions)}."
        return f"{IS_A_STUB} It returns what it is given."


def stub_of(solution: Solution) -> Stub | None:
    outline = solution.outline()
    if not isinstance(solution, Function) or outline.function != STUB or not outline.modules:
        return None
    lines = [f", line {node.lineno}:" for node in outline.modules[0].body if is_the_stub(node)]
    if not any(line in outline.definition for line in lines):
        return None  # Later code may have taken its name.
    try:
        own = list(_own_code(solution.submission))
    except FolderError:  # It is too large to search.
        own = []
    classes = [node.name for node in own if isinstance(node, ast.ClassDef)]
    functions = [node.name for node in own if isinstance(node, ast.FunctionDef)]
    return Stub(classes, functions)


def is_the_stub(node: ast.stmt) -> bool:
    if not isinstance(node, ast.FunctionDef) or node.name != STUB or node.decorator_list:
        return False
    body = node.body[1:] if ast.get_docstring(node) else node.body
    return [*map(ast.unparse, body)] == [f"return {it.arg}" for it in node.args.args]


def _own_code(submission: Submission) -> Iterator[ast.stmt]:
    """A class may begin in the file of its tests."""
    for file in submission.files:
        for node in [] if file.name.endswith("conftest.py") else file.tree.body:
            match node:
                case ast.ClassDef() if not Naming().takes(node):
                    yield node
                case ast.FunctionDef(name) if name != STUB and not is_named_for_tests(file.name):
                    yield node
