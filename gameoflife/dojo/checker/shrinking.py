"""Making a counter-example small. It is greedy, so the result need not be the smallest."""

from collections.abc import Iterator
from itertools import product

from gameoflife.dojo.checker.trials import Trial, Trials
from gameoflife.dojo.checker.yardstick import Grid, as_grid

_MOST_RUNS = 40
_LEAST_SIDE = 3  # On less, many different mistakes give the same answer.


def counter_example(trials: Trials, interior_is_wrong: bool) -> Trial:
    def clarity(trial: Trial) -> tuple[bool, bool, bool]:
        """A fault of the interior is best shown there, and wrong cells say more than a crash."""
        shows_interior = interior_is_wrong and any(map(trial.depth, trial.wrong_places))
        return trial.is_wrong, shows_interior, not trial.failure

    def promise(trial: Trial) -> tuple[object, ...]:
        rows, columns = len(trial.start), len(trial.start[0])
        return clarity(trial), min(rows, columns) >= _LEAST_SIDE, -rows * columns

    best, last_run = max(trials.wrong_so_far(), key=promise), trials.count + _MOST_RUNS
    while True:
        attempts = (trials.of(grid) for grid in _simpler(best) if trials.count < last_run)
        better = next((trial for trial in attempts if clarity(trial) >= clarity(best)), None)
        if not better:
            return best
        best = better


def _simpler(trial: Trial) -> Iterator[Grid]:
    """Smaller grids, the boldest first, and then the same grid with a live cell fewer."""
    grid = trial.start
    rows, columns = len(grid), len(grid[0])
    for y, x in sorted(trial.wrong_places, key=trial.depth, reverse=True)[:2]:
        for reach in 1, 2:
            band = grid[max(y - reach, 0) : y + reach + 1]
            patch = as_grid(row[max(x - reach, 0) : x + reach + 1] for row in band)
            if patch != grid and min(len(patch), len(patch[0])) >= _LEAST_SIDE:
                yield patch
    for part in _parts(rows):
        yield grid[part]
    for part in _parts(columns):
        yield as_grid(row[part] for row in grid)
    for y, x in product(range(rows), range(columns)):
        if grid[y][x]:
            yield (*grid[:y], (*grid[y][:x], 0, *grid[y][x + 1 :]), *grid[y + 1 :])


def _parts(length: int) -> Iterator[slice]:
    """Either end of an axis: half of it, or all but one."""
    for kept in sorted({length // 2, length - 1}):
        if kept >= _LEAST_SIDE:
            yield from (slice(kept), slice(length - kept, None))
