"""What uses what? Names are followed by their spelling alone, so we may find too much."""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from gameoflife.dojo.submission.python_file import Def, Definition, imported_by, parse


def importers(sources: Mapping[str, bytes], names: Collection[str]) -> list[str]:
    """These files, and each that imports one of them, also by way of others."""
    found = list(names)
    for name in found:  # The list grows as we go.
        module = PurePosixPath(name.removesuffix("/__init__.py")).stem
        found += [
            other
            for other, source in sources.items()
            if other not in found and module.encode() in source
            if module in imported_by(parse(source))
        ]
    return found


def callers(sources: Mapping[str, bytes], function: str) -> tuple[set[str], set[str]]:
    """The files that may call the function, and the names of all in them that may."""
    statements = [(file, node) for file, source in sources.items() for node in parse(source).body]
    names = _spread(
        {function}, [(_mentioned_in(node), _defined_by(node)) for _, node in statements]
    )
    code = [
        (file, it) for file, it in statements if not isinstance(it, ast.Import | ast.ImportFrom)
    ]
    return {file for file, node in code if _mentioned_in(node) & names}, names


def used_by(functions: Iterable[str], modules: Iterable[ast.Module]) -> list[ast.stmt]:
    """These functions, and each function or table that they lead to."""
    statements = [found for module in modules for found in statements_in(module)]
    names = _spread(set(functions), [(defined, _read_by(node)) for node, defined in statements])
    return [node for node, defined in statements if defined & names]


def statements_in(owner: ast.Module | ast.ClassDef) -> Iterator[tuple[ast.stmt, set[str]]]:
    """Each with the names that it defines. A method such as __init__ has that of its class too."""
    for node in owner.body:
        if isinstance(node, ast.ClassDef):
            yield from statements_in(node)
        elif isinstance(node, Def) and isinstance(owner, ast.ClassDef) and node.name[:2] == "__":
            yield node, {node.name, owner.name}
        else:
            yield node, _defined_by(node)


def _spread(names: set[str], links: list[tuple[set[str], set[str]]]) -> set[str]:
    """Each link leads from any of some names to all of some others."""
    while more := {name for some, others in links if some & names for name in others} - names:
        names = names | more
    return names


def _defined_by(statement: ast.stmt) -> set[str]:
    """To fill a table is to define it too."""
    if isinstance(statement, Definition):
        return {statement.name}
    names = set()
    for node in ast.walk(statement):
        match node:
            case ast.Name(name, ast.Store()) | ast.alias(_, str(name)) | ast.FunctionDef(name):
                names.add(name)
            case ast.Subscript(table, _, ast.Store()) | ast.Expr(ast.Call(ast.Attribute(table))):
                names.add(ast.unparse(table).partition("[")[0])
    return names


def _mentioned_in(statement: ast.stmt) -> set[str]:
    """A parameter counts, since it may be the name of a fixture."""
    names = set()
    for node in ast.walk(statement):
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) | ast.arg(name) | ast.alias(name):
                names.add(name)
    return names


def _read_by(statement: ast.stmt) -> set[str]:
    """Without a function's own variables: one called `grid` is not the `grid` outside it."""
    nodes = list(ast.walk(statement))
    own = {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return attributes | (_mentioned_in(statement) - own)
