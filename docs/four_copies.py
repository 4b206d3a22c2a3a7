"""Parts 1 to 4 of the kata. Each is right, and each has its own copy of the step."""

AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def next_generation(grid):
    rows, columns = len(grid), len(grid[0])
    new = [[0] * columns for _ in range(rows)]
    for row in range(rows):
        for column in range(columns):
            count = 0
            for down, across in AROUND:
                y, x = row + down, column + across
                if 0 <= y < rows and 0 <= x < columns:
                    count += grid[y][x]
            if count == 3 or (count == 2 and grid[row][column] == 1):
                new[row][column] = 1
    return new


def next_on_torus(grid):
    rows, columns = len(grid), len(grid[0])
    new = [[0] * columns for _ in range(rows)]
    for row in range(rows):
        for column in range(columns):
            count = 0
            for down, across in AROUND:
                y, x = row + down, column + across
                count += grid[y % rows][x % columns]
            if count == 3 or (count == 2 and grid[row][column] == 1):
                new[row][column] = 1
    return new


def next_in_mirror(grid):
    rows, columns = len(grid), len(grid[0])
    new = [[0] * columns for _ in range(rows)]
    for row in range(rows):
        for column in range(columns):
            count = 0
            for down, across in AROUND:
                y, x = row + down, column + across
                count += grid[min(max(y, 0), rows - 1)][min(max(x, 0), columns - 1)]
            if count == 3 or (count == 2 and grid[row][column] == 1):
                new[row][column] = 1
    return new


def next_with(grid, boundary):
    rows, columns = len(grid), len(grid[0])
    new = [[0] * columns for _ in range(rows)]
    for row in range(rows):
        for column in range(columns):
            count = 0
            for down, across in AROUND:
                y, x = row + down, column + across
                place = boundary.resolve((y, x))
                if place is not None:
                    count += grid[place[0]][place[1]]
            if count == 3 or (count == 2 and grid[row][column] == 1):
                new[row][column] = 1
    return new
