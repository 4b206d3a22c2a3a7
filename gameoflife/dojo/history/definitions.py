"""The test functions in a recorded file. Pytest names a test file.py::Class::function[case]."""

import ast
import re
from collections.abc import Iterator

from gameoflife.dojo.history.record import as_bytes
from gameoflife.dojo.submission.location import syntax_tree

Definitions = dict[str, str]  # each function's code, without its name, layout or comments


def file_of(name: str) -> str:
    return name.partition("::")[0]


def function_of(name: str) -> str:
    file, colons, test = name.partition("::")
    return file + colons + test.partition("[")[0]


def read_definitions(file: str, source: str, before: Definitions) -> Definitions:
    """Of a file that does not parse, we can tell only which names are new."""
    try:
        module = syntax_tree(as_bytes(source))
        return {name: _code(function, module) for name, function in _collect(file, module)}
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        names = re.findall(r"(?m)^[ \t]*def (test\w*)", source)
        known = set(map(_last_part, before))
        return before | {f"{file}::{name}": name for name in names if name not in known}


def renames(before: Definitions, now: Definitions) -> dict[str, str]:
    """A test that has gone lives on in a new one with the same name, or with the same code."""
    found = {}
    strangers = [name for name in now if name not in before]
    for old in [name for name in before if name not in now]:
        heirs = [name for name in strangers if _last_part(name) == _last_part(old)]
        heirs += [name for name in strangers if now[name] == before[old]]
        if heirs:
            found[old] = heirs[0]
            strangers.remove(heirs[0])
    return found


def _collect(name: str, parent: ast.Module | ast.ClassDef) -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in parent.body:
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test"):
            if not any("fixture(" in f"{ast.unparse(mark)}(" for mark in node.decorator_list):
                yield f"{name}::{node.name}", node
        elif isinstance(node, ast.ClassDef):
            is_unittest = any("TestCase" in ast.unparse(base) for base in node.bases)
            if is_unittest or node.name.startswith("Test"):
                yield from _collect(f"{name}::{node.name}", node)


def _code(function: ast.FunctionDef, module: ast.Module) -> str:
    """A table of cases that a decorator names is a part of the test."""
    marks = function.decorator_list
    names = {node.id for mark in marks for node in ast.walk(mark) if isinstance(node, ast.Name)}
    assignments = [node for node in module.body if names and isinstance(node, ast.Assign)]
    tables = [node for node in assignments if ast.unparse(node.targets[0]) in names]
    return "".join(map(ast.dump, [*tables, *marks, *function.body]))


def _last_part(name: str) -> str:
    return name.rpartition("::")[2]
