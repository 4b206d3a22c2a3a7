"""Rewrites the learner's code, so that it tells watcher.py of each function and each condition.

`if kind == "torus"` becomes `if watcher.truth(7, watcher.look(7, 0, kind) == "torus")`.
"""

import ast
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.process.temporary import our_file
from gameoflife.dojo.submission.python_file import Def, Finding, PythonFile, last_name
from gameoflife.dojo.submission.submission import Submission

WATCHER = "_gameoflife_watcher"


class Condition(NamedTuple):
    finding: Finding
    subject: str  # the first thing that it looks at, such as "kind"
    may_fill_in: bool = False  # It keeps or replaces its subject, as in `edge or DeadEdge()`.
    may_start_again: bool = False  # The subject is a parameter, and the function calls itself.


class Routine(NamedTuple):
    """A function or a lambda."""

    file: str
    name: str
    inside: str = ""  # for a lambda without a name: the function around it


class Rewritten:
    def __init__(self, submission: Submission, first: Collection[str]) -> None:
        """`first` are the files that are imported with life.py."""
        self.conditions: list[Condition] = []
        self.routines: list[Routine] = []
        self.files = {Path(f"{WATCHER}.py"): our_file("parts/watcher.py")}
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
        self._file, self._conditions, self._routines = (
            file,
            rewritten.conditions,
            rewritten.routines,
        )
        self._calls: dict[ast.AST, list[tuple[str, list[int]]]] = {}
        self._numbers: dict[ast.AST, int] = {}  # of each function, lambda and match

    def rewrite(self) -> None:
        for node in sorted(self._file.nodes, key=lambda node: getattr(node, "lineno", 0)):
            for test in _conditions_of(node):
                self._watch(test, "truth", self._condition(test))
            match node:
                case ast.Match(subject):
                    self._numbers[node] = self._watch(
                        subject, "subject", self._match(node, subject)
                    )
                    for item in subject.elts if isinstance(subject, ast.Tuple) else []:
                        self._watch(item, "item", self._match(node, item))
                case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                    self._numbers[node] = len(self._routines)
                    self._routines.append(self._routine(node))
                case ast.Name("exec" | "eval", ast.Load()):
                    self._calls.setdefault(node, []).append(("runs_text", []))
        self.visit(self._file.tree)

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                start = 0 if ast.get_docstring(node) is None else 1
                node.body.insert(start, ast.Expr(_call("ran", [self._numbers[node]])))
            case ast.Lambda():
                node.body = ast.BoolOp(ast.Or(), [_call("ran", [self._numbers[node]]), node.body])
            case ast.Match():
                node.cases.append(ast.match_case(ast.MatchAs(), None, [ast.Pass()]))
                for index, case in enumerate(node.cases):
                    fits = _call("fits", [self._numbers[node], index])
                    case.guard = ast.BoolOp(ast.And(), [fits, case.guard]) if case.guard else fits
        for function, numbers in self._calls.get(node, []):
            assert isinstance(node, ast.expr)
            node = _call(function, numbers, node)
        return node

    def _watch(self, test: ast.expr, function: str, condition: Condition) -> int:
        number = len(self._conditions)
        self._conditions.append(condition)
        for operand, node in enumerate(_looked_at(test)):
            self._calls.setdefault(node, []).append(("look", [number, operand]))
        if not isinstance(test, ast.Starred):
            self._calls.setdefault(test, []).append((function, [number]))
        return number

    def _match(self, node: ast.Match, subject: ast.expr) -> Condition:
        return self._condition(subject)._replace(finding=self._file.finding(node))

    def _condition(self, test: ast.expr) -> Condition:
        subject = _subject_of(test)
        function = next((node for node in self._file.around(test) if isinstance(node, Def)), None)
        results = [
            ast.unparse(result.value if isinstance(result, ast.Subscript) else result)
            for result in _results_of(self._choice_made_by(test))
        ]
        return Condition(
            self._file.finding(test),
            subject,
            not isinstance(test, ast.Call) and subject in results,
            function is not None and _starts_again(function, subject),
        )

    def _choice_made_by(self, test: ast.expr) -> ast.AST:
        """The `if` that it is a part of. Without one, the `or` that it is a side of."""
        around = self._file.around(test)
        holder = next(node for node in around[1:] if not isinstance(node, ast.BoolOp | ast.UnaryOp))
        is_tested = isinstance(holder, ast.comprehension) or getattr(holder, "test", None) in around
        return holder if is_tested else around[1]

    def _routine(self, node: Def | ast.Lambda) -> Routine:
        file, name = self._file.name, self._file.finding(node).name
        match self._file.around(node):
            case [ast.Lambda(), ast.Assign([ast.Name(given)]), *_]:
                return Routine(file, given)
            case [ast.Lambda(), *_]:
                return Routine(file, f"a lambda in line {node.lineno}", inside=name)
        return Routine(file, name)


