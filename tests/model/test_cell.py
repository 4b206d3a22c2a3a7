from gameoflife import Cell


def test_a_cell_is_dead_or_alive():
    assert list(Cell) == [Cell.DEAD, Cell.ALIVE]


def test_a_live_cell_is_truthy():
    assert Cell.ALIVE


def test_a_dead_cell_is_falsy():
    assert not Cell.DEAD


def test_dead_is_0_and_alive_is_1():
    assert [Cell.DEAD, Cell.ALIVE] == [0, 1]


def test_a_cell_is_shown_as_it_is_written():
    assert repr(Cell.ALIVE) == "Cell.ALIVE"


def test_a_cell_is_printed_by_its_name(capsys):
    print(Cell.ALIVE, f"{Cell.DEAD}")

    assert capsys.readouterr().out == "Cell.ALIVE Cell.DEAD\n"
