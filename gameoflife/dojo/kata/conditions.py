"""The conditions in a learner's code, and what can be told about one by reading it."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from gameoflife.dojo.submission.python_file import Def, Finding, PythonFile, last_name


class Condition(NamedTuple):
    finding: Finding
    subject: str  # the first thing that it looks at, such as "kind"
    may_fill_in: bool = False  # It keeps or replaces its subject, as in `edge or DeadEdge()`.
    asks_for_none: bool = False  # It compares its subject with None, or with nothing.
    is_given: bool = False  # The subject is a parameter, or belongs to one.
    may_start_again: bool = False  # It is given, and the function calls itself.


def conditions_of(node: ast.AST) -> list[ast.expr]:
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


def condition_at(file: PythonFile, test: ast.expr) -> Condition:
    subject = _subject_of(test)
    functions = [node for node in file.around(test) if isinstance(node, Def)]
    given = [it.arg for each in functions for it in ast.walk(each.args) if isinstance(it, ast.arg)]
    results = [
        ast.unparse(result.value if isinstance(result, ast.Subscript) else result)
        for result in _results_of(_choice_made_by(file, test))
    ]
    return Condition(
        file.finding(test),
        subject,
        may_fill_in=not isinstance(test, ast.Call) and subject in results,
        asks_for_none=not isinstance(test, ast.Compare) or ast.unparse(test).endswith(" None"),
        is_given=subject.partition(".")[0] in given,
        may_start_again=subject in given and _calls_itself(functions[0]),
    )


def looked_at(node: ast.expr) -> Iterator[ast.expr]:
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
        yield from looked_at(each)
    if not isinstance(node, ast.Compare | ast.Starred):
        yield node


def _subject_of(test: ast.expr) -> str:
    return ast.unparse(next(looked_at(test), test))


def _compare_one_thing(sides: list[ast.expr]) -> bool:
    are_comparisons = all(isinstance(side, ast.Compare) for side in sides)
    return are_comparisons and len(set(map(_subject_of, sides))) == 1


def _without_not(test: ast.expr) -> ast.expr:
    while isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        test = test.operand
    return test


def _choice_made_by(file: PythonFile, test: ast.expr) -> ast.AST:
    """The `if` that it is a part of. Without one, the `or` that it is a side of."""
    around = file.around(test)
    holder = next(node for node in around[1:] if not isinstance(node, ast.BoolOp | ast.UnaryOp))
    is_tested = isinstance(holder, ast.comprehension) or getattr(holder, "test", None) in around
    return holder if is_tested else around[1]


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


def _calls_itself(function: Def) -> bool:
    return function.name in [last_name(it) for it in ast.walk(function) if isinstance(it, ast.Call)]
