"""The benchmark behind docs/kata.md. It needs gameoflife installed, and pytest."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

PART_5 = """
def next_under(grid, boundary, rule):
    edge = Borrowed(lender=boundary, **size_of(grid))
    live = {place for place in edge.places(None) if grid[place.row][place.column]}
    after = World(live, edge, rule).step().live
    return [[int((y, x) in after) for x in range(edge.columns)] for y in range(edge.rows)]

def next_with(grid, boundary):
    return next_under(grid, boundary, CONWAY)

def next_in_highlife(grid, boundary):
    return next_under(grid, boundary, Rule({3, 6}, {2, 3}))
"""
PART_6 = """
from types import SimpleNamespace

class InNumbers:
    def __init__(self, rule):
        self.rule = rule

    def next_cell(self, cells):
        numbers = [cell.value for cell in cells.neighbours]
        return self.rule.next_cell(SimpleNamespace(
            centre=cells.centre.value, neighbours=numbers, live_neighbours=sum(numbers) + MISTAKE))

def next_by_rule(grid, boundary, rule):
    return next_under(grid, boundary, InNumbers(rule))
"""
WRONG_TRIES = 5


def seconds(arguments, folder, check=True):
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, stdout=subprocess.DEVNULL, check=check)
    return time.perf_counter() - began


if __name__ == "__main__":
    with TemporaryDirectory() as top:
        seconds(["-m", "gameoflife", "start", ".", "--step", "done", "--coach"], top)
        life = Path(top, "life.py")
        five = life.read_text("utf-8") + PART_5
        tries = [f"{five}{PART_6}MISTAKE = {mistake}" for mistake in range(WRONG_TRIES, -1, -1)]
        for version in [five, *tries]:
            life.write_text(version, "utf-8")
            seconds(["-m", "pytest"], top)
        for command, times in [
            ("-m gameoflife next", 7),
            ("gameoflife.pyz next", 7),
            ("-m gameoflife check-tests", 1),
        ]:
            usual = median(seconds(command.split(), top, "next" in command) for _ in range(times))
            print(f"{command:28}{usual:6.1f} s", flush=True)