def _files_named_in(submission: Submission, first: Collection[str]) -> list[str]:
    """Those files, and any that they may import later, from inside a function."""
    text = b" ".join(map(submission.source, first))
    return [
        name
        for name in submission.names
        if name in first or Path(name.removesuffix("/__init__.py")).stem.encode() in text
        if submission.source(name)  # If it is too large to read, it stays as it is.
    ]


def _conditions_of(node: ast.AST) -> list[ast.expr]:
    """Each side of an `and` or an `or` is one. It is found when that node has its turn."""
    match node:
        case ast.BoolOp(values=sides) if _compare_one_thing(sides):
            return [node]  # As `kind in ("torus", "mirror")` would be.
        case (
            ast.If(test)
            | ast.IfExp(test)
            | ast.While(test)
            | ast.match_case(guard=ast.expr() as test)
        ):
            tests = [test]
        case ast.comprehension(ifs=tests) | ast.BoolOp(values=tests):
            pass
        case _:
            return []
    plain = map(_without_not, tests)
    return [test for test in plain if not isinstance(test, ast.BoolOp | ast.Constant)]


def _compare_one_thing(sides: list[ast.expr]) -> bool:
    are_comparisons = all(isinstance(side, ast.Compare) for side in sides)
    return are_comparisons and len(set(map(_subject_of, sides))) == 1


def _subject_of(test: ast.expr) -> str:
    return ast.unparse(next(_looked_at(test), test))


def _without_not(test: ast.expr) -> ast.expr:
    while isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        test = test.operand
    return test


def _looked_at(node: ast.expr) -> Iterator[ast.expr]:
    """Both sides of a comparison. Of a call: its arguments, its object, and its result."""
    match node:
        case ast.Constant():
            return
        case ast.Compare(left, _, others):
            inner = [left, *others]
        case ast.BoolOp(values=inner):
            pass
        case ast.Starred(value) | ast.NamedExpr(_, value):
            inner = [value]
        case ast.Call(function, arguments, keywords):
            inner = [*arguments, *(keyword.value for keyword in keywords)]
            inner += [function.value] if isinstance(function, ast.Attribute) else []
        case _:
            inner = []
    for each in inner:
        yield from _looked_at(each)
    if not isinstance(node, ast.Compare | ast.Starred):
        yield node


def _results_of(node: ast.AST) -> list[ast.expr]:
    """What a choice ends in, or assigns."""
    match node:
        case ast.IfExp(_, one, other):
            return [one, other]
        case ast.BoolOp(
            ast.Or(), [first, ast.Name() | ast.Attribute() | ast.Call() | ast.Lambda()]
        ):
            return [first]
        case ast.If(_, body, otherwise):
            ends = [end for end in body[-1:] + otherwise[-1:] if isinstance(end, ast.Assign)]
            return [part for end in ends for part in [*end.targets, end.value]]
    return []


def _starts_again(function: Def, subject: str) -> bool:
    parameters = [node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)]
    called = [last_name(node) for node in ast.walk(function) if isinstance(node, ast.Call)]
    return subject in parameters and function.name in called


def _call(function: str, numbers: list[int], *values: ast.expr) -> ast.Call:
    name = ast.Attribute(ast.Name(WATCHER, ast.Load()), function, ast.Load())
    return ast.Call(name, [*map(ast.Constant, numbers), *values], [])
