"""Do all the parts go through the code that asks the customer's objects?"""

import pytest

from support.code import marked
from support.kata import (
    BOUNDARIES,
    FIRST_THREE,
    FOUR_PARTS,
    ONE_STEP,
    PART_6,
    PASTED_PART_5,
    RULE,
    RULES,
    SIX_PARTS,
    THREE_PARTS,
    copies,
    loop,
)

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]

BASE = BOUNDARIES + RULE
STEP = loop("step(grid, boundary)")
EACH_CALLS_STEP = FIRST_THREE.replace("next_with", "step")

WRAPPED = """
class Borrowed:
    def __init__(self, lender): self.lender = lender
    def resolve(self, position):
        if self.lender.resolve(position) is None:
            return None
        return self.lender.resolve(position)

def next_with(grid, boundary): return step(grid, Borrowed(boundary))
"""
WITHOUT_LOOPS = """
def next_with(grid, boundary, y=0):
    return [row_of(grid, boundary, y), *next_with(grid, boundary, y + 1)] if grid[y:] else []

def row_of(grid, boundary, y, x=0):
    if x == len(grid[0]):
        return []
    count = sum(map(lambda way: seen(grid, boundary, y + way[0], x + way[1]), AROUND))
    return [lives(grid[y][x], count), *row_of(grid, boundary, y, x + 1)]
"""
PADDING = """
def padded(grid, boundary):
    ys, xs = range(-1, len(grid) + 1), range(-1, len(grid[0]) + 1)
    return [[seen(grid, boundary, y, x) for x in xs] for y in ys]
"""
INNER = loop("inner(grid, big)", look="big[y + j + 1][x + i + 1]")
BY_A_FUNCTION = (
    BASE
    + PART_6.partition("\ndef ")[0]
    + loop("step(grid, boundary, decide)", lives="decide(cell, cells)")
    + FIRST_THREE
    + """
def next_with(grid, boundary): return step(grid, boundary, lambda c, n: lives(c, sum(n)))
def next_in_highlife(grid, boundary):
    return step(grid, boundary, lambda c, n: int(lives(c, sum(n)) or (c, sum(n)) == (0, 6)))
def next_by_rule(grid, boundary, rule):
    return step(grid, boundary, lambda c, n: rule.next_cell(Neighbourhood(c, n)))
"""
)

ASKS_ONLY_WHEN_IT_IS_READ = """
class Neighbourhood:
    def __init__(self, grid, boundary, y, x):
        self.centre = grid[y][x]
        self.cells = lambda: (seen(grid, boundary, y + j, x + i) for j, i in AROUND)

    neighbours = property(lambda self: [cell for cell in self.cells()])
    live_neighbours = property(lambda self: sum(self.cells()))

def next_by_rule(grid, boundary, rule):
    ys, xs = range(len(grid)), range(len(grid[0]))
    return [[rule.next_cell(Neighbourhood(grid, boundary, y, x)) for x in xs] for y in ys]
"""

WITH_ONE_STEP = {
    "a-lazy-neighbourhood": BOUNDARIES + ASKS_ONLY_WHEN_IT_IS_READ + RULES + FIRST_THREE,
    "boundaries": ONE_STEP,
    "edges-as-functions": FOUR_PARTS,
    "a-wrapped-boundary": BASE + STEP + EACH_CALLS_STEP + WRAPPED,
    "no-loops": BASE + WITHOUT_LOOPS + FIRST_THREE,
    "shared-padding": BASE
    + PADDING
    + INNER
    + "def next_with(grid, boundary): return inner(grid, padded(grid, boundary))"
    + FIRST_THREE,
    "a-later-part-is-only-begun": ONE_STEP + "def next_in_highlife(grid, boundary): pass",
    "rules": SIX_PARTS,
    "rules-as-functions": BY_A_FUNCTION,
}

DECORATOR = """
def checked(function):
    def wrapper(grid, *more):
        assert all(len(row) == len(grid[0]) for row in grid)
        return function(grid, *more)
    return wrapper
"""
PADS_IN_FOUR_WAYS = """
def next_generation(grid): return inner(grid, zeros(grid))
def next_on_torus(grid): return inner(grid, [[r[-1], *r, r[0]] for r in [grid[-1], *grid, grid[0]]])
def next_in_mirror(grid):
    return inner(grid, [[r[0], *r, r[-1]] for r in [grid[0], *grid, grid[-1]]])
def next_with(grid, boundary): return inner(grid, padded(grid, boundary))
def zeros(grid): return [[0, *r, 0] for r in [[0] * len(grid[0]), *grid, [0] * len(grid[0])]]
"""
A_COUNT_FOR_EACH_EDGE = """
def count_by(edge):
    return lambda grid, y, x: [edge(grid, y + j, x + i) for j, i in AROUND]

def advance(grid, count):
    rows = enumerate(grid)
    return [[lives(it, sum(count(grid, y, x))) for x, it in enumerate(row)] for y, row in rows]

def next_generation(grid): return advance(grid, count_by(dead))
def next_on_torus(grid): return advance(grid, count_by(wrap))
def next_in_mirror(grid): return advance(grid, count_by(reflect))

def next_with(grid, boundary):
    def count(grid, y, x):
        places = [boundary.resolve((y + j, x + i)) for j, i in AROUND]  # <
        return [grid[place[0]][place[1]] for place in places if place]
    return advance(grid, count)
"""
ONE_MORE_BRANCH = """
def look(grid, y, x, edge):
    return edge(grid, y, x) if callable(edge) else seen(grid, edge, y, x)  # <

def next_with(grid, boundary): return step(grid, boundary)
"""


