"""Does a test check anything, by itself or through whatever it uses?

Names are followed by their spelling alone. That reaches too much, which only makes a test sound.
"""

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from gameoflife.dojo.kata.part import FILE, FUNCTIONS
from gameoflife.dojo.submission.python_file import (
    Def,
    Definition,
    PythonFile,
    gives_a_value,
    last_name,
)
from gameoflife.dojo.submission.submission import Submission

FIXTURE_NAME = r"(?i:(async)?(set_?up|tear_?down))"

_CHECKING_NAME = re.compile(
    r"assert|(^|_)(check|verify|expect|should|must|ensure|raises|fail)(_|$)", re.IGNORECASE
)
_HARMLESS = {*dir(builtins), *dir(list), *dir(set), *dir(dict), *dir(str)} - {"exec", "eval"}


class Assertions:
    def __init__(self, submission: Submission, solution: Collection[str] = ()) -> None:
        """`solution` names the files that it imports, if that is known."""
        self._submission = submission
        self.fixtures: set[str] = set()
        self._definitions: dict[str, list[Definition]] = defaultdict(list)
        self._automatic: list[tuple[PythonFile, Definition]] = []  # They run around each test.
        self._solution: set[Definition] = set()  # Nothing in it is a check.
        self._under_test: set[Definition] = set()  # It may be a helper, so an assert in it counts.
        for file in submission.files:
            is_for_tests = submission.is_for_tests(file.name)
            is_solution = file.name in (FILE, *solution) and not is_for_tests
            for node in file.nodes:
                if isinstance(node, Definition):
                    self._add(node, file, is_for_tests)
                    if node.name in FUNCTIONS or (is_solution and not _may_be_a_helper(node, file)):
                        self._solution.add(node)
        for alias in [
            node for file in submission.files for node in file.nodes if isinstance(node, ast.alias)
        ]:
            if alias.asname and alias.name in self._definitions:
                self._definitions[alias.asname] += self._definitions[alias.name]

    def why_none(self, test: Def, file: PythonFile, classes: set[str]) -> str:
        """Why a test, in those classes, checks nothing. Empty if it may check something."""
        useless, ignored = [], set[ast.AST]()
        ignored.update(_variables(test))  # One that is called `should_be` is no check.
        for node in self._reached_from([test, *self._around(file, classes)]):
            if why := _why_useless(node):
                useless.append(why)
                ignored.update(ast.walk(node))
            elif isinstance(node, ast.Try) and (handler := _swallower(node)):
                ignored.update(ast.walk(handler))
                for assertion in _assertions_in(node.body):
                    useless.append(f"line {handler.lineno} catches the failure of its assertion")
                    ignored.update(ast.walk(assertion))
            elif node not in ignored and self._may_check(node):
                return ""
        if useless:
            return useless[0]
        if any(map(gives_a_value, test.body)):
            return "it returns a result, and does not assert it"
        for statement in ast.walk(test):
            if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Compare):
                return f"the comparison on line {statement.lineno} has no assert"
        return "it has no assertion"

    def _add(self, definition: Definition, file: PythonFile, is_for_tests: bool) -> None:
        self._definitions[definition.name].append(definition)
        marks = " ".join(map(ast.unparse, definition.decorator_list))
        if "fixture" in marks:
            self.fixtures.add(definition.name)
        if "autouse" in marks or (is_for_tests and re.match(FIXTURE_NAME, definition.name)):
            self._automatic.append((file, definition))
        is_a_class = isinstance(definition, ast.ClassDef)
        if not is_for_tests and (is_a_class or any(map(gives_a_value, ast.walk(definition)))):
            self._under_test.add(definition)

    def _around(self, own: PythonFile, classes: set[str]) -> Iterator[Definition]:
        for file, fixture in self._automatic:
            owner = file.around(fixture)[1]
            if isinstance(owner, ast.ClassDef):
                if owner.name in classes:
                    yield fixture
            elif file is own or file.name not in self._submission.tests.files:
                yield fixture

    def _reached_from(self, reached: list[Definition]) -> Iterator[ast.AST]:
        """The solution may assert or raise to refuse bad input. That is no check of its result."""
        followed = set()
        for definition in reached:  # The list grows as we go.
            for node in [] if definition in self._solution else ast.walk(definition):
                name = node.arg if isinstance(node, ast.arg) else last_name(node)
                if definition in self._under_test:
                    if isinstance(node, ast.Assert) or "assert" in name.lower():
                        yield node
                    continue
                yield node
                if name not in followed:
                    followed.add(name)
                    reached += self._definitions.get(name, [])

    def _may_check(self, node: ast.AST) -> bool:
        match node:
            case ast.Assert() | ast.Raise() | ast.keyword(arg="check"):
                return True
            case ast.Name(id=name) | ast.Attribute(attr=name):
                return name not in self._definitions and bool(_CHECKING_NAME.search(name))
            case ast.Expr(value=ast.Compare() | ast.Call(func=ast.Name(id="print"))):
                return False
            case ast.Expr() | ast.withitem():  # Why call a library, and drop the result?
                calls = {
                    last_name(inner) for inner in ast.walk(node) if isinstance(inner, ast.Call)
                }
                return any(name not in self._definitions for name in calls - _HARMLESS)
        return False


