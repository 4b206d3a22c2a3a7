"""Is it certain, from its source, that a test checks nothing? No score rests on this.

Names are followed by their spelling alone. Whatever we do not know may be a check.
"""

import ast
import builtins
import re
from collections import defaultdict

from gameoflife.dojo.kata.part import FUNCTIONS
from gameoflife.dojo.submission.python_file import Def, Definition, gives_a_value, last_name
from gameoflife.dojo.submission.submission import Submission

FIXTURE_NAME = r"(?i:(async)?(set_?up|tear_?down))"

_HARMLESS = {*dir(builtins), *dir(list), *dir(set), *dir(dict), *dir(str), *FUNCTIONS}
_HARMLESS -= {"exec", "eval", "exit", "quit", "index", "remove"}


class Assertions:
    def __init__(self, submission: Submission) -> None:
        self._definitions: dict[str, list[Definition]] = defaultdict(list)
        self._automatic: list[Definition] = []  # They may run around each test.
        for node in (node for file in submission.files for node in file.nodes):
            # A part of the kata may refuse bad input. That is no check of its result.
            if isinstance(node, Definition) and node.name not in FUNCTIONS:
                self._definitions[node.name].append(node)
                marks = " ".join(map(ast.unparse, node.decorator_list))
                if "autouse" in marks or re.match(FIXTURE_NAME, node.name):
                    self._automatic.append(node)

    def why_none(self, test: Def) -> str:
        """Why a test checks nothing. Empty if it may check something."""
        reached, useless, ignored = [test, *self._automatic], [], set[ast.AST]()
        for definition in reached:  # The list grows as we go.
            ignored.update(node for mark in definition.decorator_list for node in ast.walk(mark))
            for node in ast.walk(definition):
                if why := _why_useless(node):
                    useless.append(why)
                    ignored.update(ast.walk(node))
                elif node not in ignored and self._may_check(node):
                    return ""
                name = node.arg if isinstance(node, ast.arg) else last_name(node)
                reached += [used for used in self._definitions.get(name, []) if used not in reached]
        return useless[0] if useless else _what_is_missing(test)

    def _may_check(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Call):
            return last_name(node) not in self._definitions and last_name(node) not in _HARMLESS
        if isinstance(node, ast.Expr):
            return isinstance(node.value, ast.Attribute)  # such as grid.should.be.empty
        return isinstance(node, ast.Assert | ast.Raise)


def _what_is_missing(test: Def) -> str:
    if any(map(gives_a_value, test.body)):
        return "it returns a result, and does not assert it"
    for statement in ast.walk(test):
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Compare):
            return f"the comparison on line {statement.lineno} has no assert"
    return "it has no assertion"


def _why_useless(node: ast.AST) -> str:
    match node:
        case ast.Assert(claim) | ast.Expr(ast.Call(ast.Attribute(attr="assertTrue"), [claim, *_])):
            items = claim.elts if isinstance(claim, ast.Tuple | ast.List | ast.Set) else []
            if any(not isinstance(item, ast.Starred) for item in items):
                kind = type(claim).__name__.lower()
                return f"line {claim.lineno} asserts a {kind}, which is always true"
            if isinstance(claim, ast.Constant) and claim.value:
                return f"line {claim.lineno} asserts a constant, which is always true"
    return ""
