"""Tests that never run, and tests that check nothing. In doubt, a test counts as sound."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from gameoflife.dojo.review.assertions import FIXTURE_NAME, Assertions
from gameoflife.dojo.review.code import (
    Code,
    CodeFile,
    Def,
    Definition,
    Finding,
    gives_a_value,
    last_name,
)
from gameoflife.dojo.submission.workspace import PYTEST_SETTINGS

_OTHER_RULES = re.compile(rb"python_functions|python_classes|pytest_pycollect_makeitem")
_HELPER_NAME = re.compile(rf"_|assert|pytest_|runTest|{FIXTURE_NAME}")
_PLAIN_MARK = re.compile(r"\bmark\.(parametrize\(|(?!skip|xfail)\w+$)")  # such as mark.slow
_PLAIN_BASES = {"TestCase", "IsolatedAsyncioTestCase", "ABC", "object"}


def weak_tests(code: Code) -> tuple[Finding, ...]:
    tests = _Tests(code)
    return tuple(sorted(it for file in code.files if file.is_collected for it in tests.weak(file)))


class _Tests:
    def __init__(self, code: Code) -> None:
        self._assertions = Assertions(code)
        definitions = [it for file in code.files for it in file.nodes if isinstance(it, Definition)]
        self._classes = {it.name: it for it in definitions if isinstance(it, ast.ClassDef)}
        self._used = Counter(re.findall(r"\w+", code.text)) - Counter(it.name for it in definitions)
        self._names_decide = "__test__" not in self._used and not _has_other_rules(code)

    def weak(self, file: CodeFile) -> Iterator[Finding]:
        for function in file.nodes:
            if isinstance(function, Def):
                path = [it for it in file.around(function) if isinstance(it, Definition)]
                if all(map(self._is_plain, path)) and (why := self._why(file, function, path)):
                    yield file.finding(function, why)

    def _why(self, file: CodeFile, function: Def, path: list[Definition]) -> str:
        """The path leads from the function out through all that hold it."""
        obstacles = [it for it in map(self._obstacle, path[1:]) if it]
        if not function.name.startswith("test"):
            is_a_test = self._names_decide and not obstacles and self._is_no_helper(function)
            return "never runs: its name does not begin with test" if is_a_test else ""
        for definition in path:
            if later := _hidden_by(definition, file.around(definition)[1]):
                return f"never runs: line {later.lineno} uses the name {later.name} again"
        if obstacles:
            # A class that is used may be a base class, whose tests run in its subclasses.
            is_used = function.name in self._used or (
                isinstance(path[1], ast.ClassDef) and any(it.name in self._used for it in path)
            )
            is_sure = self._names_decide and not is_used and _asserts(function)
            return f"never runs: {obstacles[0]}" if is_sure else ""
        if function.name in self._used and any(map(gives_a_value, function.body)):
            return ""  # a helper, such as test_grid()
        classes = {name for it in path[1:] for name in self._lineage(it)}
        why = self._assertions.why_none(function, file, classes)
        return why and f"checks nothing: {why}"

    def _is_plain(self, definition: Definition) -> bool:
        """Any other decorator or base class may run it, or check for it, in a way of its own."""
        if not all(_PLAIN_MARK.search(ast.unparse(it)) for it in definition.decorator_list):
            return False
        return self._lineage(definition) <= {definition.name, *_PLAIN_BASES, *self._classes}

    def _is_no_helper(self, function: Def) -> bool:
        """It asserts, nothing uses it, and it takes and gives nothing."""
        if function.name in self._used or _HELPER_NAME.match(function.name):
            return False
        parameters = {it.arg for it in ast.walk(function.args) if isinstance(it, ast.arg)}
        if parameters - {"self", *self._assertions.fixtures} and not function.decorator_list:
            return False
        return _asserts(function) and not any(map(gives_a_value, ast.walk(function)))

    def _obstacle(self, owner: Definition) -> str:
        """Why no test inside it is collected."""
        if isinstance(owner, Def):
            return "it is inside another function"
        if any(name.endswith("TestCase") for name in self._lineage(owner) & _PLAIN_BASES):
            return ""
        if not owner.name.startswith("Test"):
            return "the name of its class does not begin with Test"
        if any(isinstance(it, Def) and it.name == "__init__" for it in owner.body):
            return "its class has an __init__"
        return ""

    def _lineage(self, definition: Definition) -> set[str]:
        """Its name, and those of all its base classes."""
        names = {definition.name}
        bases = list(getattr(definition, "bases", []))
        while bases:
            name = last_name(bases.pop())
            if name in self._classes and name not in names:
                bases += self._classes[name].bases
            names.add(name)
        return names


def _hidden_by(definition: Definition, parent: ast.AST) -> Definition | None:
    siblings = parent.body if isinstance(parent, ast.Module | ast.ClassDef) else [definition]
    rest = siblings[siblings.index(definition) + 1 :]
    for count, later in enumerate(rest, 1):
        if isinstance(later, Definition) and later.name == definition.name:
            # It may live on, as a base class or under another name.
            used = {last_name(node) for it in rest[:count] for node in ast.walk(it)}
            return None if definition.name in used else later
    return None


def _asserts(function: Def) -> bool:
    return any(
        isinstance(node, ast.Assert) or last_name(node).startswith(("assert", "raises"))
        for node in ast.walk(function)
    )


def _has_other_rules(code: Code) -> bool:
    """Whether pytest has been told to find its tests by other names."""
    parents = {it for file in code.files for it in (code.folder.resolve() / file.name).parents}
    names = [*PYTEST_SETTINGS, "conftest.py"]
    for path in [parent / name for parent in parents for name in names]:
        with suppress(OSError):
            if _OTHER_RULES.search(path.read_bytes()):
                return True
    return False
