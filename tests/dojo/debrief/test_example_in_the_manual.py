import re

import pytest

from support.documents import DOCS
from support.records import Pair, functions

EXAMPLES = re.findall(r"(?s)```text\n(.*?)```", (DOCS / "debrief.md").read_text("utf-8"))
LIFE = """\
def next_generation(grid):
    return [[next_cell(grid, y, x) for x in range(len(grid[0]))] for y in range(len(grid))]

def next_cell(grid, y, x):
    alive = grid[y][x]
    count = sum(sum(row[max(x - 1, 0) : x + 2]) for row in grid[max(y - 1, 0) : y + 2]) - alive
    return count == 3 or (alive and count == 2)
"""


@pytest.mark.slow
def test_the_example_is_what_debrief_prints(cli):
    pair = Pair().write(test_life=functions("lone")).run("loneF").edit().run("lone.")
    pair.write(test_life=functions("lone", "block")).run("lone. block.")
    pair.write(test_life=functions("lone", "block", "blinker")).run("lone. block. blinkerF")
    pair.run("lone. block. blinkerF", minutes=6)
    pair.write(life=LIFE).run("lone. block. blinker.", minutes=3)
    pair.write(life=LIFE.replace("== 3", ">= 3")).run("lone. block. blinker.")

    printed = cli("debrief life.py:next_generation --timeout 60").out.splitlines()

    assert [line for line in EXAMPLES[0].splitlines() if line not in printed] == []
