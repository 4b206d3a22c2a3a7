def next_generation(live):
    """Return the next generation of a set of live cells. Each cell is a pair of numbers."""
    return live
