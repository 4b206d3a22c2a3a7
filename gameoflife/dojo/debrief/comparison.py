"""Compares the tests of one run with the same tests when they last ran."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gameoflife.dojo.debrief.code import Code
from gameoflife.dojo.debrief.definitions import Definitions, file_of, function_of
from gameoflife.dojo.debrief.left_red import RedTest
from gameoflife.dojo.debrief.record import Run, Sources

RED = ("failed", "blocked")  # An old test is blocked when its file cannot be imported.


class LastSeen(NamedTuple):
    """A test when it last ran."""

    outcome: str
    code: Code | None  # An inherited or generated test has none of its own.
    red: RedTest | None  # until it passes


@dataclass(frozen=True)
class Comparison:
    """Each list holds names of tests."""

    run: Run
    results: Mapping[str, str]  # the outcome of each test
    code: Definitions
    before: Mapping[str, LastSeen]
    changed_files: Sequence[str]

    @cached_property
    def new(self) -> list[str]:
        return [name for name in self._having("passed", *RED) if name not in self.before]

    @cached_property
    def changed(self) -> list[str]:
        return [
            name
            for name in self.results
            if (seen := self.before.get(name))
            if seen.outcome == "skipped" or _text(seen.code) != _text(self._code_of(name))
        ]

    @cached_property
    def gone(self) -> list[str]:
        """A test that did not run is gone only if the source or a whole run shows that."""
        files = set(map(file_of, self.results)) - set(self.run.failures)
        whole_files = set() if self.run.is_partial else files
        new_tables = {function_of(name) for name in self.changed if name in (self.run.tests or {})}
        return [
            name
            for name, seen in self.before.items()
            if name not in self.results
            if file_of(name) in whole_files
            or function_of(name) in new_tables
            or is_deleted(name, seen, self.code, self.run.files)
        ]

    @property
    def is_rewritten(self) -> bool:
        """The new tests may be the ones that have gone, with other names and other code."""
        return 0 < len(self.new) <= len(self.gone) or bool(self.new and self._lost)

    @cached_property
    def failing(self) -> list[str]:
        return [name for name in self._having(*RED) if name in self.new or name in self.changed]

    @property
    def broken(self) -> list[str]:
        """A test in a file that is not recorded may have changed, so it is not among them."""
        red = [name for name in self._having(*RED) if name not in self.failing]
        return [
            name for name in red if self._was(name, "passed") and file_of(name) in self.run.files
        ]

    @property
    def mended(self) -> list[str]:
        # Pytest numbers some cases. After an edit, a number may belong to another case.
        is_renumbered = {*map(function_of, self.gone)} & {*map(function_of, self.changed)}
        if is_renumbered or self._lost:
            return []
        return [name for name in self._no_longer_red if name not in self._cut]

    @property
    def bent(self) -> list[str]:
        """It was made to fit the code, or it had a mistake of its own."""
        return [name for name in self._passes_by_an_edit if name not in self._cut]

    @property
    def dropped(self) -> list[str]:
        skipped = [name for name in self._having("skipped") if self._was(name, "failed")]
        return skipped + self._cut + ([] if self.is_rewritten else self._lost)

    @property
    def has_more_checks(self) -> bool:
        """Among the old tests. A check that moves from one to another is not new."""
        gained = sum(self._gained(name).total() for name in self.changed)
        return gained > sum(self._given_up(name).total() for name in self.changed + self.gone)

    @cached_property
    def grown(self) -> list[str]:
        """They kept their checks, and gained one."""
        changed = self.changed if self.has_more_checks else []
        return [name for name in changed if self._gained(name) and not self._given_up(name)]

    @cached_property
    def split_off(self) -> dict[str, str]:
        """Each new test that only took checks from an old one, with the name of that."""
        return {
            name: old
            for name in self.new
            for old in self.changed + self.gone
            if Counter() < _checks(self._code_of(name)) <= self._given_up(old)
        }

    @property
    def at_once(self) -> list[str]:
        added = [name for name in self.new + self.grown if name not in self.split_off]
        never_red = set(self._having("passed")) - set(self._no_longer_red)
        return [] if self.is_rewritten else [name for name in added if name in never_red]

    @property
    def _lost(self) -> list[str]:
        return [name for name in self.gone if self._was(name, "failed")]

    @cached_property
    def _no_longer_red(self) -> list[str]:
        passed = self._having("passed")
        return [name for name in passed if name in self.before and self.before[name].red]

    @cached_property
    def _passes_by_an_edit(self) -> list[str]:
        """It failed. Then it was changed, and no other file was."""
        edited = [name for name in self.changed if self.changed_files == [file_of(name)]]
        return [
            name for name in edited if name in self._no_longer_red and self._was(name, "failed")
        ]

    @cached_property
    def _cut(self) -> list[str]:
        """That edit only removed a check."""
        edited = self._passes_by_an_edit
        return [name for name in edited if self._given_up(name) and not self._gained(name)]

    def _having(self, *outcomes: str) -> list[str]:
        return [name for name, outcome in self.results.items() if outcome in outcomes]

    def _was(self, name: str, outcome: str) -> bool:
        return name in self.before and self.before[name].outcome == outcome

    def _gained(self, name: str) -> Counter[str]:
        return _checks(self._code_of(name)) - _checks(self.before[name].code)

    def _given_up(self, name: str) -> Counter[str]:
        return _checks(self.before[name].code) - _checks(self._code_of(name))

    def _code_of(self, name: str) -> Code | None:
        return self.code.get(function_of(name))


def is_deleted(name: str, seen: LastSeen, code: Definitions, files: Sources) -> bool:
    has_lost_its_code = bool(seen.code) and function_of(name) not in code
    return has_lost_its_code or file_of(name) not in files


def _text(code: Code | None) -> str | None:
    return code.text if code else None


def _checks(code: Code | None) -> Counter[str]:
    return code.checks if code else Counter()