def _may_be_a_helper(definition: Definition, file: PythonFile) -> bool:
    """It stands beside the solution, but gives nothing, and the solution does not use it."""
    if not isinstance(definition, Def) or definition not in file.tree.body:
        return False
    is_used = definition.name in map(last_name, file.nodes)
    return not (is_used or any(map(gives_a_value, ast.walk(definition))))


def _why_useless(node: ast.AST) -> str:
    match node:
        case ast.Assert(test=ast.Compare(ast.Name(left), [ast.Eq()], [ast.Name(right)])):
            if left == right:
                return f"line {node.lineno} compares {left} with itself"
        case (
            ast.Assert(test=claim)
            | ast.Expr(value=ast.Call(func=ast.Attribute(attr="assertTrue"), args=[claim, *_]))
        ):
            if isinstance(claim, ast.Tuple | ast.List | ast.Set) and not all(
                isinstance(item, ast.Starred) for item in claim.elts
            ):
                kind = type(claim).__name__.lower()
                return f"line {claim.lineno} asserts a {kind}, which is always true"
            if isinstance(claim, ast.Constant) and claim.value:
                return f"line {claim.lineno} asserts a constant, which is always true"
        case ast.Expr(value=ast.Attribute(attr=name)) if name.startswith("assert"):
            return f"line {node.lineno} names {name}, but does not call it"
    return ""


def _swallower(attempt: ast.Try) -> ast.ExceptHandler | None:
    """The handler that would catch a failed assertion, if all that it does is print."""
    for handler in attempt.handlers:
        caught = set(map(last_name, ast.walk(handler.type))) if handler.type else {"Exception"}
        if caught & {"AssertionError", "Exception", "BaseException"}:
            return handler if all(map(_only_prints, handler.body)) else None
    return None


def _only_prints(statement: ast.stmt) -> bool:
    is_a_print = isinstance(statement, ast.Expr) and last_name(statement.value) == "print"
    return is_a_print or isinstance(statement, ast.Pass)


def _assertions_in(block: list[ast.stmt]) -> Iterator[ast.AST]:
    for node in (node for statement in block for node in ast.walk(statement)):
        is_a_call = isinstance(node, ast.Expr) and last_name(node.value).startswith("assert")
        if is_a_call or isinstance(node, ast.Assert):
            yield node


def _variables(test: Def) -> list[ast.Name]:
    names = [node for node in ast.walk(test) if isinstance(node, ast.Name)]
    assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return [name for name in names if name.id in assigned]
