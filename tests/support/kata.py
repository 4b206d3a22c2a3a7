"""The kata in four parts, as learners answer it. Each switch has the mark `# <`."""

RULE = """
def lives(alive, count):
    return int(count == 3 or (alive and count == 2))
"""

# With a function `look(grid, y, x, edge)`, this is a whole step.
STEP = f"""{RULE}
AROUND = [(j, i) for j in (-1, 0, 1) for i in (-1, 0, 1) if j or i]

def step(grid, edge):
    return [
        [
            lives(cell, sum(look(grid, y + j, x + i, edge) for j, i in AROUND))
            for x, cell in enumerate(row)
        ]
        for y, row in enumerate(grid)
    ]

def inside(grid, y, x):
    return 0 <= y < len(grid) and 0 <= x < len(grid[0])
"""

EDGES = """
def dead(grid, y, x):
    return grid[y][x] if inside(grid, y, x) else 0

def wrap(grid, y, x):
    return grid[y % len(grid)][x % len(grid[0])]

def reflect(grid, y, x):
    return grid[min(max(y, 0), len(grid) - 1)][min(max(x, 0), len(grid[0]) - 1)]
"""

FUNCTIONS = ["next_generation", "next_on_torus", "next_in_mirror"]

PART_4 = """
def next_with(grid, boundary):
    def ask(grid, y, x):
        place = boundary.resolve((y, x))
        return 0 if place is None else grid[place[0]][place[1]]
    return step(grid, ask)
"""


def design(look, *edges):
    """A solution with that `look`. Each part hands it one of the `edges`."""
    parts = [
        f"\ndef {function}(grid):\n    return step(grid, {edge})\n"
        for function, edge in zip(FUNCTIONS, edges, strict=False)
    ]
    return STEP + EDGES + look + "".join(parts)


def with_functions(*edges):
    return design("\ndef look(grid, y, x, edge):\n    return edge(grid, y, x)\n", *edges)


ONE_PART = with_functions("dead")
TWO_PARTS = with_functions("dead", "wrap")
THREE_PARTS = with_functions("dead", "wrap", "reflect")
FOUR_PARTS = THREE_PARTS + PART_4

FLAG = design(
    """
def look(grid, y, x, wraps):
    if wraps:  # <
        return wrap(grid, y, x)
    return dead(grid, y, x)
""",
    "False",
    "True",
)
