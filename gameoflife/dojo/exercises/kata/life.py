def next_generation(grid):
    """Return the next generation of a list of rows of 0 and 1."""
    return grid
