"""A solution as a learner writes it, for the benchmark of check-tests."""

OFFSETS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def is_inside(grid, row, col):
    return 0 <= row < len(grid) and 0 <= col < len(grid[0])


def count_neighbours(grid, row, col):
    count = 0
    for dr, dc in OFFSETS:
        if is_inside(grid, row + dr, col + dc):
            count += grid[row + dr][col + dc]
    return count


def next_state(cell, count):
    if cell == 1 and count < 2:
        return 0
    if cell == 1 and count > 3:
        return 0
    if cell == 0 and count == 3:
        return 1
    return cell


def step(grid):
    rows, cols = len(grid), len(grid[0])
    new = [[0] * cols for _ in range(rows)]
    for row in range(rows):
        for col in range(cols):
            count = count_neighbours(grid, row, col)
            new[row][col] = next_state(grid[row][col], count)
    return new


def draw(grid):
    for row in grid:
        print("".join("#" if cell == 1 else "." for cell in row))
