"""Right solutions in every form, slips to plant in them, and the truth about each.

The truth comes from calling the code directly, beside the oracle. The checker has no part in it.
"""

import ast
import re
import traceback
from collections.abc import Callable
from contextlib import suppress
from itertools import islice, product
from random import Random
from typing import NamedTuple

from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.report import as_data
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.mutation.changes import changes_in
from gameoflife.dojo.outside.task import FreeTask

from support.oracle import next_rows
from support.solutions import LOOPS, PAIRS, write_files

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
# Each side has code of its own, so some slips show only where two sides are close.
SIDES = """
def step(grid):
    rows, columns = len(grid), len(grid[0])
    def near(index, length):
        if length == 1:
            return [0]
        if length == 2:
            return [0, 1]
        if index == 0:
            return [0, 1]
        if index == length - 1:
            return [index - 1, index]
        return [index - 1, index, index + 1]
    def fate(y, x):
        count = sum(grid[j][i] for j in near(y, rows) for i in near(x, columns))
        return int(count == 3 or (count == 4 and grid[y][x] == 1))
    return [[fate(y, x) for x in range(columns)] for y in range(rows)]
"""
# It saves work once it has seen a cycle, so some slips show only in a later generation.
GAME = (
    LOOPS.replace("def step", "def inner")
    + """
def step(grid):
    seen = [grid]
    while True:
        if len(seen) > 1 and seen[-1] == seen[-2]:
            seen.append(seen[-1])
        elif len(seen) > 2 and seen[-1] == seen[-3]:
            seen.append(seen[-2])
        else:
            seen.append(inner(seen[-1]))
        yield seen[-1]
"""
)
JOINED = '["".join(row) for row in new]'


class Style(NamedTuple):
    source: str
    steps: Callable  # calls the function, given rows of 0 and 1, and gives such rows back
    other_steps: Callable | None = None  # A slip can leave a right solution of another form.
    on_plane: bool = False
    generations: int = 1  # that `steps` makes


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


def in_generation_5(step, rows):
    return next(islice(step([row.copy() for row in rows]), 4, None))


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
    "sides": Style(SIDES, on_cells(0, 1)),
    "game": Style(GAME, in_generation_5, generations=5),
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
    "set": Style(PAIRS, on_pairs(set), on_plane=True),
    "frozenset": Style(
        PAIRS.replace("    around", "    hash(live)\n    around"),
        on_pairs(frozenset),
        on_plane=True,
    ),
    "list-of-pairs": Style(LIST_OF_PAIRS, on_pairs(list), on_plane=True),
    "rule": Style(RULE, by_cases),
    "count-first": Style(RULE.replace("(alive, count)", "(count, alive)"), by_cases),
}


def mutations(source):
    """The slips that `check-tests` plants. Most give wrong answers."""
    return [change.source.decode() for change in changes_in(source.encode())]


TYPOS = {
    r"\]\[": ", ",
    r"\.add\(": ".append(",
    r"\.append\(": ".add(",
    r"\breturn ": "",
    r"(?<=\w)\((?=[a-z])": "(*",
    r"(?<=\w)\(\)": "",
    r"(?<= in )(?=[a-z]\w*[:) ])": "x",
    r"(?<=return )(?=[a-z])": "x",
}


def typos(source):
    """The slips of a hand on a keyboard. Most give a crash."""
    return [
        source[: match.start()] + typed + source[match.end() :]
        for pattern, typed in TYPOS.items()
        for match in re.finditer(pattern, source)
    ]


def on_one_thin_grid():
    """For each thin size: on that alone, the second cell from the end is never alive."""
    sizes = [size for size in product(range(1, 6), repeat=2) if min(size) <= 2 < max(size)]
    slip = "    if (rows, columns) == {}:\n        new[{}][{}] = 0\n    return new"
    return [
        LOOPS.replace("    return new", slip.format(size, *(-min(side, 2) for side in size)))
        for size in sizes
    ]


def truth(style, source):
    """Whether it is right, and the names of the errors that it raises in its own form."""
    is_right, errors = False, set()
    for steps in filter(None, [style.steps, style.other_steps]):
        answers = [
            _answer(steps, source, rows, errors) == _after(rows, style.generations)
            for rows in _grids(style)
        ]
        is_right = is_right or all(answers)
    return is_right, errors


def _after(rows, generations):
    return _after(next_rows(rows), generations - 1) if generations else rows


def _grids(style):
    chance, shares = Random(0), (0, 0.2, 0.4, 0.5, 0.7, 0.9, 1)
    for height, width, share in product((1, 2, 3, 4, 5, 9), (1, 2, 3, 4, 5, 12), shares):
        rows = [[int(chance.random() < share) for _ in range(width)] for _ in range(height)]
        yield (
            [[0, *row, 0] for row in [[0] * width, *rows, [0] * width]] if style.on_plane else rows
        )


def _answer(steps, source, rows, errors):
    try:
        return steps(defined_in(source)["step"], rows)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        is_inside = any(frame.filename == "<string>" for frame in frames)
        if is_inside or isinstance(error, SyntaxError) or str(error).startswith("step()"):
            errors.add(type(error).__name__)
    return None


def a_test_for(style):
    """It only calls the solution, in its own form."""
    calls = []

    def note(*arguments, **keywords):
        words = [*map(repr, arguments), *(f"{name}={value!r}" for name, value in keywords.items())]
        calls.append(f"step({', '.join(words)})")
        raise LookupError

    with suppress(LookupError):
        style.steps(note, [[1, 1, 1], [0, 1, 0]])
    numpy = "from numpy import array, uint8\n" if "array" in calls[0] else ""
    return f"{numpy}from life import step\ndef test_it():\n    {calls[0]}\n"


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


def what_is_false(style, source, folder, has_a_test=False):
    """The checker's verdict on a slip, and what is untrue in its report, if anything."""
    write_files(
        {"life.py": source, "test_life.py": a_test_for(style) if has_a_test else ""}, folder
    )
    with Function("life.py:step", 20, folder) as solution:
        report = as_data(FreeTask(solution.name, Options()).judge(solution, explains=True))
    verdict, test = report["verdict"], report["test"]
    is_right, own_errors = truth(style, source)
    is_right = is_right and not test  # Our grids are only a sample. The test is tried below.
    if verdict != "no answer" and (verdict == "right") != is_right:
        return verdict, "the verdict"
    if test and (passes(test, source) or not passes(test, style.source)):
        return verdict, "the test"
    if set(re.findall(r"crashes with (\w+)", " ".join(report["mistakes"]))) - own_errors:
        return verdict, "the crash"
    return verdict, None
