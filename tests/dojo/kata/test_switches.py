"""Which conditions ask for the edge, and which functions the parts share."""

import pytest

from support.code import marked
from support.kata import (
    BOUNDARIES,
    FLAG,
    FOUR_PARTS,
    ONE_PART,
    PART_4,
    RULE,
    SIX_PARTS,
    TWO_PARTS,
    design,
    loop,
    with_functions,
)

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]

NAMES = '"dead"', '"torus"', '"mirror"'
CLASSES = """
class Dead:
    wraps = False
    def allows(self, y, x): return False
class Torus:
    wraps = True
    def allows(self, y, x): return True
"""

WITH_SWITCHES = {
    "flag": FLAG,
    "mode-string": design(
        """
def look(grid, y, x, kind):
    if kind not in ("dead", "torus", "mirror"):
        raise ValueError(kind)
    if kind == "dead":  # <
        return dead(grid, y, x)
    elif kind == "torus":  # <
        return wrap(grid, y, x)
    elif kind == "mirror":  # <
        return reflect(grid, y, x)
""",
        *NAMES,
    ),
    "match": design(
        """
def look(grid, y, x, kind):
    match kind:
        case "dead" | "torus" | "mirror":
            pass
    match kind:  # <
        case "torus" if not inside(grid, y, x):
            return wrap(grid, y, x)
        case "mirror":
            return reflect(grid, y, x)
    return dead(grid, y, x)
""",
        *NAMES,
    ),
    "match-on-a-pair": design(
        """
def look(grid, y, x, kind):
    match kind, inside(grid, y, x):  # <
        case "dead", False:
            return 0
        case _:
            return wrap(grid, y, x)
""",
        *NAMES[:2],
    ),
    "isinstance-of-a-new-object": design(
        f"""{CLASSES}
def look(grid, y, x, kind):
    return wrap(grid, y, x) if isinstance(kind(), Torus) else dead(grid, y, x)  # <
""",
        "Dead",
        "Torus",
    ),
    "one-side-of-or": design(
        f"""{CLASSES}
def look(grid, y, x, edge):
    is_seen = (
        inside(grid, y, x)
        or edge.wraps  # <
    )
    return wrap(grid, y, x) if is_seen else 0
""",
        "Dead()",
        "Torus()",
    ),
    "none-for-the-dead-edge": design(
        """
def look(grid, y, x, edge):
    if not inside(grid, y, x) and edge is None:  # <
        return 0
    return wrap(grid, y, x)
""",
        "None",
        "wrap",
    ),
    "none-as-a-flag": design(
        """
def look(grid, y, x, edge):
    if edge or inside(grid, y, x):  # <
        return wrap(grid, y, x)
    return 0
""",
        "None",
        "wrap",
    ),
    "turns-a-name-into-a-function": design(
        """
def look(grid, y, x, edge):
    if edge == "torus":  # <
        edge = wrap
    return edge(grid, y, x)
""",
        "dead",
        '"torus"',
    ),
    "two-on-one-line": design(
        """
def look(grid, y, x, kind):
    return (wrap if kind == "torus" or (kind == "ring" and y) else dead)(grid, y, x)  # <
""",
        *NAMES[:2],
    ),
    "behind-a-cache": design(
        """
from functools import cache

@cache
def edge_for(kind):
    return wrap if kind == "torus" else dead  # <

def look(grid, y, x, kind):
    return edge_for(kind)(grid, y, x)
""",
        *NAMES[:2],
    ),
    "a-chain-that-ends-in-a-default": design(
        """
def look(grid, y, x, edge):
    if edge == "torus":  # <
        edge = wrap
    elif edge == "mirror":  # <
        edge = reflect
    elif edge is None:
        edge = dead
    return edge(grid, y, x)
""",
        "None",
        *NAMES[1:],
    ),
    "a-flag-for-the-rule": BOUNDARIES
    + loop(
        "step(grid, boundary, highlife)",
        lives="lives(cell, count) or int(highlife and count == 6 and not cell)  # <",
    )
    + RULE
    + """
def next_with(grid, boundary): return step(grid, boundary, False)
def next_in_highlife(grid, boundary): return step(grid, boundary, True)
""",
    "calls-itself-without-the-flag": design(
        """
def look(grid, y, x, wraps=False):
    if wraps:  # <
        return look(grid, y % len(grid), x % len(grid[0]))
    return dead(grid, y, x)
""",
        "False",
        "True",
    ),
}

