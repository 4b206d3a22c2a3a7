"""The name of a move. A run gets one only if its facts leave no other reading."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from gameoflife.dojo.check.task import Task
from gameoflife.dojo.debrief.news import News, RedTest
from gameoflife.dojo.debrief.record import Run, changed_files
from gameoflife.dojo.debrief.rightness import Judgement
from gameoflife.dojo.kata.part import Part

# The first rule that fits gives the name. docs/debrief.md has the same table.
RULES: dict[str, Callable[["RecordedMove"], object]] = {
    "no change": lambda it: it.has_the_same_files,
    "dropped a test": lambda it: it.ended("went") and not it.news.came,
    "broke a test": lambda it: it.began("the code") or it.breaks_an_import,
    "failing test": lambda it: it.only_edited_tests_begin_to_fail and not it.ended("went"),
    "made it pass": lambda it: it.only_the_code_mends and (it.looks_green or it.left_red),
    "still red": lambda it: it.was_red and it.is_red and it.run.light == "red",
    "passed at once": lambda it: not it.was_red and it.looks_green and it.news.at_once,
    "untested change": lambda it: it.stays_green and it.moved_parts and not it.news.tests_changed,
    "refactoring": lambda it: it.stays_green and it.has_the_same_verdicts and it.edits_a_line,
    "unclear": lambda it: True,
}
_WITHOUT_NAMES = ["no change", "still red", "unclear"]  # A command does not say which tests ran.


@dataclass(frozen=True, eq=False)
class RecordedMove:
    """One run, beside the one before it."""

    run: Run
    news: News
    parts: Mapping[Task, Judgement]  # none, if there is no solution to check
    before: "RecordedMove | None"

    @cached_property
    def name(self) -> str:
        has_names = self.run.tests is not None and (self.before or self).run.tests is not None
        return next(name for name in (RULES if has_names else _WITHOUT_NAMES) if RULES[name](self))

    def began(self, cause: str) -> list[RedTest]:
        return [red for red in self.news.began if red.cause == cause]

    def ended(self, ending: str) -> list[RedTest]:
        return [red for red in self.news.ended if red.ending == ending]

    @property
    def is_red(self) -> bool:
        """A test fails, even if this run left it out."""
        has_failed = self.run.tests is None and self.run.light == "red"
        return bool(self.news.red or self.run.unimported or has_failed)

    @property
    def was_red(self) -> bool:
        return bool(self.before and self.before.is_red)

    @property
    def looks_green(self) -> bool:
        return self.run.light == "green" and not self.is_red

    @property
    def is_green(self) -> bool:
        return self.looks_green and self.news.is_whole

    @property
    def stays_green(self) -> bool:
        """With the same tests, as far as we can tell."""
        was_green = bool(self.before and self.before.is_green)
        return was_green and self.is_green and not self.news.may_test_otherwise

    @property
    def has_the_same_files(self) -> bool:
        return bool(self.before and self.run.files and self.run.files == self.before.run.files)

    @property
    def changes_only_the_code(self) -> bool:
        return self.news.code_changed and not self.news.tests_changed

    @property
    def breaks_an_import(self) -> bool:
        was_green = bool(self.before and self.before.looks_green)
        return was_green and bool(self.run.unimported) and self.changes_only_the_code

    @property
    def only_edited_tests_begin_to_fail(self) -> bool:
        return {red.cause for red in self.news.began} == {"the test"}

    @property
    def only_the_code_mends(self) -> bool:
        if not self.before or self.before.run.light == "green":
            return False
        if not self.news.ended:
            return bool(self.before.run.unimported) and self.changes_only_the_code
        return {red.ending for red in self.news.ended} == {"mended"}

    @property
    def left_red(self) -> list[RedTest]:
        """The tests that go on failing, if this run mends a test that was added after them all."""
        added = [red for red in self.ended("mended") if red.cause == "the test"]
        is_inner = any(all(old.age < red.age for old in self.news.red) for red in added)
        return list(self.news.red) if is_inner and not self.run.unimported else []

    @property
    def right_parts(self) -> list[int]:
        return [task.number for task, judgement in self.parts.items() if judgement.word == "right"]

    @property
    def moved_parts(self) -> dict[Task, str]:
        """Each that came, or that "became right" or "became wrong"."""
        moved = {}
        for task, now in self.parts.items():
            before = (self.before or self).parts[task]
            if {before.word, now.word} == {"right", "wrong"}:
                moved[task] = f"became {now.word}"
            elif isinstance(task, Part) and before.word == "missing" != now.word:
                moved[task] = "came"
        return moved

    @property
    def has_the_same_verdicts(self) -> bool:
        pairs = zip((self.before or self).parts.values(), self.parts.values(), strict=True)
        return all(a.word == b.word != "unknown" and a.answers == b.answers for a, b in pairs)

    @property
    def edits_a_line(self) -> bool:
        """Lines that are only added may be a feature. So may a change to code that nothing uses."""
        old, new = (self.before or self).run.files, self.run.files
        theirs = "\n".join(text or "" for name, text in old.items() if name != "conftest.py")
        for name in changed_files(old, new):
            pieces = re.split(r"(?m)^(?=\w)", old.get(name) or "")
            used = "".join(piece for piece in pieces if not _is_unused(piece, theirs))
            if Counter(used.splitlines()) - Counter((new.get(name) or "").splitlines()):
                return True
        return False


def _is_unused(code: str, everything: str) -> bool:
    function = re.match(r"def (?!test)(\w+)", code)
    return bool(function and everything.count(function[1]) == 1)
