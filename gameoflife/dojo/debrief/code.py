"""The code of one test, in a form that shows whether it has changed, and what it has gained."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from gameoflife.dojo.submission.python_file import last_name

Tables = Mapping[str, ast.expr]  # the data that has a name

_DISPLAYS = ast.List | ast.Tuple | ast.Set | ast.Dict


class Code(NamedTuple):
    text: str  # without its name, layout or comments
    checks: Counter[str]  # its assertions, and the rows of the tables that it loops over
    parameters: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()  # the rows of its `parametrize`, in order
    namesakes: int = 0  # It hides so many earlier functions of the same name.
    is_given: bool = False  # It came with the starter.


def code_of(test: ast.FunctionDef, tables: Tables, helpers: Collection[str]) -> Code:
    """The data that a test names is a part of it. A call of one of the `helpers` is a check."""
    nodes = list(ast.walk(test))
    data = [tables[name] for name in sorted(tables.keys() & map(last_name, nodes))]
    checks = [node for node in nodes if _is_a_check(node, helpers)]
    known = {**tables, **tables_in(test.body)}
    loops = [node for node in nodes if isinstance(node, ast.For | ast.comprehension)]
    rows = [row for loop in loops for row in _rows(loop.iter, known)]
    text = "".join(map(ast.dump, [*data, *test.decorator_list, *test.body]))
    parameters = tuple(parameter.arg for parameter in test.args.args)
    return Code(text, Counter(map(ast.dump, [*checks, *rows])), parameters, _cases(test, tables))


def renumbered(case: str, before: Code, now: Code) -> str:
    """Pytest may name a case by its place in the table, as in [grid0]. It can move."""
    number = re.compile(rf"\b({'|'.join(before.parameters)})(\d+)\b")
    found = number.search(case) if before.cases and now.cases else None
    if not found or (old := int(found[2])) >= len(before.cases):
        return case
    if before.cases[old] in now.cases:
        return number.sub(rf"\g<1>{now.cases.index(before.cases[old])}", case)
    is_taken = old < len(now.cases) and now.cases[old] in before.cases
    return f"{case} (the old one)" if is_taken else case


def doctest_code(docstring: str) -> Code:
    examples = re.findall(r">>>.*", docstring)
    return Code(docstring, Counter(examples))


def tables_in(statements: list[ast.stmt]) -> dict[str, ast.expr]:
    """Also those of a class, and those that a function such as a fixture only returns."""
    tables: dict[str, ast.expr] = {}
    for statement in statements:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                ast.Name(name), value=ast.expr() as value
            ):
                tables[name] = value
            case ast.FunctionDef(name, body=[ast.Return(value)]) if isinstance(value, _DISPLAYS):
                tables[name] = value
            case ast.ClassDef(body=body):
                tables |= tables_in(body)
    return tables


def _cases(test: ast.FunctionDef, tables: Tables) -> tuple[str, ...]:
    """None, unless it has one table and its rows can be told apart."""
    match [mark for mark in test.decorator_list if last_name(mark) == "parametrize"]:
        case [ast.Call(args=[_, table, *_])]:
            rows = tuple(map(ast.dump, _rows(table, tables)))
            return rows if len(set(rows)) == len(rows) else ()
    return ()


def _is_a_check(node: ast.AST, helpers: Collection[str]) -> bool:
    if isinstance(node, ast.Call):
        name = last_name(node)
        return name in helpers or name.startswith(("assert", "raises"))
    return isinstance(node, ast.Assert)


def _rows(table: ast.AST, known: Tables) -> Iterator[ast.AST]:
    """Of `[1, 2]`, `enumerate(CASES)` or `self.cases.items()`, for example."""
    if isinstance(table, _DISPLAYS):
        yield from table.values if isinstance(table, ast.Dict) else table.elts
    elif last_name(table) in known:
        yield from _rows(known[last_name(table)], {})
    else:
        for part in ast.iter_child_nodes(table):
            yield from _rows(part, known)