WITHOUT_SWITCHES = {
    "functions": FOUR_PARTS,
    "dict-of-functions": design(
        """
def look(grid, y, x, kind):
    return {"dead": dead, "torus": wrap, "mirror": reflect}[kind](grid, y, x)
""",
        *NAMES,
    ),
    "asks-only-outside": design(
        """
def look(grid, y, x, resolve):
    if inside(grid, y, x):
        return grid[y][x]
    place = resolve(grid, y, x)
    return 0 if place is None else grid[place[0]][place[1]]
""",
        "lambda grid, y, x: None",
        "lambda grid, y, x: (y % len(grid), x % len(grid[0]))",
    ),
    "asks-about-each-position": design(
        f"""{CLASSES}
def look(grid, y, x, edge):
    if inside(grid, y, x) or edge.allows(y, x):
        return wrap(grid, y, x)
    return 0
""",
        "Dead()",
        "Torus()",
    ),
    "default-arguments": design(
        """
def look(grid, y, x, edge=None):
    one = edge or dead
    two = dead if edge is None else edge
    if edge is not None:
        three = edge
    else:
        three = dead
    if edge is None:
        edge = dead
    return edge(grid, y, x)
""",
        "None",
        "wrap",
    ),
    "defaults-without-none": with_functions()
    + """
UNSET = object()

def next_generation(grid, edge=UNSET, **options):
    if "name" not in options:
        options["name"] = "dead"
    return step(grid, dead if edge is UNSET else edge)

def next_on_torus(grid):
    return next_generation(grid, wrap, name="torus")
""",
    "only-refuses-other-kinds": design(
        """
def look(grid, y, x, kind):
    assert kind == "dead" or kind == "torus"
    return {"dead": dead, "torus": wrap}[kind](grid, y, x)
""",
        *NAMES[:2],
    ),
    "asks-whether-life-is-seen-outside": design(
        """
def look(grid, y, x, edge):
    if not any(map(any, grid)):
        return 0
    height, width = len(grid), len(grid[0])
    ghosts = [edge(grid, j, i) for j in (-1, height) for i in range(width)]
    ghosts += [edge(grid, j, i) for i in (-1, width) for j in range(height)]
    return edge(grid, y, x) if any(ghosts) else dead(grid, y, x)
""",
        "dead",
        "wrap",
    ),
    "asks-once-for-each-side": design(
        """
def look(grid, y, x, resolve):
    top, bottom = resolve(-1, len(grid)), resolve(len(grid), len(grid))
    above = [0] * len(grid[0]) if top is None else grid[top]
    below = [0] * len(grid[0]) if bottom is None else grid[bottom]
    x = resolve(x, len(grid[0]))
    return 0 if x is None else [above, *grid, below][y + 1][x]
""",
        "lambda index, size: index if 0 <= index < size else None",
        "lambda index, size: index % size",
    ),
    "rules-as-objects": SIX_PARTS,
    "padding": ONE_PART
    + """
def next_on_torus(grid):
    padded = [[row[-1], *row, row[0]] for row in [grid[-1], *grid, grid[0]]]
    return [row[1:-1] for row in next_generation(padded)[1:-1]]
""",
}


@pytest.mark.parametrize("source", WITH_SWITCHES.values(), ids=WITH_SWITCHES)
def test_a_switch_is_found_by_its_line(seen, source):
    found = seen(source)

    assert ([switch.line for switch in found.switches], found.doubts) == (marked(source), [])


@pytest.mark.parametrize("source", WITHOUT_SWITCHES.values(), ids=WITHOUT_SWITCHES)
def test_no_other_condition_is_a_switch(seen, source):
    found = seen(source)

    assert len(found.numbers) > 1
    assert (found.switches, found.doubts) == ([], [])


def test_a_switch_in_another_file_is_given_with_that_file_and_its_function(seen):
    [switch] = seen("from game import *", game=FLAG).switches

    assert (switch.file, switch.name, switch.code) == ("game.py", "look", "if wraps:  # <")


def test_a_file_that_is_imported_only_inside_a_function_is_watched_too(seen):
    life = """
def next_generation(grid): import game; return game.next_generation(grid)
def next_on_torus(grid): import game; return game.next_on_torus(grid)
"""
    found = seen(life, game=FLAG, gam="def unfinished(")

    assert ([switch.file for switch in found.switches], found.doubts) == (["game.py"], [])


def test_only_the_parts_that_are_right_are_compared(seen):
    found = seen(FLAG.replace("step(grid, True)", "step(grid, True)[::-1]"))

    assert (found.numbers, found.switches) == ((1,), [])


