"""Right solutions in every form, slips to plant in them, and the truth about each.

The truth comes from calling the code directly, beside the oracle. The checker has no part in it.
"""

import ast
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from gameoflife.dojo.check.check import check
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.report import as_data
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.mutation.changes import changes_in

from support.oracle import next_rows
from support.solutions import LOOPS, PAIRS

CELLS = """
def step(grid):
    grid = {take}
    new = [list(row) for row in grid]
    for y in range(len(grid)):
        for x in range(len(grid[0])):
            around = [row[max(x - 1, 0) : x + 2] for row in grid[max(y - 1, 0) : y + 2]]
            count = sum(cell == {alive} for row in around for cell in row)
            is_alive = grid[y][x] == {alive}
            new[y][x] = {alive} if count == 3 or (is_alive and count == 4) else {dead}
    return {give}
"""
ARRAY = """
import numpy

def step(grid):
    rows, columns = grid.shape
    padded = numpy.pad(grid, 1)
    count = sum(padded[y : y + rows, x : x + columns] for y in range(3) for x in range(3)) - grid
    return ((count == 3) | ((grid == 1) & (count == 2))).astype(int)
"""
LIST_OF_PAIRS = """
def step(cells):
    def count(y, x):
        return sum((y + j, x + i) in known for j in (-1, 0, 1) for i in (-1, 0, 1) if j or i)
    known = set(cells[:])
    near = {(y + j, x + i) for y, x in cells for j in (-1, 0, 1) for i in (-1, 0, 1)}
    return [cell for cell in near if count(*cell) == 3 or (count(*cell) == 2 and cell in known)]
"""
RULE = """
def step(alive, count):
    if alive:
        return count in (2, 3)
    return count == 3
"""
JOINED = '["".join(row) for row in new]'


class Style(NamedTuple):
    source: str
    steps: Callable  # calls the function, given rows of 0 and 1, and gives such rows back
    other_steps: Callable | None = None  # A slip can leave a right solution of another form.


def on_cells(dead, alive, pack=lambda rows: rows, unpack=lambda grid: grid):
    def steps(step, rows):
        grid = pack([[alive if cell else dead for cell in row] for row in rows])
        result = step(grid)
        result = unpack(grid if result is None else result)
        return [[{dead: 0, alive: 1}[cell] for cell in row] for row in result]

    return steps


def on_pairs(container):
    def steps(step, rows):
        """The rows have a dead rim. They lie across the origin."""
        live = [(y - 4, x - 4) for y, row in enumerate(rows) for x, it in enumerate(row) if it]
        after = list(step(container(live)))
        got = [[0] * len(row) for row in rows]
        for y, x in after:
            assert min(y, x) >= -4
            got[y + 4][x + 4] += 1
        return got

    return steps


def by_cases(step, rows):
    def count(y, x):
        return sum(sum(row[max(x - 1, 0) : x + 2]) for row in rows[max(y - 1, 0) : y + 2])

    return [
        [step(alive=bool(it), count=count(y, x) - it) for x, it in enumerate(row)]
        for y, row in enumerate(rows)
    ]


def as_array(rows):
    import numpy

    return numpy.array(rows)


def as_tuples(rows):
    return tuple(map(tuple, rows))


def cells(dead, alive, take="grid", give="new"):
    return CELLS.format(dead=repr(dead), alive=repr(alive), take=take, give=give)


def lines(rows):
    return ["".join(row) for row in rows]


def as_kata(rows):
    return "\n".join([f"{len(rows)} {len(rows[0])}", *lines(rows)])


STYLES = {
    "lists": Style(LOOPS, on_cells(0, 1)),
    "in-place": Style(LOOPS.replace("return new", "grid[:] = new"), on_cells(0, 1)),
    "yields": Style(
        LOOPS.replace("return new", "yield new"),
        lambda step, rows: on_cells(0, 1)(lambda grid: next(step(grid)), rows),
    ),
    "bools": Style(cells(False, True), on_cells(False, True)),
    "255": Style(cells(0, 255), on_cells(0, 255)),
    "hashes": Style(cells(".", "#"), on_cells(".", "#")),
    "tuples": Style(
        cells(0, 1, "grid + ()", "tuple(map(tuple, new))"),
        on_cells(0, 1, as_tuples),
        on_cells(-1, 1, as_tuples),
    ),
    "strings": Style(cells(".", "*", give=JOINED), on_cells(".", "*", lines)),
    "text": Style(
        cells(".", "#", "grid.splitlines()", f'"\\n".join({JOINED})'),
        on_cells(".", "#", lambda rows: "\n".join(lines(rows)), str.splitlines),
    ),
    "kata": Style(
        cells(
            ".",
            "*",
            "grid.split()[2:]",
            f'"\\n".join([f"{{len(new)}} {{len(new[0])}}", *{JOINED}])',
        ),
        on_cells(".", "*", as_kata, lambda text: text.split()[2:]),
        on_cells(".", "*", as_kata, str.split),
    ),
    "array": Style(ARRAY, on_cells(0, 1, as_array)),
    "set": Style(PAIRS, on_pairs(set)),
    "frozenset": Style(
        PAIRS.replace("    around", "    hash(live)\n    around"), on_pairs(frozenset)
    ),
    "list-of-pairs": Style(LIST_OF_PAIRS, on_pairs(list)),
    "rule": Style(RULE, by_cases),
    "count-first": Style(RULE.replace("(alive, count)", "(count, alive)"), by_cases),
}


def slips(seed):
    """Each style's name with each source that has one slip, in a random order."""
    found = [
        (name, change.source.decode())
        for name, style in STYLES.items()
        for change in changes_in(style.source.encode(), ["step", "count"])
    ]
    Random(seed).shuffle(found)
    return found


def is_right(name, source):
    ways = filter(None, [STYLES[name].steps, STYLES[name].other_steps])
    return any(is_right_by(steps, name, source) for steps in ways)


def is_right_by(steps, name, source):
    chance, step = Random(0), defined_in(source)["step"]
    sizes = [(height, width) for height in (1, 2, 3, 5, 9) for width in (1, 2, 3, 6, 12)]
    for (height, width), density in ((it, share) for it in sizes for share in (0.2, 0.5, 0.7, 0.9)):
        rows = [[int(chance.random() < density) for _ in range(width)] for _ in range(height)]
        if name in ("set", "frozenset", "list-of-pairs"):
            rows = [[0, *row, 0] for row in [[0] * width, *rows, [0] * width]]
        try:
            if steps(step, rows) != next_rows(rows):
                return False
        except Exception:
            return False
    return True


def defined_in(source):
    names = {}
    exec(source, names)
    return names


def passes(test, source):
    """The offered test, with `step` taken from this source."""
    names = defined_in(source + "\n" + test.replace("from life import step\n", ""))
    [name] = [node.name for node in ast.parse(test).body if isinstance(node, ast.FunctionDef)]
    with suppress(Exception):
        names[name]()
        return True
    return False


def what_is_false(name, source, folder):
    """The checker's verdict on a slip, and what is untrue in its report, if anything."""
    (folder / "life.py").write_text(source, "utf-8")
    with Function("life.py:step", 20, folder) as solution:
        report = as_data(check(solution, Options()))
    verdict, test = report["verdict"], report["test"]
    if (verdict == "right") != is_right(name, source):
        return verdict, "the verdict"
    if test and (passes(test, source) or not passes(test, STYLES[name].source)):
        return verdict, "the test"
    return verdict, None