def last_marked(source):
    """The last line that looks at the neighbours is that of the latest part."""
    before, _, after = source.rpartition("for j, i in AROUND]")
    return f"{before}for j, i in AROUND]  # <{after}"


# The line that only some of the parts come to is marked.
WITHOUT_ONE_STEP = {
    "copies": last_marked(
        copies("(p := boundary.resolve((y + j, x + i))) and grid[p[0]][p[1]] or 0")
    ),
    "copies-round-a-helper": last_marked(copies()),
    "copies-under-a-decorator": DECORATOR
    + last_marked(copies()).replace("\ndef next_", "\n@checked\ndef next_"),
    "only-part-4-pads-by-asking": BASE
    + INNER
    + PADDING.replace("in ys]", "in ys]  # <")
    + PADS_IN_FOUR_WAYS,
    "a-count-for-each-edge": THREE_PARTS + A_COUNT_FOR_EACH_EDGE,
    "one-more-branch": THREE_PARTS + BOUNDARIES + ONE_MORE_BRANCH,
    "a-pasted-part-5": last_marked(ONE_STEP + PASTED_PART_5),
}


@pytest.mark.parametrize("source", WITH_ONE_STEP.values(), ids=WITH_ONE_STEP)
def test_there_is_one_step_if_all_parts_go_the_way_that_asks(seen, source):
    assert seen(source).one_step is True


@pytest.mark.parametrize("source", WITHOUT_ONE_STEP.values(), ids=WITHOUT_ONE_STEP)
def test_a_line_on_that_way_that_some_parts_miss_is_named(seen, source):
    design = seen(source)

    assert (design.one_step, [design.detour.line.line]) == (False, marked(source))
    assert design.detour.missed_by == list(design.numbers[:-1])


def test_once_part_6_is_right_all_parts_must_also_go_where_the_rule_is_asked(seen):
    own_rule = "rule.next_cell(Neighbourhood(cell, cells)) if rule else lives(cell, count)"
    life = SIX_PARTS.replace("rule.next_cell(Neighbourhood(cell, cells))", own_rule) + RULE

    detour = seen(life.replace("Rule([3])", "None")).detour

    assert (detour.part, detour.asks, detour.missed_by) == (6, "rule", [1, 2, 3, 4])


@pytest.mark.parametrize(
    "source",
    [THREE_PARTS, BASE + loop("next_with(grid, boundary)"), ONE_STEP.replace("Mirror(g", "Dead(g")],
    ids=["three-parts", "part-4-alone", "a-wrong-part-3"],
)
def test_there_is_no_yes_until_the_first_four_parts_are_right(seen, source):
    assert seen(source).one_step is None


def test_copies_after_a_shared_padding_get_no_yes(seen):
    look = "big[y + j + 1][x + i + 1]"
    life = copies(look).replace("    new = [", "    big = padded(grid, boundary)\n    new = [")

    design = seen(life + PADDING)

    assert design.one_step is None
    assert "each have a loop over the whole grid" in design.step_doubt


def test_a_comprehension_that_drives_a_generator_is_no_code_that_cannot_be_seen(seen):
    lazy = "[cell for cell in (seen(grid, boundary, y + j, x + i) for j, i in AROUND)]"

    life = copies().replace("[seen(grid, boundary, y + j, x + i) for j, i in AROUND]", lazy)

    assert seen(life).one_step is False


IN_A_LIBRARY = """
import sys
sys.path.append(".hidden")
from game import *
def next_with(grid, boundary): return step(grid, boundary)
"""


def test_a_step_that_cannot_be_seen_gets_no_verdict(seen):
    design = seen(IN_A_LIBRARY + EACH_CALLS_STEP, **{".hidden/game": BASE + STEP})

    assert (design.one_step, design.step_doubt) == (None, "it asks in code that I cannot see")


@pytest.mark.parametrize(
    ("source", "names"),
    [
        (copies(), ["next_generation", "next_on_torus", "next_in_mirror", "next_with"]),
        (ONE_STEP + PASTED_PART_5, ["next_with", "next_in_highlife"]),
        (WITHOUT_ONE_STEP["only-part-4-pads-by-asking"], []),
        (SIX_PARTS, []),
    ],
    ids=["copies", "a-pasted-part-5", "padding", "one-step"],
)
def test_functions_with_a_loop_over_the_grid_are_named_if_the_parts_differ_in_them(
    seen, source, names
):
    assert seen(source).own_loops == names
