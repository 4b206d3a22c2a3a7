from gameoflife import Cell


def test_a_cell_is_dead_or_alive():
    assert list(Cell) == [Cell.DEAD, Cell.ALIVE]


def test_a_live_cell_is_truthy():
    assert Cell.ALIVE


def test_a_dead_cell_is_falsy():
    assert not Cell.DEAD
