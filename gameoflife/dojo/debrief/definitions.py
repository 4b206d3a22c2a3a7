"""The code of the tests at one run. Pytest names a test file.py::Class::function[case]."""

import ast
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from gameoflife.dojo.debrief.record import Sources, as_bytes
from gameoflife.dojo.exercises.given import Given
from gameoflife.dojo.submission.naming import Naming, is_named_for_tests
from gameoflife.dojo.submission.python_file import Def, first_line, syntax_tree


class Code(NamedTuple):
    """Of a test, a helper or a table."""

    text: str  # without its name, layout or comments
    contents: tuple[str, ...]  # a word for each assertion, value and item of a table in it
    is_given: bool  # It came with the starter.


class Definitions(NamedTuple):
    tests: Mapping[str, Code] = {}
    helpers: frozenset[Code] = frozenset()  # All else that the tests may use, such as a fixture.

    @property
    def contents(self) -> Counter[str]:
        every = [*self.tests.values(), *self.helpers]
        return Counter(chain.from_iterable(code.contents for code in every))


def file_of(name: str) -> str:
    return name.partition("::")[0]


def function_of(name: str) -> str:
    file, colons, test = name.partition("::")
    return file + colons + test.partition("[")[0]


def renames(before: Definitions, now: Definitions) -> dict[str, str]:
    """The new name of each test that is still there with the same code."""
    strangers = [name for name in now.tests if name not in before.tests]
    found: dict[str, str] = {}
    for old in [name for name in before.tests if name not in now.tests]:
        twins = [name for name in strangers if now.tests[name].text == before.tests[old].text]
        if twins:
            found[old] = twins[0]
            strangers.remove(twins[0])
    return found


class Reader:
    """A function is a test if pytest has ever run it, or would run it today."""

    def __init__(self, naming: Naming, recorded: Collection[str], given: Given) -> None:
        self.naming, self._given = naming, given
        self._recorded, self._files = {*map(function_of, recorded)}, {*map(file_of, recorded)}
        self._data: set[str] = set()  # Such a file may hold the cases of a test.
        self._latest: dict[str, tuple[str, Definitions]] = {}  # of each file of tests
        self._known: dict[bytes, Code] = {}  # Most runs change few tests, so each is read once.

    def is_for_tests(self, file: str) -> bool:
        is_named_so = self.naming.takes_file(file) or is_named_for_tests(file)
        return is_named_so or file in self._files or file in self._data

    def read(self, files: Sources) -> Definitions:
        python = {file: text or "" for file, text in files.items() if file.endswith(".py")}
        self._data = {file for file in python if _is_only_data(python[file])}
        found = [self._read(file, python[file]) for file in python if self.is_for_tests(file)]
        helpers = {code for each in found for code in each.helpers}
        tests = {name: code for each in found for name, code in each.tests.items()}
        return Definitions(tests, frozenset(helpers))

    def _read(self, file: str, source: str) -> Definitions:
        """A file that does not parse still has the tests that it had."""
        latest, definitions = self._latest.get(file, ("", Definitions()))
        if source != latest and (module := _parsed(source)):
            tests, helpers, lines = dict[str, Code](), set(), as_bytes(source).splitlines()
            for name, node in _statements(file, module):
                if isinstance(node, Def) and (name in self._recorded or self.naming.takes(node)):
                    helpers.update([tests[name]] if name in tests else [])  # This one hides it.
                    tests[name] = self._code(node, lines)
                elif isinstance(node, Def | ast.Assign | ast.AnnAssign | ast.AugAssign):
                    helpers.add(self._code(node, lines))
            definitions = Definitions(tests, frozenset(helpers))
            self._latest[file] = source, definitions
        return definitions

    def _code(self, node: ast.stmt, lines: list[bytes]) -> Code:
        first = first_line(node) if isinstance(node, Def) else node.lineno
        source = b"\n".join(lines[first - 1 : node.end_lineno])
        if source not in self._known:
            parts = [*node.decorator_list, *node.body] if isinstance(node, Def) else [node]
            parts = [part for part in parts if not _is_a_docstring(part)]
            text = "".join(map(ast.dump, parts))
            contents = () if "xfail" in text else tuple(_contents(parts))  # It cannot be red.
            self._known[source] = Code(text, contents, node in self._given)
        return self._known[source]


def _parsed(source: str) -> ast.Module | None:
    try:
        return syntax_tree(as_bytes(source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _statements(path: str, owner: ast.Module | ast.ClassDef) -> Iterator[tuple[str, ast.stmt]]:
    """Also those in its classes. A function comes with the name that pytest would give it."""
    for node in owner.body:
        if isinstance(node, ast.ClassDef):
            yield from _statements(f"{path}::{node.name}", node)
        else:
            yield f"{path}::{node.name}" if isinstance(node, Def) else path, node


def _is_only_data(source: str) -> bool:
    return "= [" in source and "def " not in source and "class " not in source


def _is_a_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _contents(parts: Iterable[ast.AST]) -> Iterator[str]:
    for node in chain.from_iterable(map(ast.walk, parts)):
        match node:
            case ast.Assert() | ast.Expr():  # A call that stands alone may assert something.
                yield "assertion"
            case ast.Constant(value):
                yield repr(value)
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.Dict(values=items):
                yield from ("item" for _ in items)
