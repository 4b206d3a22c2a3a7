"""The tests in the recorded files. Pytest names a test file.py::Class::function[case]."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from gameoflife.dojo.debrief.code import Code, Tables, code_of, doctest_code, tables_in
from gameoflife.dojo.debrief.record import Sources, as_bytes
from gameoflife.dojo.exercises.given import Given
from gameoflife.dojo.submission.naming import Naming
from gameoflife.dojo.submission.python_file import (
    Definition,
    first_line,
    parse,
)

Definitions = dict[str, Code]


def file_of(name: str) -> str:
    return name.partition("::")[0]


def function_of(name: str) -> str:
    file, colons, test = name.partition("::")
    return file + colons + test.partition("[")[0]


class Recogniser:
    """Which functions are tests: those that pytest has run, and those that it would run today."""

    def __init__(self, naming: Naming, recorded: Collection[str], given: Given) -> None:
        self.naming, self._recorded, self._given = naming, recorded, given
        self._recorded_files = set(map(file_of, recorded))
        # Most runs change few files, and few tests in those. The rest need not be read again.
        self._latest: dict[str, _Reading] = {}
        self._known: dict[tuple[str, bytes], Code] = {}

    def read(self, files: Sources) -> Definitions:
        found: Definitions = {}
        for file in files:
            if self.naming.takes_file(file) or file in self._recorded_files:
                latest = self._latest.get(file)
                if not latest or any(files.get(name) != text for name, text in latest.sources):
                    self._latest[file] = self._read(file, files, latest.tests if latest else {})
                found |= self._latest[file].tests
        return found

    def _read(self, file: str, files: Sources, before: Definitions) -> "_Reading":
        source = files[file] or ""
        module = _parsed(source)
        if not module.body:
            return _Reading(self._by_name_alone(file, source, before), [(file, files[file])])
        imported = _imported_tables(file, module, files)
        tables = {name: table for each in imported.values() for name, table in each.items()}
        tests = self._functions(file, source, tables | tables_in(module.body))
        sources = [(name, files[name]) for name in [file, *imported]]
        return _Reading(tests | dict(self._doctests(file, module)), sources)

    def _by_name_alone(self, file: str, source: str, before: Definitions) -> Definitions:
        """Of a file that does not parse, we can tell only which names are new."""
        names = re.findall(r"(?m)^[ \t]*def (\w+)", source)
        known = set(map(_last_part, before))
        new = [name for name in names if self.naming.takes_function(name) and name not in known]
        return (before if names else {}) | {
            f"{file}::{name}": Code(name, Counter()) for name in new
        }

    def _functions(self, file: str, source: str, tables: Tables) -> Definitions:
        module, lines = _parsed(source), as_bytes(source).splitlines()
        named = {test: name for name, test in self._tests(file, module)}
        helpers = [
            function.name
            for function in module.body
            if isinstance(function, ast.FunctionDef) and function not in named
            if any(isinstance(node, ast.Assert) for node in ast.walk(function))
        ]
        around = repr([helpers, {name: ast.dump(table) for name, table in tables.items()}])
        tests: Definitions = {}
        for test, name in named.items():
            key = around, b"\n".join(lines[first_line(test) - 1 : test.end_lineno])
            if key not in self._known:
                code = code_of(test, tables, helpers)
                self._known[key] = code._replace(is_given=test in self._given)
            namesakes = tests[name].namesakes + 1 if name in tests else 0
            tests[name] = self._known[key]._replace(namesakes=namesakes)
        return tests

    def _tests(
        self, parent: str, node: ast.Module | ast.ClassDef | ast.FunctionDef, is_open: bool = True
    ) -> Iterator[tuple[str, ast.FunctionDef]]:
        """`is_open` says whether pytest looks for tests inside this node."""
        for child in node.body:
            if isinstance(child, ast.FunctionDef):
                name = f"{parent}::{child.name}"
                if name in self._recorded or (is_open and self.naming.takes(child)):
                    yield name, child
                yield from self._tests(name, child, is_open=False)
            elif isinstance(child, ast.ClassDef):
                is_named = self.naming.takes(child)
                yield from self._tests(f"{parent}::{child.name}", child, is_open and is_named)

    def _doctests(self, file: str, module: ast.Module) -> Iterator[tuple[str, Code]]:
        """Pytest names one such as kata/life.py::kata.life.Cell.lives."""
        for path, docstring in _docstrings(PurePosixPath(file).stem, module):
            for name in self._recorded:
                if file_of(name) == file and name.endswith((f"::{path}", f".{path}")):
                    yield name, doctest_code(docstring)


class _Reading(NamedTuple):
    """Of one file."""

    tests: Definitions
    sources: list[tuple[str, str | None]]  # the name and text of each file that they come from


def renames(before: Definitions, now: Definitions) -> dict[str, str]:
    """A test that has gone lives on in a new one with the same name, or with the same code."""
    found = {}
    strangers = [name for name in now if name not in before]
    for old, code in before.items():
        if old not in now or now[old].namesakes < code.namesakes:
            heirs = [name for name in strangers if _last_part(name) == _last_part(old)]
            heirs += [name for name in strangers if now[name].text == code.text]
            if heirs:
                found[old] = heirs[0]
                strangers.remove(heirs[0])
    return found


def _imported_tables(file: str, module: ast.Module, files: Sources) -> dict[str, Tables]:
    """For each other file, the tables from it that this one loops over."""
    loops = re.findall(r"\bfor\b.*?\bin\b(.*)", files[file] or "")
    looped = set(re.findall(r"\w+", " ".join(loops)))
    found = {}
    for node in module.body:
        if isinstance(node, ast.ImportFrom) and (names := looped & {it.name for it in node.names}):
            path = f"{node.module}".replace(".", "/") + ".py"
            for other in {path, str(PurePosixPath(file).parent / path)} & files.keys():
                tables = tables_in(_parsed(files[other] or "").body)
                found[other] = {name: tables[name] for name in names & tables.keys()}
    return {other: tables for other, tables in found.items() if tables}


def _docstrings(path: str, node: ast.Module | Definition) -> Iterator[tuple[str, str]]:
    if ">>>" in (docstring := ast.get_docstring(node) or ""):
        yield path, docstring
    for child in node.body:
        if isinstance(child, Definition):
            yield from _docstrings(f"{path}.{child.name}", child)


@lru_cache(maxsize=8)
def _parsed(source: str) -> ast.Module:
    return parse(as_bytes(source))


def _last_part(name: str) -> str:
    return name.rpartition("::")[2]
