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
    namesakes: int = 0  # It hides so many earlier functions of the same name.
    is_given: bool = False  # It came with the starter.


def code_of(test: ast.FunctionDef, tables: Tables, helpers: Collection[str]) -> Code:
    """The data that a test names is a part of it. A call of one of the `helpers` is a check."""
    nodes = list(ast.walk(test))
    data = [tables[name] for name in sorted(tables.keys() & map(last_name, nodes))]
    checks = [node for node in nodes if _is_a_check(node, helpers)]
    known = {**tables, **tables_in(test.body)}
    rows = [row for table in looped_over(test) for row in _rows(table, known)]
    text = "".join(map(ast.dump, [*data, *test.decorator_list, *test.body]))
    return Code(text, Counter(map(ast.dump, [*checks, *rows])))


def doctest_code(docstring: str) -> Code:
    examples = re.findall(r">>>.*", docstring)
    return Code(docstring, Counter(examples))


def checks_of(code: Code | None) -> Counter[str]:
    return code.checks if code else Counter()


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


def looped_over(node: ast.AST) -> list[ast.expr]:
    return [loop.iter for loop in ast.walk(node) if isinstance(loop, ast.For | ast.comprehension)]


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
