"""Follows each test from run to run, also when it is renamed, moved or left out of a run."""

from dataclasses import dataclass, replace
from itertools import filterfalse

from gameoflife.dojo.debrief.code import Code, renumbered
from gameoflife.dojo.debrief.comparison import RED, Comparison, LastSeen, is_deleted
from gameoflife.dojo.debrief.definitions import (
    Definitions,
    Recogniser,
    file_of,
    function_of,
    renames,
)
from gameoflife.dojo.debrief.left_red import RedTest
from gameoflife.dojo.debrief.record import Run, Sources, changed_files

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


class Tracker:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._tests: dict[str, LastSeen] = {}
        self._have_failed: set[str] = set()
        self._hidden_failures: set[str] = set()  # Their names are taken, so this is their code.
        self._files: Sources = {}
        self._code: Definitions = {}

    def never_red(self, today: Sources) -> tuple[str, ...]:
        self._read(today)
        return tuple(
            name
            for name, seen in self._tests.items()
            if not (name in self._have_failed or self._is_given(name))
            if not is_deleted(name, seen, self._code, today)
            if not (seen.code and seen.code.text in self._hidden_failures)
        )

    def see(self, run: Run) -> News:
        functions_before, files = set(self._code), changed_files(self._files, run.files)
        self._read(run.files)
        results = self._results(run)
        self._split_into_cases(results)
        hidden = self._forget_the_hidden(run, results)
        tests = Comparison(run, results, self._code, dict(self._tests), files)
        self._remember(tests)
        unrun = self._code.keys() - functions_before - {*map(function_of, self._tests)}
        may_have_grown = tests.has_more_checks and not tests.grown
        return News(
            new=tuple(filterfalse(self._is_given, tests.new)),
            at_once=tuple(filterfalse(self._is_given, tests.at_once)),
            failing=tuple(tests.failing),
            broken=tuple(tests.broken),
            mended=tuple(tests.mended),
            bent=tuple(tests.bent),
            dropped=(*hidden, *tests.dropped),
            red=self._red_now(run),
            is_whole=self._is_whole(run, results, edited=tests.new + tests.changed),
            is_doubtful=tests.is_rewritten or may_have_grown or bool(functions_before and unrun),
        )

    def _read(self, files: Sources) -> None:
        """Find the test functions, and give a renamed or moved test its new name."""
        code = self._recogniser.read(files)
        new_names = renames(self._code, code)
        before, self._files, self._code = self._code, files, code

        def renamed(name: str) -> str:
            old = function_of(name)
            new, case = new_names.get(old, old), name.removeprefix(old)
            if case and old in before and new in code and before[old] is not code[new]:
                case = renumbered(case, before[old], code[new])
            return new + case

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

    def _remember(self, tests: Comparison) -> None:
        heirs = [name for name, old in tests.split_off.items() if old in self._have_failed]
        if tests.is_rewritten and self._have_failed.intersection(tests.gone):
            heirs += tests.new
        self._have_failed.update(heirs)
        for name in tests.gone:
            self._forget(tests.run, name)
        for name, outcome in tests.results.items():
            red = self._red_test(name, tests)
            self._tests[name] = LastSeen(outcome, self._code_of(name), red)
            if outcome == "failed":
                self._have_failed.add(name)

    def _red_test(self, name: str, tests: Comparison) -> RedTest | None:
        """This run may begin it, go on with it, or end it."""
        outcome, number = tests.results[name], tests.run.number
        red = tests.before[name].red if name in tests.before else None
        if red and red.is_open:
            if outcome not in RED:
                red.end, red.has_passed = number, outcome == "passed"
        elif outcome in RED:
            is_added = name in tests.new + tests.grown
            red = RedTest(name, number, is_added, name not in tests.failing, self._is_given(name))
        return None if outcome == "passed" else red

    def _forget(self, run: Run, name: str) -> None:
        if (red := self._tests.pop(name).red) and red.is_open:
            red.end = run.number

    def _red_now(self, run: Run) -> frozenset[RedTest]:
        """A file that plain pytest leaves out, such as acceptance.py, counts only if it is run."""
        files = set(map(file_of, run.tests or {}))
        return frozenset(
            seen.red
            for name, seen in self._tests.items()
            if seen.red and seen.red.is_open
            if (file_of(name) in files or (files and self._is_usual(name)))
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

    def _code_of(self, name: str) -> Code | None:
        return self._code.get(function_of(name))
