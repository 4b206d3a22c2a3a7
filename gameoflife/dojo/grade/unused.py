"""What a student handed in, and what was not graded. If it may matter, a person is told."""

import re
from collections.abc import Collection, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from gameoflife.dojo.grade.entries import File, labels
from gameoflife.dojo.grade.layout import Layout
from gameoflife.dojo.grade.locating import is_the_starters
from gameoflife.dojo.submission.naming import is_named_for_tests, looks_like_tests

_MOST_NAMED = 50
_SETTINGS = {"__init__.py", "pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini"}
_CLOSED = {".ipynb", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz"}  # We do not read these.


class Ran(NamedTuple):
    """The files that were seen to run, or to be read. They were used, whatever their names say."""

    solution: Collection[str] = ()
    tests: Collection[str] = ()


class Unused:
    def __init__(self, files: list[File], layout: Layout, function: str, ran: Ran) -> None:
        """`files` are those of all attempts."""
        self._laid_out, self._name = set(layout.values()), function.partition(".")[0]
        tests = [path for path, file in layout.items() if _is_for_pytest(path, file)]
        tests += [path for path in layout if str(path) in ran.tests]
        place, solution = next(iter(layout.items()))
        code = [place, *(path for path in layout if str(path) in ran.solution)]
        self._used_by_solution = _reached(code, layout)
        self._used = _reached(code + tests, layout)

        shown = [file for file in files if not file.is_hidden and file not in self._used]
        self._earlier = [file for file in shown if file.attempt != solution.attempt]
        self._unused = [file for file in shown if file.attempt == solution.attempt]
        self._last_names = {file.plain_name for file in files if file.attempt == solution.attempt}

    def notes(self) -> Iterator[str]:
        if self._earlier:
            earlier = labels(self._earlier, _MOST_NAMED)
            yield f"Only the last attempt was graded, and not: {earlier}."
        if self._unused:
            yield f"Not graded: {labels(self._unused, _MOST_NAMED)}."

    def doubts(self) -> Iterator[str]:
        lost = [
            it for it in self._earlier if it.is_python and it.plain_name not in self._last_names
        ]
        lost += filter(self._may_hold_work, self._unused)
        if lost:
            yield f"Not graded, but may hold a solution or tests: {labels(lost)}."
        only_for_tests = [file for file in self._used if file not in self._used_by_solution]
        if others := [file for file in only_for_tests if self._defines_it(file)]:
            yield f"There is another {self._name} in {labels(others)}. It was not graded."

    def _may_hold_work(self, file: File) -> bool:
        suffix = file.path.suffix.lower()
        if file.is_python:
            if is_the_starters(file) or any(file.text == used.text for used in self._used):
                return False
            return file not in self._laid_out or self._defines_it(file)
        is_code = suffix != ".md" and (self._defines_it(file) or _has_tests(file))
        return suffix in _CLOSED or is_code

    def _defines_it(self, file: File) -> bool:
        return bool(re.search(rf"(?m)^(def|class) {re.escape(self._name)}\b", file.text))


def _is_for_pytest(path: PurePosixPath, file: File) -> bool:
    """Tests, or settings. Of tests that it does not collect, `check-tests` will speak."""
    is_a_test = file.is_python and (is_named_for_tests(str(path)) or _has_tests(file))
    return is_a_test or path.name in _SETTINGS


def _has_tests(file: File) -> bool:
    return looks_like_tests(file.text.encode())


def _reached(start: list[PurePosixPath], layout: Layout) -> list[File]:
    """These files, and each that they mention, also by way of others."""
    found = list(dict.fromkeys(start))
    rest = {path: _names_of(path) for path in layout if path not in found}
    for path in found:  # The list grows as we go.
        if mentions := layout[path].mentions:
            more = [other for other, names in rest.items() if names & mentions]
            found += more
            rest = {other: names for other, names in rest.items() if other not in more}
    return [layout[path] for path in found]


def _names_of(path: PurePosixPath) -> set[str]:
    """By which other files may mention it."""
    if path.suffix != ".py":
        return {path.name}
    return {path.name, path.parent.name if path.stem == "__init__" else path.stem}
