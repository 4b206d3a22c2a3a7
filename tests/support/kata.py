"""The parts of the kata, as learners answer them. Each switch has the mark `# <`."""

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

# One step for every edge and every rule. The first four parts need only BOUNDARIES and ONE_STEP.
BOUNDARIES = """
class Edge:
    def __init__(self, grid):
        self.rows, self.columns = len(grid), len(grid[0])

class Dead(Edge):
    def resolve(self, position):
        row, column = position
        return position if 0 <= row < self.rows and 0 <= column < self.columns else None

class Torus(Edge):
    def resolve(self, position):
        return position[0] % self.rows, position[1] % self.columns

class Mirror(Edge):
    def resolve(self, position):
        row, column = position
        return min(max(row, 0), self.rows - 1), min(max(column, 0), self.columns - 1)

AROUND = [(j, i) for j in (-1, 0, 1) for i in (-1, 0, 1) if j or i]

def seen(grid, boundary, y, x):
    place = boundary.resolve((y, x))
    return 0 if place is None else grid[place[0]][place[1]]
"""

FIRST_THREE = """
def next_generation(grid): return next_with(grid, Dead(grid))
def next_on_torus(grid): return next_with(grid, Torus(grid))
def next_in_mirror(grid): return next_with(grid, Mirror(grid))
"""


def loop(header, look="seen(grid, boundary, y + j, x + i)", lives="lives(cell, count)"):
    """A function with a whole step in it, to be pasted."""
    return f"""
def {header}:
    new = [list(row) for row in grid]
    for y, row in enumerate(grid):
        for x, cell in enumerate(row):
            cells = [{look} for j, i in AROUND]
            count = sum(cells)
            new[y][x] = {lives}
    return new
"""


def copies(look="seen(grid, boundary, y + j, x + i)"):
    """The first four parts, each with a step of its own."""
    edges = ["Dead(grid)", "Torus(grid)", "Mirror(grid)"]
    pasted = [
        loop(f"{function}(grid)", look).replace(":\n", f":\n    boundary = {edge}\n", 1)
        for function, edge in zip(FUNCTIONS, edges, strict=True)
    ]
    return BOUNDARIES + RULE + "".join(pasted) + loop("next_with(grid, boundary)", look)


ONE_STEP = BOUNDARIES + RULE + loop("next_with(grid, boundary)") + FIRST_THREE

PASTED_PART_5 = loop(
    "next_in_highlife(grid, boundary)", lives="lives(cell, count) or int(count == 6 and not cell)"
)

PART_6 = """
class Neighbourhood:
    def __init__(self, centre, neighbours):
        self.centre, self.neighbours, self.live_neighbours = centre, neighbours, sum(neighbours)
""" + loop("next_by_rule(grid, boundary, rule)", lives="rule.next_cell(Neighbourhood(cell, cells))")

RULES = """
class Rule:
    def __init__(self, birth):
        self.birth = birth

    def next_cell(self, neighbourhood):
        counts = [2, 3] if neighbourhood.centre else self.birth
        return int(neighbourhood.live_neighbours in counts)

def next_with(grid, boundary): return next_by_rule(grid, boundary, Rule([3]))
def next_in_highlife(grid, boundary): return next_by_rule(grid, boundary, Rule([3, 6]))
"""

SIX_PARTS = BOUNDARIES + PART_6 + RULES + FIRST_THREE
