"""Which code does a step not use? A large table of patterns, say, can hold no fault."""

import ast
from collections.abc import Collection, Iterator

from gameoflife.dojo.submission.python_file import Def, parse


def names_used(texts: Collection[bytes], functions: Collection[str]) -> set[str]:
    """These functions, and every name that they lead to in those files."""
    statements = [node for text in texts for node in _statements(parse(text).body)]
    links = [(_defined_by(node), _read_by(node)) for node in statements]
    names = set(functions)
    while more := {name for defined, read in links if defined & names for name in read} - names:
        names |= more
    return names


def unused_lines(text: bytes, names: set[str], called: Collection[str]) -> set[int]:
    """The first line of each statement that sets none of the `names`, or that never ran."""
    module = parse(text)
    unused = [node for node in _statements(module.body) if not _defined_by(node) & names]
    unused += [it for it in ast.walk(module) if isinstance(it, Def) and it.name not in called]
    return {node.lineno for node in unused}


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Those at the top of a file, or of a class."""
    for node in body:
        yield from _statements(node.body) if isinstance(node, ast.ClassDef) else [node]


def _defined_by(statement: ast.stmt) -> set[str]:
    """To fill a table is to define it too."""
    names = set()
    for node in [statement] if isinstance(statement, Def) else ast.walk(statement):
        match node:
            case (
                ast.FunctionDef(name)
                | ast.Name(name, ast.Store())
                | ast.Attribute(_, name, ast.Store())
            ):
                names.add(name)
            case ast.Subscript(table, _, ast.Store()) | ast.Expr(ast.Call(ast.Attribute(table))):
                names.add(ast.unparse(table).partition("[")[0])
    return names


def _read_by(statement: ast.stmt) -> set[str]:
    """Without a function's own variables: one called `grid` is not the `grid` outside it."""
    nodes = list(ast.walk(statement))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return attributes | ({name.id for name in names} - own)
