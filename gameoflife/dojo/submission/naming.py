"""What a learner's tests look like, so that we can recognise one, or write one that fits in."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import NamedTuple


class Naming(NamedTuple):
    """Three settings of the learner's pytest: python_files, python_classes and python_functions."""

    files: Sequence[str] = ("test_*.py", "*_test.py")
    classes: Sequence[str] = ("Test",)
    functions: Sequence[str] = ("test",)

    def takes_file(self, name: str) -> bool:
        return any(map(PurePosixPath(name).match, self.files))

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
    folders: frozenset[Path] = frozenset()  # that hold tests
    names: frozenset[str] = frozenset()  # that are taken
    uses_unittest: bool = False
    naming: Naming = Naming()


def _fits(name: str, patterns: Sequence[str]) -> bool:
    """To pytest, a pattern is either the start of a name or a glob."""
    return any(name.startswith(pattern) or fnmatchcase(name, pattern) for pattern in patterns)
