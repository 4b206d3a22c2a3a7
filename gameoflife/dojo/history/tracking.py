"""Follows each test from run to run, also when it is renamed, moved or left out of a run."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from gameoflife.dojo.history.code import Code, checks_of
from gameoflife.dojo.history.definitions import (
    Definitions,
    Recogniser,
    file_of,
    function_of,
    renames,
)
from gameoflife.dojo.history.left_red import RedTest
from gameoflife.dojo.history.record import Run, Sources, changed_files

_RED = ("failed", "blocked")  # An old test is blocked when its file cannot be imported.

Results = dict[str, str]  # the outcome of each test


@dataclass(frozen=True)
class News:
    """What one run showed, as names of tests."""

    new: tuple[str, ...]  # and not from the starter
    at_once: tuple[str, ...]  # passed, and new or with a new check
    failing: tuple[str, ...]  # red, and new or changed
    broken: tuple[str, ...]  # red, though it passed with the same code
    mended: tuple[str, ...]
    bent: tuple[str, ...]  # mended by a change to the test, and to no other file
    dropped: tuple[str, ...]  # removed, skipped or hidden while it failed
    red: frozenset[RedTest]  # all that are red now, even if this run left them out
    is_whole: bool  # No test was left out.
    is_doubtful: bool  # New tests may be old ones rewritten, or one was written and not run.


class _Seen(NamedTuple):
    """A test when it last ran."""

    outcome: str
    code: Code | None  # An inherited or generated test has none of its own.
    red: RedTest | None


class Tracker:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._tests: dict[str, _Seen] = {}
        self._have_failed: set[str] = set()
        self._hidden_failures: set[str] = set()  # Their names are taken, so this is their code.
        self._files: Sources = {}
        self._code: Definitions = {}

    def never_red(self, today: Sources) -> tuple[str, ...]:
        self._read(today)
        return tuple(
            name
            for name, seen in self._tests.items()
            if not (name in self._have_failed or self._is_deleted(name) or self._is_given(name))
            if not (seen.code and seen.code.text in self._hidden_failures)
        )

    def see(self, run: Run) -> News:
        functions_before, files = set(self._code), changed_files(self._files, run.files)
        self._read(run.files)
        results = self._results(run)
        self._split_into_cases(results)
        hidden = self._forget_the_hidden(run, results)
        was = {name: seen.outcome for name, seen in self._tests.items()}
        red = [name for name in results if results[name] in _RED]
        passed = [name for name in results if results[name] == "passed"]
        skipped = [name for name in results if results[name] == "skipped"]
        new = [name for name in results if name not in was and name not in skipped]
        changed = [name for name in results if name in was and self._is_changed(name)]
        same = [name for name in red if name not in changed and file_of(name) in run.files]
        gone = self._gone(run, results, changed)
        grown, has_more_checks = self._grown(changed, gone)

        # Pytest numbers some cases. After an edit, a number may belong to another case.
        is_renumbered = bool({*map(function_of, gone)} & {*map(function_of, changed)})
        lost = [name for name in gone if was[name] == "failed"]
        is_rewritten = 0 < len(new) <= len(gone) or bool(new and lost)
        if is_rewritten and self._have_failed.intersection(gone):
            self._have_failed.update(new)
        self._remember(run, results, gone, added=new + grown)
        unrun = self._code.keys() - functions_before - {*map(function_of, self._tests)}

        own = [name for name in new if not self._is_given(name)]
        mended = [name for name in passed if was.get(name) in _RED]
        hidden += [name for name in skipped if was.get(name) == "failed"]
        return News(
            new=tuple(own),
            at_once=tuple(name for name in own + grown if name in passed and name not in mended),
            failing=tuple(name for name in red if name in new or name in changed),
            broken=tuple(name for name in same if was.get(name) == "passed"),
            mended=() if is_renumbered or lost else tuple(mended),
            bent=tuple(name for name in mended if name in changed and files == [file_of(name)]),
            dropped=tuple(hidden if is_rewritten else hidden + lost),
            red=self._red_now(run),
            is_whole=self._is_whole(run, results, edited=new + changed),
            is_doubtful=is_rewritten
            or (has_more_checks and not grown)
            or bool(functions_before and unrun),
        )

    def _read(self, files: Sources) -> None:
        """Find the test functions, and give a renamed or moved test its new name."""
        code = self._recogniser.read(files)
        new_names = renames(self._code, code)
        self._files, self._code = files, code

        def renamed(name: str) -> str:
            function = function_of(name)
            return new_names.get(function, function) + name.removeprefix(function)

        self._tests = {renamed(name): seen for name, seen in self._tests.items()}
        self._have_failed = set(map(renamed, self._have_failed))
        for name, seen in self._tests.items():
            if seen.red:
                seen.red.name = name

    def _results(self, run: Run) -> Results:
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

    def _split_into_cases(self, results: Results) -> None:
        """A test that was known as one function may now run as several cases."""
        cases = [name for name in results if name not in self._tests]
        wholes = {name: function_of(name) for name in cases if function_of(name) in self._tests}
        for case, whole in wholes.items():
            self._tests[case] = seen = self._tests[whole]
            if seen.red:  # The first case goes on as that red test, and each other as a copy.
                seen.red.name = case
                self._tests[whole] = seen._replace(red=replace(seen.red))
            if whole in self._have_failed:
                self._have_failed.add(case)
        for whole in set(wholes.values()):
            del self._tests[whole]

    def _forget_the_hidden(self, run: Run, results: Results) -> list[str]:
        """A second function of the same name is another test. Which failing ones does it hide?"""
        failing = []
        for name in [name for name in results if name in self._tests]:
            seen, code = self._tests[name], self._code_of(name)
            if seen.code and code and code.namesakes > seen.code.namesakes:
                if name in self._have_failed:
                    self._have_failed.remove(name)
                    self._hidden_failures.add(seen.code.text)
                if seen.outcome == "failed":
                    failing.append(name)
                self._forget(run, name)
        return failing

    def _gone(self, run: Run, results: Results, changed: list[str]) -> list[str]:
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

    def _grown(self, changed: list[str], gone: list[str]) -> tuple[list[str], bool]:
        """The tests that kept their checks and gained one. And are there more checks, anyhow?"""
        before = {name: checks_of(self._tests[name].code) for name in changed + gone}
        now = {name: checks_of(self._code_of(name)) for name in changed}
        # A check that moves from one test to another is not new.
        if sum(map(Counter.total, now.values())) <= sum(map(Counter.total, before.values())):
            return [], False
        return [name for name in changed if before[name] < now[name]], True

    def _remember(self, run: Run, results: Results, gone: list[str], added: list[str]) -> None:
        for name in gone:
            self._forget(run, name)
        for name, outcome in results.items():
            red = self._tests[name].red if name in self._tests else None
            if outcome in _RED:
                has_broken = name in self._tests and not self._is_changed(name)
                is_given = self._is_given(name)
                red = red or RedTest(name, run.number, name in added, has_broken, is_given)
            elif red:
                red.end, red.has_passed = run.number, outcome == "passed"
                red = None
            self._tests[name] = _Seen(outcome, self._code_of(name), red)
            if outcome == "failed":
                self._have_failed.add(name)

    def _forget(self, run: Run, name: str) -> None:
        if red := self._tests.pop(name).red:
            red.end = run.number

    def _red_now(self, run: Run) -> frozenset[RedTest]:
        """A file that plain pytest leaves out, such as acceptance.py, counts only if it is run."""
        files = set(map(file_of, run.tests or {}))
        return frozenset(
            seen.red
            for name, seen in self._tests.items()
            if seen.red and (file_of(name) in files or (files and self._is_usual(name)))
        )

    def _is_whole(self, run: Run, results: Results, edited: list[str]) -> bool:
        """An editor may choose the tests by naming them all."""
        if run.tests is None:
            return True  # A command is all that we know.
        left_out = [name for name in self._tests if name not in results]
        if run.is_partial:
            left_out += self._code.keys() - set(map(function_of, results))
            left_out += [name for name in edited if name != function_of(name)]  # It may have more.
        return not any(self._is_usual(name) for name in left_out if file_of(name) not in run.tests)

    def _is_usual(self, name: str) -> bool:
        return self._recogniser.naming.takes_file(file_of(name))

    def _is_given(self, name: str) -> bool:
        code = self._code_of(name)
        return bool(code and code.is_given)

    def _is_changed(self, name: str) -> bool:
        seen = self._tests[name]
        return seen.outcome == "skipped" or seen.code != self._code_of(name)

    def _is_deleted(self, name: str) -> bool:
        has_lost_its_code = bool(self._tests[name].code) and not self._code_of(name)
        return has_lost_its_code or file_of(name) not in self._files

    def _code_of(self, name: str) -> Code | None:
        return self._code.get(function_of(name))