def test_a_branch_for_a_part_that_is_not_there_is_no_switch(seen):
    source = WITH_SWITCHES["flag"].replace(
        "    return dead(", "    if wraps == 2: pass\n    return dead("
    )

    assert [switch.line for switch in seen(source).switches] == marked(source)


def test_the_functions_that_all_parts_run_are_shared(seen):
    assert seen(TWO_PARTS + PART_4).shared == ["lives", "step", "look"]


@pytest.mark.parametrize(
    ("edge", "name"),
    [
        ("dead_edge", ["dead_edge"]),
        ("EDGES[0]", ["a lambda in line 2"]),
        ("lambda *at: dead(*at)", []),
    ],
)
def test_a_lambda_is_named_unless_it_goes_with_the_function_around_it(seen, edge, name):
    life = "dead_edge = lambda *at: dead(*at)\nEDGES = [lambda *at: dead(*at)]\n"

    shared = seen(life + with_functions(edge)).shared

    assert shared == [*name, "lives", "step", "inside", "dead", "look", "next_generation"]


def test_copies_in_several_files_share_nothing(seen):
    life = "from one import next_generation\nfrom two import next_on_torus"

    assert seen(life, one=ONE_PART, two=TWO_PARTS).shared == []


CHOOSES_AT_IMPORT = """
def choose(kind):
    if kind == "torus":
        return wrap
    return dead

DEAD, TORUS = choose("dead"), choose("torus")

def look(grid, y, x, edge):
    return edge(grid, y, x)
"""
IN_ANOTHER_PROCESS = """
import subprocess, sys

def next_on_torus(grid):
    if len(grid) == 2:
        subprocess.run([sys.executable, "-c", ""])
    return step(grid, wrap)
"""
ONE_OBJECT_FOR_EACH_CELL = """
class Spot:
    def __init__(self, y, x): self.y, self.x = y, x
    def is_on_torus(self): return False
class TorusSpot(Spot):
    def is_on_torus(self): return True

def look(grid, y, x, kind):
    spot = kind(y, x)
    return wrap(grid, y, x) if {} else dead(grid, y, x)
"""
A_SIZE_OR_NONE = """
def look(grid, y, x, height):
    return dead(grid, y, x) if height is None else wrap(grid, y, x)
"""
OUT_OF_SIGHT = {
    "a-method-of-each-cell": (
        design(ONE_OBJECT_FOR_EACH_CELL.format("spot.is_on_torus()"), "Spot", "TorusSpot"),
        "life.py:36 may be one",
    ),
    "the-class-of-each-cell": (
        design(ONE_OBJECT_FOR_EACH_CELL.format("isinstance(spot, TorusSpot)"), "Spot", "TorusSpot"),
        "life.py:36 may be one",
    ),
    "a-flag-or-a-place": (design(A_SIZE_OR_NONE, "None", "len(grid)"), "life.py:29 may be one"),
    "made-from-text": (f"exec({FLAG!r})\nnext_generation, next_on_torus", "code that is made from"),
    "not-in-the-folder": (
        "import sys\nsys.path.append('.hidden')\nfrom game import *",
        "the module game",
    ),
    "at-import": (design(CHOOSES_AT_IMPORT, "DEAD", "TORUS"), "life.py:29 makes a choice while"),
    "another-process": (ONE_PART + IN_ANOTHER_PROCESS, "the module subprocess"),
    "reads-its-own-text": (
        FLAG + "assert chr(35) in open(__file__, encoding='utf-8').read()",
        "does not work while I watch",
    ),
}


@pytest.mark.parametrize(("source", "why"), OUT_OF_SIGHT.values(), ids=OUT_OF_SIGHT)
def test_conditions_that_cannot_be_seen_are_a_doubt(seen, source, why):
    found = seen(source, **{".hidden/game": FLAG})

    [doubt] = found.doubts
    assert why in doubt
    assert found.numbers == (1, 2)


def test_a_condition_that_also_runs_in_a_step_is_not_said_to_run_only_at_import(seen):
    life = design(CHOOSES_AT_IMPORT, "DEAD", 'choose("torus")')

    assert seen(life).doubts == [
        "life.py:29 makes a choice while the file is imported, before any step"
    ]


def test_a_table_of_the_rule_that_is_filled_at_import_is_no_doubt(seen):
    table = "TABLE = {(alive, n): lives(alive, n) for alive in (0, 1) for n in range(9)}"

    assert seen(TWO_PARTS + table).doubts == []
