"""Follows each test from run to run, also when it is renamed, moved or left out of a run."""

from dataclasses import dataclass
from typing import NamedTuple

from gameoflife.dojo.history.definitions import (
    Definitions,
    Recogniser,
    file_of,
    function_of,
    renames,
)
from gameoflife.dojo.history.record import Run, Sources

_RED = ("failed", "blocked")  # An old test is blocked when its file cannot be imported.


@dataclass(frozen=True)
class News:
    """What one run showed, as names of tests."""

    new: tuple[str, ...]
    failing: tuple[str, ...]  # red, and new or changed
    broken: tuple[str, ...]  # red, though it passed with the same code
    mended: tuple[str, ...]
    dropped: tuple[str, ...]  # removed or skipped while it failed
    is_doubtful: bool  # New tests may be old ones rewritten, or one was written and not run.


class _Seen(NamedTuple):
    """A test when it last ran."""

    outcome: str
    code: str | None  # An inherited or generated test has none of its own.


class Tracker:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._tests: dict[str, _Seen] = {}
        self._have_failed: set[str] = set()
        self._files: Sources = {}
        self._code: Definitions = {}

    def failing_files(self) -> set[str]:
        return {file_of(name) for name, seen in self._tests.items() if seen.outcome in _RED}

    def never_red(self, today: Sources) -> tuple[str, ...]:
        self._read(today)
        tests = [name for name in self._tests if not self._is_deleted(name)]
        return tuple(name for name in tests if name not in self._have_failed)

    def see(self, run: Run) -> News:
        functions_before = set(self._code)
        self._read(run.files)
        results = self._results(run)
        self._split_into_cases(results)
        was = {name: seen.outcome for name, seen in self._tests.items()}
        red = [name for name in results if results[name] in _RED]
        passed = [name for name in results if results[name] == "passed"]
        skipped = [name for name in results if results[name] == "skipped"]
        new = [name for name in results if name not in was and name not in skipped]
        changed = [name for name in results if name in was and self._is_changed(name)]
        gone = self._gone(run, results, changed)

        # Pytest numbers some cases. After an edit, a number may belong to another case.
        is_renumbered = bool({*map(function_of, gone)} & {*map(function_of, changed)})
        lost = [name for name in gone if was[name] == "failed"]
        is_rewritten = 0 < len(new) <= len(gone) or bool(new and lost)
        if is_rewritten and self._have_failed.intersection(gone):
            self._have_failed.update(new)
        self._remember(results, gone)
        unrun = self._code.keys() - functions_before - {*map(function_of, self._tests)}

        mended = [name for name in passed if was.get(name) in _RED]
        hidden = [name for name in skipped if was.get(name) == "failed"]
        return News(
            new=tuple(new),
            failing=tuple(name for name in red if name in new or name in changed),
            broken=tuple(name for name in red if was.get(name) == "passed" and name not in changed),
            mended=() if is_renumbered or lost else tuple(mended),
            dropped=tuple(hidden if is_rewritten else hidden + lost),
            is_doubtful=is_rewritten or bool(functions_before and unrun),
        )

    def _read(self, files: Sources) -> None:
        """Find the test functions, and give a renamed or moved test its new name."""
        code: Definitions = {}
        for file in filter(self._recogniser.takes_file, files):
            old = {name: text for name, text in self._code.items() if file_of(name) == file}
            is_the_same = files[file] == self._files.get(file)
            code |= old if is_the_same else self._recogniser.read(file, files[file] or "", old)
        new_names = renames(self._code, code)
        self._files, self._code = files, code

        def renamed(name: str) -> str:
            function = function_of(name)
            return new_names.get(function, function) + name.removeprefix(function)

        self._tests = {renamed(name): seen for name, seen in self._tests.items()}
        self._have_failed = set(map(renamed, self._have_failed))

    def _results(self, run: Run) -> dict[str, str]:
        """Where pytest gives one outcome for a whole file, say what that means for its tests."""
        results = {}
        for name, outcome in (run.tests or {}).items():
            if "::" in name:
                results[name] = outcome
                continue
            old = [test for test in self._tests if file_of(test) == name]
            known = set(map(function_of, old))
            new = [test for test in self._code if file_of(test) == name and test not in known]
            if outcome == "skipped":
                results |= dict.fromkeys(old, "skipped")
            elif new:
                results |= dict.fromkeys(new, "failed")
            else:
                results |= {
                    test: "blocked" for test in old if self._tests[test].outcome == "passed"
                }
        return results

    def _split_into_cases(self, results: dict[str, str]) -> None:
        """A test that was known as one function may now run as several cases."""
        cases = [name for name in results if name not in self._tests]
        wholes = {name: function_of(name) for name in cases if function_of(name) in self._tests}
        for case, whole in wholes.items():
            self._tests[case] = self._tests[whole]
            if whole in self._have_failed:
                self._have_failed.add(case)
        for whole in set(wholes.values()):
            del self._tests[whole]

    def _gone(self, run: Run, results: dict[str, str], changed: list[str]) -> list[str]:
        """A test that did not run is gone only if the source or a whole run shows that."""
        whole_files = set() if run.is_partial else {*map(file_of, results)} - {*run.failures}
        new_tables = {function_of(name) for name in changed if name in (run.tests or {})}
        return [
            name
            for name in self._tests
            if name not in results
            if file_of(name) in whole_files
            or function_of(name) in new_tables
            or self._is_deleted(name)
        ]

    def _is_changed(self, name: str) -> bool:
        seen = self._tests[name]
        return seen.outcome == "skipped" or seen.code != self._code.get(function_of(name))

    def _is_deleted(self, name: str) -> bool:
        has_lost_its_code = bool(self._tests[name].code) and function_of(name) not in self._code
        return has_lost_its_code or file_of(name) not in self._files

    def _remember(self, results: dict[str, str], gone: list[str]) -> None:
        for name in gone:
            del self._tests[name]
        for name, outcome in results.items():
            self._tests[name] = _Seen(outcome, self._code.get(function_of(name)))
            if outcome == "failed":
                self._have_failed.add(name)
