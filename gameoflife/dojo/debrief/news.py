"""What happened to the tests at each run. A test is its pytest id, or its code under a new name."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse
from typing import Literal, NamedTuple

from gameoflife.dojo.debrief.definitions import (
    Code,
    Definitions,
    Reader,
    file_of,
    function_of,
    renames,
)
from gameoflife.dojo.debrief.record import Run, Sources, changed_files

_NUMBERED = re.compile(r"\[.*[A-Za-z_]\d")  # Such as [grid0]. An edit may renumber the cases.


@dataclass(eq=False)
class RedTest:
    """One test, from the run at which it begins to fail until it no longer does."""

    name: str
    first: int  # the number of that run
    cause: Literal["the test", "the code", "unclear"]  # which of the two had changed
    is_given: bool
    end: int | None = None
    ending: Literal["mended", "changed", "went", "unclear"] | None = None

    @property
    def age(self) -> tuple[int, bool]:
        """Tests that are added together have the same. Ours was there before the pair's own."""
        return self.first, not self.is_given


@dataclass(frozen=True)
class News:
    """What one run showed. A test that is skipped is not there."""

    came: Sequence[str]
    at_once: Sequence[str]  # They came and passed, and none can be an old test in new words.
    began: Sequence[RedTest]
    ended: Sequence[RedTest]
    red: Sequence[RedTest]  # all that fail now, even if this run left them out
    is_whole: bool  # No test was left out.
    code_changed: bool  # A file changed that is not for tests.
    tests_changed: bool  # A test or a helper came, went or changed.
    may_test_otherwise: bool  # A test came or went, or the tests grew.


class _Seen(NamedTuple):
    """A test when it last ran."""

    run: Run
    source: Definitions
    code: Code | None  # An inherited or generated test has none of its own.
    red: RedTest | None


