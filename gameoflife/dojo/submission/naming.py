"""Is this a test? A test runner knows best. These answers are for when we cannot ask one."""

import ast
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from gameoflife.dojo.submission.python_file import Definition, last_name


class Naming(NamedTuple):
    """Three settings of the learner's pytest: python_files, python_classes and python_functions."""

    files: Sequence[str] = ("test_*.py", "*_test.py")
    classes: Sequence[str] = ("Test",)
    functions: Sequence[str] = ("test",)

    def takes_file(self, name: str) -> bool:
        return any(map(PurePosixPath(name).match, self.files))

    def takes(self, definition: Definition) -> bool:
        """Whether it is a test, or a class of tests."""
        if isinstance(definition, ast.ClassDef):
            is_a_case = any(last_name(base).endswith("TestCase") for base in definition.bases)
            return is_a_case or self.takes_class(definition.name)
        return self.takes_function(definition.name) and not is_a_fixture(definition)

    def takes_class(self, name: str) -> bool:
        return _fits(name, self.classes)

    def takes_function(self, name: str) -> bool:
        return _fits(name, self.functions)

    def function_for(self, words: str) -> str:
        """A name that pytest will collect."""
        if self.takes_function(f"test_{words}") or not self.functions:
            return f"test_{words}"
        start, star, end = self.functions[0].partition("*")
        return start + words + end.replace("*", "") if star else f"{start}_{words}"


class Style(NamedTuple):
    """Of a learner's tests, so that one which we write fits in."""

    folders: frozenset[Path] = frozenset()  # that hold tests
    names: frozenset[str] = frozenset()  # that are taken
    uses_unittest: bool = False
    naming: Naming = Naming()


def is_named_for_tests(file: str) -> bool:
    """Also true of their helpers, such as conftest.py or tests/grids.py."""
    return bool(re.search(r"(^|[/_])(conf)?[Tt]ests?(?![a-z])|Tests?\.py$", file))


def looks_like_tests(source: bytes) -> bool:
    return bool(re.search(rb"(?m)^[^\S\n]*def test", source))


def is_a_fixture(definition: Definition) -> bool:
    return "fixture" in map(last_name, definition.decorator_list)


def _fits(name: str, patterns: Sequence[str]) -> bool:
    """To pytest, a pattern is either the start of a name or a glob."""
    return any(name.startswith(pattern) or fnmatchcase(name, pattern) for pattern in patterns)
