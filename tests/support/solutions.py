"""Right solutions, as learners write them."""

from pathlib import Path

LOOPS = """
def step(grid):
    rows, columns = len(grid), len(grid[0])
    new = [[0] * columns for _ in range(rows)]
    for y in range(rows):
        for x in range(columns):
            count = -grid[y][x]
            for j in range(max(y - 1, 0), min(y + 2, rows)):
                for i in range(max(x - 1, 0), min(x + 2, columns)):
                    count += grid[j][i]
            new[y][x] = int(count == 3 or (count == 2 and grid[y][x]))
    return new
"""
PAIRS = """
from collections import Counter

def step(live):
    around = [(j, i) for j in (-1, 0, 1) for i in (-1, 0, 1) if j or i]
    counts = Counter((y + j, x + i) for y, x in live for j, i in around)
    return {cell for cell, count in counts.items() if count == 3 or (count == 2 and cell in live)}
"""

# A game of two classes, in two files, and its adapter.
CLASSES = {
    "judge.py": """
class Judge:
    def lives(self, alive, count):
        return count in ({2, 3} if alive else {3})
""",
    "game.py": """
from judge import Judge

class Game:
    def __init__(self, height, width):
        self.cells = [[0] * width for _ in range(height)]
        self.spare = [[0] * width for _ in range(height)]

    def plant(self, y, x):
        self.cells[y][x] = 1

    def tick(self):
        for y, row in enumerate(self.cells):
            for x, cell in enumerate(row):
                rows = self.cells[max(y - 1, 0) : y + 2]
                count = sum(sum(line[max(x - 1, 0) : x + 2]) for line in rows) - cell
                self.spare[y][x] = int(Judge().lives(cell, count))
        self.cells, self.spare = self.spare, self.cells
""",
    "adapter.py": """
from game import Game

def step(grid):
    game = Game(len(grid), len(grid[0]))
    for y, row in enumerate(grid):
        for x, cell in enumerate(row):
            if cell:
                game.plant(y, x)
    while True:
        game.tick()
        yield game.cells
""",
}


def wrapped(take, give="{}"):
    """LOOPS, behind a function that takes and gives another form."""
    return (
        LOOPS.replace("def step", "def inner")
        + f"def step(g): return {give.format(f'inner({take})')}"
    )


def write_files(files, folder="."):
    for name, source in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source, "utf-8")
