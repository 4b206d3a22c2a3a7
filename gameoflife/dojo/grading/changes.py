"""Makes copies of a Python file, each with one slip in it."""

import ast
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from gameoflife.dojo.grading.slips import KINDS, Scope


class Change(NamedTuple):
    kind: str
    line: int
    before: str  # that line
    after: str
    source: str  # the whole file, with the change


def changes_in(source: str, called: Collection[str]) -> Iterator[Change]:
    """Functions that were never `called`, such as drawing code, are left alone."""
    module = ast.parse(source)
    for node, function in _nodes(module, module, called):
        for kind in KINDS:
            for new in kind(node, Scope(module, function)):
                yield _splice(source, node, ast.unparse(new), kind.__name__)


def _nodes(
    node: ast.AST, function: ast.AST, called: Collection[str]
) -> Iterator[tuple[Any, ast.AST]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            if child.name in called:
                yield from _nodes(child, child, called)
        elif not isinstance(child, ast.JoinedStr | ast.Assert | ast.Raise):
            yield child, function
            yield from _nodes(child, function, called)


def _splice(source: str, node: ast.expr | ast.stmt, text: str, kind: str) -> Change:
    """Only the node's own text is replaced, so that the learner knows the line again."""
    assert node.end_lineno
    lines = source.split("\n")
    above, old, below = (
        lines[: node.lineno - 1],
        lines[node.lineno - 1 : node.end_lineno],
        lines[node.end_lineno :],
    )
    start = old[0].encode()[: node.col_offset].decode()  # Python counts these in bytes.
    end = old[-1].encode()[node.end_col_offset :].decode()

    def file_with(text: str) -> str:
        return "\n".join([*above, start + text + end, *below])

    if isinstance(node, ast.expr) and _tree(file_with(text)) != _tree(file_with(f"({text})")):
        text = f"({text})"  # as when the 0 of 0 ** 2 becomes -1
    before = " ".join(line.strip() for line in old)
    return Change(kind, node.lineno, before, (start + text + end).strip(), file_with(text))


def _tree(source: str) -> str | None:
    try:
        return ast.dump(ast.parse(source))
    except SyntaxError:
        return None
