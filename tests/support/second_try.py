def is_alive(grid, row, column):
    if row < 0 or column < 0:
        return False
    if row >= len(grid) or column >= len(grid[0]):
        return False
    return grid[row][column] == 1


def next_cell(grid, row, column):
    block = [is_alive(grid, row + j, column + i) for j in (-1, 0, 1) for i in (-1, 0, 1)]
    count = sum(block) - grid[row][column]
    return int(count == 3 or (count == 2 and grid[row][column] == 1))


def next_generation(grid):
    columns = range(len(grid[0]))
    return [[next_cell(grid, row, column) for column in columns] for row in range(len(grid))]
