"""A solution with two common mistakes, for `gameoflife check` to find."""


def step(grid):
    for y, row in enumerate(grid):
        for x, cell in enumerate(row):
            count = -cell
            for j in y - 1, y, y + 1:
                for i in x - 1, x, x + 1:
                    if j < len(grid) and i < len(row):
                        count += grid[j][i]
            row[x] = int(count == 3 or count + cell == 3)
