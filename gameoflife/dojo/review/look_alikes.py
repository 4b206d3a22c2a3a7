"""Decisions that may turn out differently once in each row, and yet not be about the edge."""

import ast
from collections.abc import Iterator, Sequence

from gameoflife.dojo.submission.python_file import Def, PythonFile, last_name


def look_alikes(file: PythonFile) -> set[ast.AST]:
    loops = [node for node in file.nodes if isinstance(node, ast.For | ast.comprehension)]
    looped = {last_name(node) for loop in loops for node in ast.walk(loop.target)}
    found = {found for node in file.nodes for found in _within(node, looped)}
    for function in [node for node in file.nodes if isinstance(node, Def)]:
        found.update(_building_the_result(function))
    return found


def _building_the_result(function: Def) -> Iterator[ast.AST]:
    """Such as `if column == 0: new.append([])`, or `if len(row) == width: new.append(row)`."""
    growing = {ast.unparse(grown[0]) for grown in map(_growth, ast.walk(function)) if grown}

    def handles_a_row(statement: ast.stmt, test: ast.expr) -> bool:
        if isinstance(statement, ast.Assign):
            return ast.unparse(statement) in [f"{rows} = []" for rows in growing]
        if not (grown := _growth(statement)):
            return False
        rows, row = map(ast.unparse, grown)
        is_needed = f"len({rows})" in ast.unparse(test) and row.startswith("[")
        return is_needed or row in ("[]", *growing)

    for node in ast.walk(function):
        match node:
            case ast.If(test, body, orelse=[]) if all(handles_a_row(line, test) for line in body):
                yield from ast.walk(test)


def _growth(node: ast.AST) -> tuple[ast.expr, ast.expr] | None:
    """A list that this statement adds to, and what it adds."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(items, "append"), [item])):
            return items, item
        case ast.AugAssign(items, ast.Add(), ast.List([item])):
            return items, item
    return None


def _within(node: ast.AST, looped: set[str]) -> list[ast.AST]:
    match node:
        # The end of a loop, however it is written.
        case ast.While(test=ast.Constant(), body=body):
            return [
                inner for part in body if isinstance(part, ast.If) for inner in ast.walk(part.test)
            ]
        case ast.While(test=test):
            return list(ast.walk(test))
        case ast.FunctionDef(name=name) if {name, f"self.{name}"} & _called_by(node):
            return list(ast.walk(node))
        # The diagonal: row == column
        case ast.Compare(left=row, ops=[ast.Eq() | ast.NotEq()], comparators=[column]):
            return [node] if {ast.unparse(row), ast.unparse(column)} <= looped else []
        # if row not in rows: rows[row] = []
        case ast.If(test=ast.Compare(ops=[ast.In() | ast.NotIn() as op], comparators=[rows])):
            if _mentions(node.body if isinstance(op, ast.NotIn) else node.orelse, rows):
                return [node.test]
        # try: rows[row].append(cell), and except KeyError: rows[row] = [cell]
        case ast.ExceptHandler(body=[ast.Assign(targets=[ast.Subscript()]), *_]):
            return [node] if node.type and last_name(node.type) == "KeyError" else []
        # The largest so far: last = max(last, row), or if row > last: last = row
        case ast.Assign(targets=[last], value=ast.Call(args=[first, second]) as call):
            return [call] if _takes_over(last, first, second) else []
        case ast.If(
            test=ast.Compare(left=first, comparators=[second]), body=[ast.Assign() as then]
        ):
            is_copied = ast.dump(then.value) in (ast.dump(first), ast.dump(second))
            return [node.test] if is_copied and _takes_over(then.targets[0], first, second) else []
    return []


def _called_by(function: Def) -> set[str]:
    return {ast.unparse(node.func) for node in ast.walk(function) if isinstance(node, ast.Call)}


def _mentions(block: Sequence[ast.AST], wanted: ast.expr) -> bool:
    return ast.dump(wanted) in (ast.dump(node) for part in block for node in ast.walk(part))


def _takes_over(target: ast.expr, *operands: ast.expr) -> bool:
    """With 0 or `rows - 1` as the other operand, it keeps a position inside the grid."""
    is_a_limit = any(isinstance(operand, ast.Constant | ast.BinOp) for operand in operands)
    return ast.unparse(target) in map(ast.unparse, operands) and not is_a_limit
