"""Rewrites a copy of the learner's code, so that it counts how each decision turns out."""

import ast
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from operator import sub
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.review.look_alikes import look_alikes
from gameoflife.dojo.submission.python_file import Finding, PythonFile, syntax_tree
from gameoflife.dojo.submission.submission import Submission

# This goes at the top of each file. It counts in a mapped file, since its process will be killed.
_PRELUDE = """
class _GameoflifeTally:
    import mmap, numbers

    with open({path!r}, "r+b") as file:
        counts = memoryview(mmap.mmap(file.fileno(), 0)).cast("Q")
    of_characters = set()  # These would take the end of a line of text for the edge.

    def operand(self, number, value):
        if isinstance(value, str) and len(value) <= 1:
            self.of_characters.add(number)
        part = value[0] if isinstance(value, tuple) and value else value
        if isinstance(part, self.numbers.Real) and 20 < part < 40:  # no count, but in our grids
            self.counts[3 * number + 2] += 1
        return value

    def outcome(self, number, value):  # A comparison of whole arrays is no decision.
        if type(value).__name__ in ("bool", "bool_") and number not in self.of_characters:
            self.counts[3 * number + bool(value)] += 1
        return value

    def truth(self, number, value):  # A bool comes from a comparison, which has been counted.
        if type(value) is int:
            self.outcome(number, bool(self.operand(number, value)))
        return value

    def choice(self, number, first, second):
        if isinstance(first, self.numbers.Real) and isinstance(second, self.numbers.Real):
            self.outcome(number, self.operand(number, first) < self.operand(number, second))
        return first, second

_gameoflife_tally = _GameoflifeTally()
"""
_VALUES = ast.Name | ast.Attribute | ast.Subscript | ast.BinOp


@dataclass(frozen=True, eq=False)  # One line may hold several.
class Decision:
    finding: Finding
    may_be_of_a_corner: bool
    is_an_except: bool

    @property
    def function(self) -> tuple[str, str]:
        return self.finding.file, self.finding.name


class Counts(NamedTuple):
    false: int
    true: int
    coordinates: int  # how often it was surely given a row or a column


class Counters:
    def __init__(self, submission: Submission, copy: Path) -> None:
        self._path = copy / ".counts"
        self._decisions: list[Decision] = []
        prelude = syntax_tree(_PRELUDE.format(path=str(self._path))).body
        for name in [
            file.name for file in submission.files if not submission.is_adapter(file.name)
        ]:
            file = PythonFile(name, submission.source(name))  # a tree that we may change
            _Rewriter(file, self._decisions).visit(file.tree)
            file.begin_with(prelude)
            (copy / name).write_text(ast.unparse(file.tree), "utf-8")
        self._path.write_bytes(array("Q", [0, 0, 0] * (len(self._decisions) + 1)))

    def during(self, run: Callable[[], None]) -> dict[Decision, Counts]:
        before = array("Q", self._path.read_bytes())
        run()
        counts = list(map(sub, array("Q", self._path.read_bytes()), before))
        return {
            decision: Counts(*counts[3 * n : 3 * n + 3])
            for n, decision in enumerate(self._decisions)
        }


class _Rewriter(ast.NodeTransformer):
    def __init__(self, file: PythonFile, decisions: list[Decision]) -> None:
        self._file, self._decisions = file, decisions
        self._left_out = look_alikes(file)
        self._conditions = {part for node in file.nodes for part in _asked_for_truth(node)}

    def visit(self, node: ast.AST) -> ast.AST:
        """A number may be a condition by itself, as in `row - 1 if row else 0`."""
        is_a_condition = node in self._conditions and node not in self._left_out
        if isinstance(node, _VALUES) and is_a_condition:
            return _tally("truth", self._add(node, may_be_of_a_corner=True), super().visit(node))
        changed: ast.AST = super().visit(node)
        return changed

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if node in self._left_out:
            return node
        is_a_lookup = isinstance(node.ops[0], ast.In | ast.NotIn)
        is_with_none = ast.unparse(node.comparators[0]) == "None"
        number = self._add(node, may_be_of_a_corner=not (is_a_lookup or is_with_none))
        if isinstance(node.left, ast.Constant):
            node.comparators[0] = _tally("operand", number, node.comparators[0])
        else:
            node.left = _tally("operand", number, node.left)
        return _tally("outcome", number, node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.Call(func=ast.Name(id="min" | "max"), args=[first, second], keywords=[]):
                is_starred = isinstance(first, ast.Starred) or isinstance(second, ast.Starred)
                if not is_starred and node not in self._left_out:
                    number = self._add(node, may_be_of_a_corner=True)
                    node.args = [ast.Starred(_tally("choice", number, first, second), ast.Load())]
        return node

    def visit_Try(self, node: ast.Try) -> ast.stmt:
        self.generic_visit(node)
        for handler in node.handlers:
            if handler not in self._left_out:
                number = self._add(handler, may_be_of_a_corner=False)
                node.body.insert(0, ast.Expr(_tally("outcome", number, ast.Constant(False))))
                handler.body.insert(0, ast.Expr(_tally("outcome", number, ast.Constant(True))))
        return node

    def _add(self, node: ast.expr | ast.ExceptHandler, may_be_of_a_corner: bool) -> ast.expr:
        is_an_except = isinstance(node, ast.ExceptHandler)
        self._decisions.append(Decision(self._file.finding(node), may_be_of_a_corner, is_an_except))
        return ast.Constant(len(self._decisions) - 1)


def _asked_for_truth(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.If(test) | ast.IfExp(test) | ast.UnaryOp(ast.Not(), test):
            return test.values if isinstance(test, ast.BoolOp) else [test]
        case ast.BoolOp(values=[*firsts, _]):
            return firsts
    return []


def _tally(method: str, *arguments: ast.expr) -> ast.Call:
    function = ast.Attribute(ast.Name("_gameoflife_tally", ast.Load()), method, ast.Load())
    return ast.Call(function, list(arguments), [])