class Tracker:
    """Show it the runs in their order."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._files: Sources = {}
        self._source = Definitions()
        self._tests: dict[str, _Seen] = {}
        self._may_have_failed: dict[str, bool] = {}  # for each test that was ever there

    def see(self, run: Run) -> News:
        files, source = self._files, self._source
        self._read(run.files)
        passed, failed = self._results(run, source)
        ran = passed + failed
        self._split_into_cases(ran)
        went = [name for name in self._tests if self._is_gone(name, run, ran)]
        came = [name for name in ran if name not in self._tests or name in went]
        at_once = self._at_once(came, went, failed, source)
        ended = [self._end(name, run, went) for name in went + passed if self._red(name)]
        # With -x, a test may first run long after it was written.
        written = came if self._source != source or not self._code_differs(files) else []
        began = [self._begin(name, run, files, written) for name in failed if not self._red(name)]
        self._remember(run, ran, went, began)

        is_unread = any(self._is_unread(name, files) for name in passed)
        code_changed, gained = self._code_differs(files), self._source.contents - source.contents
        # When the code is refactored, its tests may have to give it other values.
        has_more = "assertion" in gained if code_changed else bool(gained)
        has_more |= len(self._source.tests) > len(source.tests)
        return News(
            came=[name for name in came if not self._is_given(name)],
            at_once=at_once,
            began=began,
            ended=ended,
            red=[red for red in map(self._red, self._tests) if red and self._is_due(red.name, run)],
            is_whole=self._is_whole(run),
            code_changed=code_changed,
            tests_changed=self._source != source,
            may_test_otherwise=bool(came or went) or has_more or is_unread,
        )

    def never_red(self, today: Sources) -> list[str]:
        self._read(today)
        failed = [name for name, may_have in self._may_have_failed.items() if may_have]
        there = {*self._source.tests, *filterfalse(self._is_deleted, self._tests)}
        never_failed = _none_of(failed, self._may_have_failed)
        return [name for name in never_failed if name in there and not self._is_given(name)]

    def _read(self, files: Sources) -> None:
        """Find the tests' code, and give a renamed or moved test its new name."""
        source = self._reader.read(files)
        new_names = renames(self._source, source)
        self._files, self._source = files, source

        def renamed(name: str) -> str:
            function = function_of(name)
            return new_names.get(function, function) + name.removeprefix(function)

        self._tests = {renamed(name): seen for name, seen in self._tests.items()}
        self._may_have_failed = {renamed(name): it for name, it in self._may_have_failed.items()}
        for name, seen in self._tests.items():
            if seen.red:
                seen.red.name = name

    def _results(self, run: Run, before: Definitions) -> tuple[list[str], list[str]]:
        """Those that passed, and those that failed. Our acceptance tests are not among them."""
        outcomes = {
            name: outcome
            for name, outcome in (run.tests or {}).items()
            if "::" in name and (self._is_usual(name) or not self._is_given(name))
        }
        if run.unimported:  # A new or changed test fails, if its file cannot be imported.
            old = {*before.tests, *map(function_of, self._tests)}
            edited = [name for name in self._source.tests if name not in old]
            edited += filter(self._has_changed, self._tests)
            outcomes |= {name: "failed" for name in edited if file_of(name) in run.unimported}
        passed = [name for name in outcomes if outcomes[name] == "passed"]
        return passed, [name for name in outcomes if outcomes[name] == "failed"]

    def _split_into_cases(self, ran: list[str]) -> None:
        """A test that was known as one function may now run as several cases."""
        cases = [name for name in ran if name not in self._tests]
        wholes = {case: function_of(case) for case in cases if function_of(case) in self._tests}
        for case, whole in wholes.items():
            self._tests[case] = seen = self._tests[whole]
            self._may_have_failed[case] = self._may_have_failed[whole]
            if seen.red:  # The first case goes on as that red test, and each other as a copy.
                seen.red.name = case
                self._tests[whole] = seen._replace(red=replace(seen.red))
        for whole in set(wholes.values()):
            del self._tests[whole], self._may_have_failed[whole]

    def _at_once(
        self, came: list[str], went: list[str], failed: list[str], before: Definitions
    ) -> list[str]:
        """If a test went or lost something, a new one may have taken that over, with its past."""
        new = [name for name in came if name not in self._may_have_failed]
        givers = went + [name for name in self._tests if self._has_shrunk(name)]
        self._may_have_failed |= dict.fromkeys(new, any(map(self._may_have_failed.get, givers)))
        sure = [name for name in _none_of(failed, new) if name not in before.tests]
        own = [] if givers else [name for name in sure if not self._is_given(name)]
        return [f"a new case of {function_of(it)}" if _NUMBERED.search(it) else it for it in own]

    def _begin(self, name: str, run: Run, files_before: Sources, written: list[str]) -> RedTest:
        red = RedTest(name, run.number, "unclear", self._is_given(name))
        seen = self._tests.get(name)
        if name in written:
            red.cause = "the test"
        elif seen and not self._code_differs(seen.run.files):
            if self._has_changed(name) or function_of(name) in map(function_of, written):
                red.cause = "the test"
        elif seen and seen.run.files == files_before and not self._may_have_changed(name):
            red.cause = "the code"
        return red

    def _end(self, name: str, run: Run, went: list[str]) -> RedTest:
        seen = self._tests[name]
        assert seen.red
        seen.red.end, seen.red.ending = run.number, "unclear"
        if name in went:
            seen.red.ending = "went"
        elif self._has_changed(name):
            seen.red.ending = "changed"
        elif self._code_differs(seen.run.files) and not self._may_have_changed(name):
            seen.red.ending = "mended"
        return seen.red

    def _remember(self, run: Run, ran: list[str], went: list[str], began: list[RedTest]) -> None:
        reds = {red.name: red for red in began}
        for name in went:
            del self._tests[name]
        for name in ran:
            red = reds.get(name) or self._red(name)
            self._tests[name] = _Seen(run, self._source, self._code_of(name), red)
        for name in [*reds, *(name for name in run.tests or {} if "::" in name)]:
            code = self._code_of(name)
            if name in reds or (code and "xfail" in code.text):  # That counts as skipped.
                self._may_have_failed[name] = True
            self._may_have_failed.setdefault(name, False)

    def _is_gone(self, name: str, run: Run, ran: list[str]) -> bool:
        """One that did not run may only have been left out."""
        if name in ran:  # A second test of the same name may hide it.
            return self._has_changed(name) and self._tests[name].code in self._source.helpers
        outcomes, file, function = run.tests or {}, file_of(name), function_of(name)
        if self._is_deleted(name) or "skipped" in map(outcomes.get, [name, function, file]):
            return True
        if not run.is_partial:
            return file in map(file_of, outcomes) and not run.unimported
        has_other_cases = run.light == "green" and function in map(function_of, outcomes)
        return has_other_cases and self._may_have_changed(name)

    def _is_deleted(self, name: str) -> bool:
        seen, file = self._tests[name], file_of(name)
        has_lost_its_file = file in seen.run.files and file not in self._files
        return has_lost_its_file or bool(seen.code and not self._code_of(name))

    def _is_whole(self, run: Run) -> bool:
        """An editor may choose the tests by naming them all."""
        if run.tests is None:
            return True  # A command is all that we know.
        left_out = self._tests.keys() - run.tests.keys()
        if run.is_partial:
            left_out |= self._source.tests.keys() - set(map(function_of, run.tests))
        return not run.unimported and not any(self._is_due(name, run) for name in left_out)

    def _is_due(self, name: str, run: Run) -> bool:
        """A file that plain pytest leaves out, such as scratch.py, counts only if it is run."""
        files = map(file_of, run.tests or {})
        return bool(run.tests) and (self._is_usual(name) or file_of(name) in files)

    def _is_usual(self, name: str) -> bool:
        return self._reader.naming.takes_file(file_of(name))

    def _has_changed(self, name: str) -> bool:
        before, now = self._tests[name].code, self._code_of(name)
        return bool(before and now and before.text != now.text)

    def _has_shrunk(self, name: str) -> bool:
        before, now = self._tests[name].code, self._code_of(name)
        return bool(before and now and len(now.contents) < len(before.contents))

    def _may_have_changed(self, name: str) -> bool:
        seen = self._tests[name]
        has_same_helpers = seen.source.helpers <= self._source.helpers
        is_unread = self._is_unread(name, seen.run.files)
        return self._has_changed(name) or is_unread or not has_same_helpers

    def _is_unread(self, name: str, files: Sources) -> bool:
        """We have no code for it, as for a doctest, and its file may have changed since then."""
        text = self._files.get(file_of(name))
        return not self._code_of(name) and (text is None or text != files.get(file_of(name)))

    def _code_differs(self, files: Sources) -> bool:
        return not all(map(self._reader.is_for_tests, changed_files(files, self._files)))

    def _red(self, name: str) -> RedTest | None:
        red = self._tests[name].red if name in self._tests else None
        return red if red and not red.end else None

    def _is_given(self, name: str) -> bool:
        code = self._code_of(name)
        return bool(code and code.is_given)

    def _code_of(self, name: str) -> Code | None:
        return self._source.tests.get(function_of(name))


def _none_of(failed: list[str], tests: Iterable[str]) -> list[str]:
    """If one numbered case has failed, it may be any of them."""
    tables = {function_of(name) for name in failed if _NUMBERED.search(name)}
    return [name for name in tests if name not in failed and function_of(name) not in tables]
