"""A pair may leave one test red, as their outer goal, and go through small cycles under it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from gameoflife.dojo.debrief.record import Run


@dataclass(eq=False)
class RedTest:
    """One test, from the run at which it turns red until it passes or is dropped."""

    name: str
    first: int  # the number of that run
    is_added: bool  # It is new, or has a new check.
    has_broken: bool  # It had passed with the same code.
    is_given: bool
    end: float = inf  # the run at which it passed, or was dropped
    has_passed: bool = False

    @property
    def is_open(self) -> bool:
        return self.end == inf

    def outlasts(self, other: "RedTest") -> bool:
        """It was red before the other was added, and still after that had passed."""
        is_earlier = self.first < other.first or (self.is_given and self.first == other.first)
        is_a_cycle = other.is_added and other.has_passed and not other.is_given
        return is_earlier and is_a_cycle and other.end < self.end


class LeftRed(NamedTuple):
    """A test that went on failing while another was added, failed and passed."""

    test: RedTest
    start: int  # From this run on, its red is not counted.
    first_cycle: float  # the run at which the first test under it passed


def left_red(tests: Collection[RedTest], runs: Sequence[Run]) -> list[LeftRed]:
    found = []
    for test in sorted(tests, key=lambda test: (test.first, test.name)):
        if inner := [other for other in tests if test.outlasts(other)]:
            added = min(other.first for other in inner)
            # If they changed their code before that, they were trying to make this very test pass.
            alone = runs[test.first - 1 : added - 1]
            was_tried = any(run.files != alone[0].files for run in alone)
            start = added if was_tried else test.first
            found.append(LeftRed(test, start, min(other.end for other in inner)))
    return found
