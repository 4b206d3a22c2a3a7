"""The test functions in a recorded file. Pytest names a test file.py::Class::function[case]."""

import ast
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from gameoflife.dojo.history.record import as_bytes
from gameoflife.dojo.submission.naming import Naming
from gameoflife.dojo.submission.python_file import is_a_fixture, is_a_test_case, syntax_tree

Definitions = dict[str, str]  # each function's code, without its name, layout or comments


def file_of(name: str) -> str:
    return name.partition("::")[0]


def function_of(name: str) -> str:
    file, colons, test = name.partition("::")
    return file + colons + test.partition("[")[0]


class Recogniser(NamedTuple):
    """Which functions are tests: those that pytest has run, and those that it would run today."""

    naming: Naming
    recorded: Collection[str]  # the functions that any run names

    def takes_file(self, file: str) -> bool:
        return self.naming.takes_file(file) or file in map(file_of, self.recorded)

    def read(self, file: str, source: str, before: Definitions) -> Definitions:
        """Of a file that does not parse, we can tell only which names are new."""
        try:
            module = syntax_tree(as_bytes(source))
            return {name: _code(function, module) for name, function in self._tests(file, module)}
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            names = filter(self.naming.takes_function, re.findall(r"(?m)^[ \t]*def (\w+)", source))
            known = set(map(_last_part, before))
            return before | {f"{file}::{name}": name for name in names if name not in known}

    def _tests(
        self, parent: str, node: ast.Module | ast.ClassDef | ast.FunctionDef, is_open: bool = True
    ) -> Iterator[tuple[str, ast.FunctionDef]]:
        """`is_open` says whether pytest looks for tests inside this node."""
        for child in node.body:
            if isinstance(child, ast.FunctionDef):
                name = f"{parent}::{child.name}"
                is_named = self.naming.takes_function(child.name) and not is_a_fixture(child)
                if name in self.recorded or (is_open and is_named):
                    yield name, child
                yield from self._tests(name, child, is_open=False)
            elif isinstance(child, ast.ClassDef):
                is_named = self.naming.takes_class(child.name) or is_a_test_case(child)
                yield from self._tests(f"{parent}::{child.name}", child, is_open and is_named)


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


def _code(function: ast.FunctionDef, module: ast.Module) -> str:
    """A table of cases that a decorator names is a part of the test."""
    marks = function.decorator_list
    names = {node.id for mark in marks for node in ast.walk(mark) if isinstance(node, ast.Name)}
    assignments = [node for node in module.body if names and isinstance(node, ast.Assign)]
    tables = [node for node in assignments if ast.unparse(node.targets[0]) in names]
    return "".join(map(ast.dump, [*tables, *marks, *function.body]))


def _last_part(name: str) -> str:
    return name.rpartition("::")[2]
