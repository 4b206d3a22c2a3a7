"""No change is tried in code that a step does not use. It could only cost time."""

import pytest

from gameoflife.dojo.mutation.sources import unused_lines

from support.code import marked
from support.rule_kata import RULE, SOME

SOURCE = """
from functools import reduce  # <
SURVIVAL = {2, 3}
RULE = {"survival": SURVIVAL}
RULE["birth"] = {3}
AROUND = []
for offset in (-1, 0, 1):
    AROUND.append(offset)
grid = [[0, 1], [1, 0]]  # <
GLIDER = reduce(max, [1, 2])  # <
def table(): return {1: 2}
TABLE = table()
def soup(): return [3]  # <
SOUP = soup()  # <
def draw(): return 4  # <
class Game:
    SIDE = 5
    COLOURS = (6, 7)  # <
    def step(self, grid):
        return reduce(RULE, AROUND, TABLE, grid, self.SIDE) or draw()
if __name__ == "__main__":  # <
    grid = Game().step(8)
"""


def test_only_what_a_step_reaches_by_name_is_used():
    called = {"life.py": {"step", "table", "soup"}}

    unused = unused_lines({"life.py": SOURCE.encode()}, called, in_a_step={"step"})

    assert sorted(unused["life.py"]) == marked(SOURCE)


@pytest.mark.slow
def test_a_table_that_is_not_used_adds_no_change_to_try(report, monkeypatch):
    tried = []
    monkeypatch.setattr(
        "gameoflife.dojo.mutation.score.distinct_faults",
        lambda player, pool, edits, *more: tried.extend(edit.change.line for edit in edits) or [],
    )

    report(SOME, {"life.py": RULE + "def soup(): return [1, 2]\nSOUP = [*soup(), 3]"})

    assert set(tried) == {3, 4}
