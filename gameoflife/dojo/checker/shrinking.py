"""Making a counter-example small. It takes the first gain it finds, so it may miss the smallest."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from gameoflife import Position, World
from gameoflife.dojo.checker.reference import Reference
from gameoflife.dojo.checker.trials import Trial, Trials
from gameoflife.formats import to_rows

_MOST_RUNS = 40
_LEAST_SIDE = 3  # On a smaller grid, many different mistakes give the same answer.


def counter_example(trials: Trials, first: Trial, interior_is_wrong: bool) -> Trial:
    def clarity(trial: Trial) -> tuple[bool, bool, bool]:
        """A fault of the interior is best shown there, and wrong cells say more than a crash."""
        is_wrong = trial.is_wrong and trial.generation == first.generation
        shows_interior = interior_is_wrong and any(trial.depth(p) > 0 for p in trial.wrong_places)
        return is_wrong, shows_interior, not trial.failure

    def promise(trial: Trial) -> tuple[object, ...]:
        rows, columns = trial.frame.rows, trial.frame.columns
        return clarity(trial), min(rows, columns) >= _LEAST_SIDE, -rows * columns

    best, runs = max(trials.so_far, key=promise), 0
    while True:
        for world in islice(_simpler(best, trials.reference), _MOST_RUNS - runs):
            runs += 1
            attempt = trials.of(world, first.generation)
            if clarity(attempt) >= clarity(best):
                best = attempt
                break
        else:
            return best


def _simpler(trial: Trial, reference: Reference) -> Iterator[World]:
    """Smaller grids, then only the cells near a wrong one, and then one live cell fewer."""
    start = trial.start
    deepest = sorted(trial.wrong_places, key=trial.depth, reverse=True)[:2]
    if start.boundary.finite:
        rows = to_rows(start)
        for down, across in _cuts(len(rows), len(rows[0]), deepest):
            part = [row[across] for row in rows[down]]
            size = len(part), len(part[0])
            is_smaller = part != rows and min(size) >= min(_LEAST_SIDE, len(rows), len(rows[0]))
            if is_smaller and reference.allows(*size):
                yield reference.world(part)

    for y, x in deepest:
        for reach in 1, 2, 4:
            near = {(j, i) for j, i in start.live if max(abs(j - y), abs(i - x)) <= reach}
            if near != start.live:
                yield World(near, start.boundary, start.rule)
    for place in sorted(start.live):
        yield World(start.live - {place}, start.boundary, start.rule)


def _cuts(rows: int, columns: int, places: Sequence[Position]) -> Iterator[tuple[slice, slice]]:
    """The rows and columns to keep, the boldest cut first."""
    for y, x in places:
        for reach in 1, 2:
            yield slice(max(y - reach, 0), y + reach + 1), slice(max(x - reach, 0), x + reach + 1)
    for down in _ends(rows):
        yield down, slice(None)
    for across in _ends(columns):
        yield slice(None), across
    yield from product(_ends(rows), _ends(columns))


def _ends(length: int) -> list[slice]:
    """Either end of an axis: half of it, or all but one."""
    lengths = [kept for kept in sorted({length // 2, length - 1}) if kept >= _LEAST_SIDE]
    return [end for kept in lengths for end in (slice(kept), slice(length - kept, None))]
