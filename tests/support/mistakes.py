"""A plain solution of the kata in which each part can be swapped for a real mistake."""

from collections import Counter

from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.solutions.forms import LISTS, PAIRS
from gameoflife.dojo.check.solutions.outcomes import Answer
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.check.task import Calling
from gameoflife.dojo.outside.task import FreeTask
from gameoflife.dojo.process.failures import Crash, Failure
from gameoflife.formats import to_rows

AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def guarded(grid, y, x):
    return grid[y][x] if 0 <= y < len(grid) and 0 <= x < len(grid[0]) else 0


def unguarded(grid, y, x):
    return grid[y][x]


def catching_index_error(grid, y, x):
    try:
        return grid[y][x]
    except IndexError:
        return 0


def guarded_from_one(grid, y, x):
    return grid[y][x] if 0 < y < len(grid) and 0 < x < len(grid[0]) else 0


def guarded_short_of_the_right(grid, y, x):
    return grid[y][x] if 0 <= y < len(grid) and 0 <= x < len(grid[0]) - 1 else 0


def guarded_as_a_square(grid, y, x):
    return grid[y][x] if 0 <= y < len(grid) and 0 <= x < len(grid) else 0


def guarded_by_the_shorter_side(grid, y, x):
    side = min(len(grid), len(grid[0]))
    return grid[y][x] if 0 <= y < side and 0 <= x < side else 0


def wrapping(grid, y, x):
    return grid[y % len(grid)][x % len(grid[0])]


def flat(grid, y, x):
    width = len(grid[0])
    index = y * width + x
    return grid[index // width][index % width] if 0 <= index < len(grid) * width else 0


def conway(alive, count):
    return count == 3 or (alive and count == 2)


def solution(
    look=guarded, offsets=AROUND, rule=conway, in_place=False, margin=0, blank=False, before=None
):
    def step(grid):
        if before:
            before(grid)
        new = grid if in_place else [[0 if blank else cell for cell in row] for row in grid]
        for y in range(margin, len(grid) - margin):
            for x in range(margin, len(grid[0]) - margin):
                count = sum([look(grid, y + down, x + across) for down, across in offsets])
                new[y][x] = int(rule(grid[y][x], count))
        return new

    return step


def slicing_from_minus_one(grid):
    """Lists slice as NumPy does: from -1 to 2 is empty."""
    return [
        [
            int(conway(cell, sum(sum(line[x - 1 : x + 2]) for line in grid[y - 1 : y + 2]) - cell))
            for x, cell in enumerate(row)
        ]
        for y, row in enumerate(grid)
    ]


def sharing_one_row(grid):
    new = [[0] * len(grid[0])] * len(grid)
    for y, row in enumerate(solution()(grid)):
        new[y][:] = row
    return new


def returning_after_one_row(grid):
    return solution()(grid)[:1] + [[0] * len(row) for row in grid[1:]]


def stopping_at_the_last_live_cell(grid):
    bottom, right = (max(axis, default=0) for axis in _live_axes(grid))
    return _only(solution()(grid), range(bottom), range(right))


def never_growing(grid):
    spans = [range(min(axis, default=0), max(axis, default=0) + 1) for axis in _live_axes(grid)]
    return _only(solution()(grid), *spans)


def _live_axes(grid):
    live = [(y, x) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell]
    return [y for y, _ in live], [x for _, x in live]


def _only(grid, rows, columns):
    return [
        [int(cell and y in rows and x in columns) for x, cell in enumerate(row)]
        for y, row in enumerate(grid)
    ]


def on_the_plane(rule=conway, keep=lambda cell, live: True):
    def step(live):
        near = Counter((y + down, x + across) for y, x in live for down, across in AROUND)
        return {it for it in {*near, *live} if rule(it in live, near[it]) and keep(it, live)}

    return step


class InProcess(Solution):
    """Spares the tests of the diagnosis a process each. It notes every answer that it gives."""

    name = "mine"

    def __init__(self, make_step, on_plane=False):
        self.form = PAIRS[0] if on_plane else LISTS
        self.make_step, self.step, self.runs, self.answers = make_step, make_step(), 0, []

    def play(self, world, form):
        self.runs += 1
        cells = to_rows(world) if form.asks is LISTS.asks else set(world.live)
        while True:
            given = [list(row) for row in cells]
            try:
                cells = self.step(cells)
                plain = [list(row) for row in cells]
                got = form.read(plain, world)
            except (IndexError, ValueError) as error:
                yield Crash(type(error).__name__)
                return
            self.answers.append((given, plain))
            yield got if isinstance(got, Failure) else Answer(got)

    def restart(self):
        self.step = self.make_step()


class InItsOwnForm(FreeTask):
    def calling(self, solution):
        return Calling(Examiner(solution, solution.form, self.options.question(solution.form.asks)))


def check(in_process, options):
    return InItsOwnForm(in_process.name, options).judge(in_process, explains=True)
