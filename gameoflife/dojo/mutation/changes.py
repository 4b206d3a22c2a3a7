"""Makes copies of a Python file, each with one slip in it."""

import ast
import io
import re
import tokenize
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import product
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
    statement: ast.stmt  # the one at the top of the file that holds the node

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
        return plain if self._tree(in_brackets) in (self._tree(plain), None) else in_brackets

    def _tree(self, changed: bytes) -> str | None:
        """Of the statement alone, since the rest of the file may be large."""
        lines = _lines(changed)
        last = (self.statement.end_lineno or 0) + len(lines) - len(_lines(self.original))
        first = min(getattr(node, "lineno", last) for node in ast.walk(self.statement))
        with suppress(SyntaxError, ValueError, RecursionError):
            return ast.dump(syntax_tree("\n".join(lines[first - 1 : last])))
        return None


def changes_in(source: bytes, unused: Collection[int] = ()) -> Iterator[Change]:
    """A statement that begins in one of the `unused` lines is left alone."""
    module = syntax_tree(source)
    for statement in module.body:
        for (node, function), kind in product(_nodes(statement, module, unused), KINDS):
            with suppress(RecursionError):  # A very deep expression cannot be written again.
                for new in kind(node, Scope(module, function)):
                    yield Change(kind.__name__, node, ast.unparse(new), source, statement)


def harmless(source: bytes, unused: Collection[int], last_line: str) -> bytes:
    """The same program in other words: 3 becomes 0o3, which is three again. And one more line."""
    module = syntax_tree(source)
    constants = [
        node for node, _ in _nodes(module, module, unused) if isinstance(node, ast.Constant)
    ]
    numbers = [(node, oct(node.value)) for node in constants if type(node.value) is int]
    return _spliced(source, numbers) + f"\n{last_line}\n".encode()


def _nodes(
    top: ast.AST, module: ast.Module, unused: Collection[int]
) -> Iterator[tuple[Any, ast.AST]]:
    """Each node that may be changed, in the order of the text, with the function that holds it."""
    todo: list[tuple[ast.AST, ast.AST]] = [(top, module)]
    while todo:
        node, function = todo.pop()
        is_unused = isinstance(node, ast.stmt) and node.lineno in unused
        if not (is_unused or isinstance(node, ast.JoinedStr | ast.Assert | ast.Raise)):
            function = node if isinstance(node, ast.FunctionDef) else function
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
