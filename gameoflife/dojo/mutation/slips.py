"""The kinds of slip that people really make in a Game of Life.

Each kind is a function. It takes one node of the syntax tree, and yields what could stand there
instead. Most changes will crash or do nothing; faults.py sorts those out.
"""

import ast
from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from typing import Any, NamedTuple

_COMPARISONS: dict[type, list[ast.cmpop]] = {
    ast.Lt: [ast.LtE()],
    ast.LtE: [ast.Lt()],
    ast.Gt: [ast.GtE()],
    ast.GtE: [ast.Gt()],
    ast.Eq: [ast.GtE(), ast.LtE(), ast.NotEq()],
    ast.NotEq: [ast.Eq()],
    ast.In: [ast.NotIn()],
    ast.NotIn: [ast.In()],
    ast.Is: [ast.IsNot()],
    ast.IsNot: [ast.Is()],
}
_OPPOSITES = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.BitAnd: ast.BitOr,
    ast.BitOr: ast.BitAnd,
}
_AXES = "row:column row:col rows:columns rows:cols height:width h:w y:x dy:dx i:j di:dj r:c dr:dc"


class Scope(NamedTuple):
    """What a change may need to know about the code around it."""

    module: ast.Module
    function: ast.AST  # the one that holds the node, or else the module


def in_place(node: ast.AST, scope: Scope) -> Iterator[ast.AST]:
    """A copy is dropped, so the new generation is written over the old one."""
    match node:
        case ast.Call(func=ast.Name("deepcopy") | ast.Attribute(attr="deepcopy"), args=[original]):
            yield original
        case ast.Call(func=ast.Attribute(value=original, attr="copy"), args=[]):
            yield original
        case ast.Assign([ast.Tuple([old, _])], ast.Tuple([new, also_old])):  # old, new = new, old
            if ast.unparse(old) == ast.unparse(also_old):
                yield _with(node, value=ast.Tuple([new, new]))
        case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
            if ast.unparse(target) in _filled_in(scope.module):
                for name in _inputs(scope.function):
                    yield _with(node, value=ast.Name(name))


def rows_for_columns(node: ast.AST, scope: Scope) -> Iterator[ast.AST]:
    match node:
        case ast.Name(name, ast.Load()):
            yield from (ast.Name(other) for other in _other_axes(name, scope))
        case ast.Attribute(attr=name, ctx=ast.Load()):
            yield from (_with(node, attr=other) for other in _other_axes(name, scope))
        case ast.Subscript(ast.Subscript(grid, row), column):
            yield ast.Subscript(ast.Subscript(grid, column), row)
        case ast.Call(ast.Name("len"), [ast.Subscript(grid)]):
            yield _with(node, args=[grid])
        case ast.Call(ast.Name("len"), [grid]):
            yield _with(node, args=[ast.Subscript(grid, ast.Constant(0))])


def count_added(node: ast.AST, scope: Scope) -> Iterator[ast.AST]:
    """{2, 3} becomes {2, 3, 4}."""
    if isinstance(node, ast.Set | ast.Tuple | ast.List) and node.elts:
        counts = [getattr(item, "value", None) for item in node.elts]
        if all(count in range(2, 9) for count in counts):
            for added in (count for count in range(9) if count not in counts):
                yield _with(node, elts=[*node.elts, ast.Constant(added)])


def comparison(node: ast.AST, scope: Scope) -> Iterator[ast.AST]:
    """< becomes <=."""
    if isinstance(node, ast.Compare):
        for at, old in enumerate(node.ops):
            for new in _COMPARISONS[type(old)]:
                yield _with(node, ops=[*node.ops[:at], new, *node.ops[at + 1 :]])


def off_by_one(node: ast.AST, scope: Scope) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number)):
            yield ast.Constant(number + 1)
            yield ast.Constant(number - 1)


def part_lost(node: ast.AST, scope: Scope) -> Iterator[ast.AST]:
    """A condition, a count or an offset is forgotten."""
    match node:
        case ast.BoolOp(values=parts):
            yield from (_with(node, values=rest) for rest in _without_one(parts))
        case ast.Set(parts) | ast.Tuple(parts, ast.Load()) | ast.List(parts, ast.Load()):
            if not any(isinstance(part, ast.Slice) for part in parts):
                yield from (_with(node, elts=rest) for rest in _without_one(parts) if rest)
        case ast.Compare(low, [below, above], [middle, high]):
            yield ast.Compare(low, [below], [middle])
            yield ast.Compare(middle, [above], [high])
        case ast.Compare():
            yield ast.Constant(True)
            yield ast.Constant(False)
        case ast.BinOp(left, ast.Add() | ast.Sub()):
            yield left
        case ast.Call(ast.Name("min" | "max"), [one, other]):
            yield from (one, other)


def sign(node: ast.AST, scope: Scope) -> Iterator[ast.AST]:
    """+ becomes -, "and" becomes "or", or a minus or a "not" is lost."""
    match node:
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in _OPPOSITES:
            yield _with(node, op=_OPPOSITES[type(op)]())


# The kinds that teach most come first.
KINDS = [in_place, rows_for_columns, count_added, comparison, off_by_one, part_lost, sign]


def _with(node: ast.AST, **fields: object) -> Any:
    """A copy of the node, with some of its fields changed."""
    changed = copy(node)
    vars(changed).update(fields)
    return changed


def _without_one(parts: list[ast.expr]) -> Iterator[list[ast.expr]]:
    return (parts[:at] + parts[at + 1 :] for at in range(len(parts)))


@lru_cache(maxsize=1)
def _filled_in(module: ast.Module) -> set[str]:
    """The containers that the code writes cells into."""
    found = set()
    for node in ast.walk(module):
        match node:
            case ast.Subscript(value=container, ctx=ast.Store()) | ast.Attribute(container, "add"):
                found.add(ast.unparse(container).partition("[")[0])
    return found


def _inputs(function: ast.AST) -> list[str]:
    """Its parameters, and the attributes of self that it uses."""
    names = []
    for node in ast.walk(function):
        match node:
            case ast.arg(name) if name != "self":
                names.append(name)
            case ast.Attribute(ast.Name("self")):
                names.append(ast.unparse(node))
    return list(dict.fromkeys(names))


def _other_axes(name: str, scope: Scope) -> list[str]:
    """Names in the code that differ from this one by an axis, as n_cols does from n_rows."""
    pairs = [pair.split(":") for pair in _AXES.split()]
    others = []
    for one, other in pairs + [pair[::-1] for pair in pairs]:
        for case in str.lower, str.upper:
            words = [case(other) if word == case(one) else word for word in name.split("_")]
            others.append("_".join(words))
    used = _names_in(scope.module)
    return [other for other in dict.fromkeys(others) if other != name and other in used]


@lru_cache(maxsize=1)
def _names_in(module: ast.Module) -> set[str | None]:
    return {getattr(node, "id", None) or getattr(node, "attr", None) for node in ast.walk(module)}
