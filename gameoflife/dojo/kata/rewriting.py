"""Rewrites the learner's code, so that it tells watcher.py what it does.

`if kind == "torus"` becomes `if watcher.truth(7, watcher.look(7, 0, kind) == "torus")`.
"""

import ast
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.kata.conditions import Condition, condition_at, conditions_of, looked_at
from gameoflife.dojo.process.temporary import our_file
from gameoflife.dojo.submission.python_file import Def, Finding, PythonFile
from gameoflife.dojo.submission.submission import Submission

WATCHER = "_gameoflife_watcher"


class Routine(NamedTuple):
    """A function or a lambda."""

    file: str
    name: str
    inside: str = ""  # for a lambda without a name: the function around it


class Site(NamedTuple):
    """The start of a routine, or a call or a loop in it."""

    line: Finding
    start: int  # the number of the site at which its routine starts


class Rewritten:
    def __init__(self, submission: Submission, first: Collection[str]) -> None:
        """`first` are the files that are imported with life.py."""
        self.conditions: list[Condition] = []
        self.sites: list[Site] = []
        self.routines: dict[int, Routine] = {}  # by the sites at which they start
        self.files = {Path(f"{WATCHER}.py"): our_file("kata/watcher.py")}
        for name in _files_named_in(submission, first):
            try:
                file = PythonFile(name, submission.source(name))  # a tree that we may change
            except SyntaxError:
                continue  # So no right part runs it.
            _Instrumenter(file, self).rewrite()
            file.begin_with([ast.Import([ast.alias(WATCHER)])])
            self.files[Path(name)] = ast.unparse(file.tree).encode()


class _Instrumenter(ast.NodeTransformer):
    """First it notes which nodes to wrap, while the tree is still as the learner wrote it."""

    def __init__(self, file: PythonFile, rewritten: Rewritten) -> None:
        self._file, self._conditions = file, rewritten.conditions
        self._sites, self._routines = rewritten.sites, rewritten.routines
        self._calls: dict[ast.AST, list[tuple[str, list[int]]]] = {}
        self._numbers: dict[ast.AST, int] = {}  # of each site and each match

    def rewrite(self) -> None:
        for node in sorted(self._file.nodes, key=lambda node: getattr(node, "lineno", 0)):
            for test in conditions_of(node):
                self._watch(test, "truth", condition_at(self._file, test))
            match node:
                case ast.Match(subject):
                    whole = self._match(node, subject)
                    self._numbers[node] = self._watch(subject, "subject", whole)
                    for item in subject.elts if isinstance(subject, ast.Tuple) else []:
                        self._watch(item, "item", self._match(node, item))
                case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                    self._numbers[node] = start = len(self._sites)
                    self._sites.append(Site(self._file.finding(node), start))
                    self._routines[start] = self._routine(node)
                case ast.Name("exec" | "eval", ast.Load()):
                    self._calls.setdefault(node, []).append(("runs_text", []))
        for node in self._file.nodes:
            if isinstance(node, ast.Call | ast.For | ast.While | ast.comprehension):
                self._add_site(node)
        self.visit(self._file.tree)

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if node in self._numbers:
            _mark(node, self._numbers[node])
        for function, numbers in self._calls.get(node, []):
            assert isinstance(node, ast.expr)
            node = _call(function, numbers, node)
        return node

    def _add_site(self, node: ast.Call | ast.For | ast.While | ast.comprehension) -> None:
        routines = [it for it in self._file.around(node) if isinstance(it, Def | ast.Lambda)]
        if routines:
            line = self._file.finding(node.iter if isinstance(node, ast.comprehension) else node)
            self._numbers[node] = len(self._sites)
            self._sites.append(Site(line, start=self._numbers[routines[0]]))

    def _watch(self, test: ast.expr, function: str, condition: Condition) -> int:
        number = len(self._conditions)
        self._conditions.append(condition)
        for operand, node in enumerate(looked_at(test)):
            self._calls.setdefault(node, []).append(("look", [number, operand]))
        if not isinstance(test, ast.Starred):
            self._calls.setdefault(test, []).append((function, [number]))
        return number

    def _match(self, node: ast.Match, subject: ast.expr) -> Condition:
        return condition_at(self._file, subject)._replace(finding=self._file.finding(node))

    def _routine(self, node: Def | ast.Lambda) -> Routine:
        file, name = self._file.name, self._file.finding(node).name
        match self._file.around(node):
            case [ast.Lambda(), ast.Assign([ast.Name(given)]), *_]:
                return Routine(file, given)
            case [ast.Lambda(), *_]:
                return Routine(file, f"a lambda in line {node.lineno}", inside=name)
        return Routine(file, name)


def _mark(node: ast.AST, number: int) -> None:
    at = _call("at", [number])
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            node.body.insert(0 if ast.get_docstring(node) is None else 1, ast.Expr(at))
        case ast.Lambda():
            node.body = ast.BoolOp(ast.Or(), [at, node.body])
        case ast.Call():
            node.keywords.append(ast.keyword(None, at))
        case ast.For() | ast.While():
            node.body.insert(0, ast.Expr(at))
        case ast.comprehension():
            node.ifs.insert(0, ast.UnaryOp(ast.Not(), at))
        case ast.Match():
            node.cases.append(ast.match_case(ast.MatchAs(), None, [ast.Pass()]))
            for index, case in enumerate(node.cases):
                fits = _call("fits", [number, index])
                case.guard = ast.BoolOp(ast.And(), [fits, case.guard]) if case.guard else fits


def _files_named_in(submission: Submission, first: Collection[str]) -> list[str]:
    """Those files, and any that they may import later, from inside a function."""
    text = b" ".join(map(submission.source, first))
    return [
        name
        for name in submission.names
        if name in first or Path(name.removesuffix("/__init__.py")).stem.encode() in text
        if submission.source(name)  # If it is too large to read, it stays as it is.
    ]


def _call(function: str, numbers: list[int], *values: ast.expr) -> ast.Call:
    name = ast.Attribute(ast.Name(WATCHER, ast.Load()), function, ast.Load())
    return ast.Call(name, [*map(ast.Constant, numbers), *values], [])
