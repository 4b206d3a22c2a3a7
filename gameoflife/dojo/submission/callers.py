"""Which files and tests may lead to a solution. The others need not be run for it.

Names are followed by their spelling alone. That finds too much, which only costs time.
"""

import ast
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from gameoflife.dojo.submission.python_file import Definition, imported_by, parse

_IMPORTS = ast.Import | ast.ImportFrom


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
    uses = [(file, _defined_by(node), used_by(node)) for file, node in statements]
    names = {function}
    while more := {name for _, defined, used in uses if used & names for name in defined} - names:
        names |= more
    files = {
        file
        for file, node in statements
        if not isinstance(node, _IMPORTS) and used_by(node) & names
    }
    return files, names


def _defined_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, Definition):
        return {statement.name}
    nodes = list(ast.walk(statement))
    aliases = {node.asname for node in nodes if isinstance(node, ast.alias) and node.asname}
    return aliases | {
        node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }


def used_by(statement: ast.stmt) -> set[str]:
    """A parameter counts, since it may be the name of a fixture."""
    used = set()
    for node in ast.walk(statement):
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) | ast.arg(name) | ast.alias(name):
                used.add(name)
    return used
