"""Makes copies of a Python file, each with one slip in it."""

import ast
import io
import re
import tokenize
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gameoflife.dojo.mutation.slips import KINDS, Scope
from gameoflife.dojo.submission.python_file import syntax_tree

_KEEP = "surrogateescape"  # Python lets a comment hold bytes that are no text. So must we.


@dataclass(frozen=True)
class Change:
    kind: str
    node: ast.expr | ast.stmt
    text: str  # to stand in the node's place
    original: bytes  # the whole file

    @property
    def line(self) -> int:
        return self.node.lineno

    @property
    def before(self) -> str:
        lines = _lines(self.original)[self.line - 1 : self.node.end_lineno]
        return " ".join(line.strip() for line in lines)

    @property
    def after(self) -> str:
        return _lines(self.source)[self.line - 1].strip()

    @cached_property
    def source(self) -> bytes:
        """The changed file. Only the node's own text differs, so the learner knows the line."""
        plain = _spliced(self.original, [(self.node, self.text)])
        if isinstance(self.node, ast.stmt) or self.text.isalnum():
            return plain
        # Brackets are needed when, say, the 0 of 0 ** 2 becomes -1.
        in_brackets = _spliced(self.original, [(self.node, f"({self.text})")])
        return plain if _tree(in_brackets) in (_tree(plain), None) else in_brackets


def changes_in(source: bytes, called: Collection[str]) -> Iterator[Change]:
    """Functions that were never `called`, such as drawing code, are left alone."""
    module = syntax_tree(source)
    for node, function in _nodes(module, called):
        for kind in KINDS:
            with suppress(RecursionError):  # A very deep expression cannot be written again.
                for new in kind(node, Scope(module, function)):
                    yield Change(kind.__name__, node, ast.unparse(new), source)


def harmless(source: bytes, called: Collection[str], last_line: str) -> bytes:
    """The same program in other words: 3 becomes 0o3, which is three again. And one more line."""
    nodes = [node for node, _ in _nodes(syntax_tree(source), called)]
    constants = [node for node in nodes if isinstance(node, ast.Constant)]
    numbers = [(node, oct(node.value)) for node in constants if type(node.value) is int]
    return _spliced(source, numbers) + f"\n{last_line}\n".encode()


def _nodes(module: ast.Module, called: Collection[str]) -> Iterator[tuple[Any, ast.AST]]:
    """Each node that may be changed, in the order of the text, with the function that holds it."""
    todo: list[tuple[ast.AST, ast.AST]] = [(module, module)]
    while todo:
        node, function = todo.pop()
        if isinstance(node, ast.FunctionDef):
            if node.name not in called:
                continue
            function = node
        if not isinstance(node, ast.JoinedStr | ast.Assert | ast.Raise):
            yield node, function
            todo += [(child, function) for child in ast.iter_child_nodes(node)][::-1]


def _spliced(source: bytes, parts: list[tuple[Any, str]]) -> bytes:
    lines = [line.encode("utf-8", _KEEP) for line in _lines(source)]  # as Python counts columns
    for node, text in sorted(parts, key=lambda part: (-part[0].lineno, -part[0].col_offset)):
        start, end = lines[node.lineno - 1], lines[node.end_lineno - 1]
        new = start[: node.col_offset] + text.encode("utf-8", _KEEP) + end[node.end_col_offset :]
        lines[node.lineno - 1 : node.end_lineno] = [new]
    return b"\n".join(lines).decode("utf-8", _KEEP).encode(_encoding(source), _KEEP)


def _lines(source: bytes) -> list[str]:
    return re.split(r"\r\n|\r|\n", source.decode(_encoding(source), _KEEP))


def _encoding(source: bytes) -> str:
    readable = source.decode("utf-8", "replace").encode()
    return tokenize.detect_encoding(io.BytesIO(readable).readline)[0]


def _tree(source: bytes) -> str | None:
    try:
        return ast.dump(syntax_tree(source))
    except (SyntaxError, RecursionError):
        return None
