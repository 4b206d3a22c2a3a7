"""A solution's answers beside the right ones."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gameoflife import Position
from gameoflife.dojo.checker.solution import Failure, Solution
from gameoflife.dojo.checker.yardstick import Grid, Yardstick, next_grid


class Trial(NamedTuple):
    start: Grid
    generations: int
    given: Grid  # what the last step starts from: `start`, unless it is the second
    expected: Grid
    got: Grid  # empty after a failure
    failure: Failure | None

    @property
    def is_wrong(self) -> bool:
        return self.got != self.expected

    @property
    def places(self) -> list[Position]:
        """Those that it answered for."""
        return [Position(y, x) for y, row in enumerate(self.got) for x in range(len(row))]

    @property
    def wrong_places(self) -> list[Position]:
        return [Position(y, x) for y, x in self.places if self.got[y][x] != self.expected[y][x]]

    def depth(self, place: Position) -> int:
        """How many cells lie between a place and the nearest edge."""
        return min(*place, len(self.given) - 1 - place.row, len(self.given[0]) - 1 - place.column)


class TooCostlyError(Exception):
    """The check stops at once: another try would only mean another long wait."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial


class Trials:
    """Runs each grid once, however often it is asked about."""

    def __init__(
        self, solution: Solution, yardstick: Yardstick, progress: Callable[[int], None]
    ) -> None:
        self.yardstick, self.generations, self.count = yardstick, 1, 0
        self._solution, self._progress = solution, progress
        self._known: dict[tuple[Grid, int], Trial] = {}

    def of(self, grid: Grid) -> Trial:
        key = grid, self.generations
        if key not in self._known:
            self._known[key] = self._run(grid)
        return self._known[key]

    def afresh(self, grid: Grid) -> Trial:
        """As its author would run it: in a process that has seen no other grid."""
        self._solution.stop()
        return self._run(grid)

    def first_wrong(self, grids: Iterable[Grid]) -> Trial | None:
        return next((trial for trial in map(self.of, grids) if trial.is_wrong), None)

    def wrong_so_far(self) -> list[Trial]:
        return [trial for trial in self._known.values() if trial.is_wrong]

    def _run(self, grid: Grid) -> Trial:
        self.count += 1
        self._progress(self.count)
        answer = self._solution.run(grid, self.generations)
        got, failure = ((), answer) if isinstance(answer, Failure) else (answer, None)
        given = grid if self.generations == 1 else next_grid(grid, self.yardstick)
        trial = Trial(grid, self.generations, given, next_grid(given, self.yardstick), got, failure)
        if failure and failure.is_costly:
            raise TooCostlyError(trial)
        return trial
