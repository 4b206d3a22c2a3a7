import pytest

from gameoflife import Cell, Neighbourhood

DEAD, ALIVE = Cell.DEAD, Cell.ALIVE


def test_a_neighbourhood_counts_its_live_neighbours():
    neighbourhood = Neighbourhood(DEAD, [ALIVE, DEAD, DEAD, ALIVE, DEAD, DEAD, DEAD, ALIVE])

    assert neighbourhood.live_neighbours == 3


def test_the_centre_is_not_its_own_neighbour():
    assert Neighbourhood(ALIVE, [DEAD] * 8).live_neighbours == 0


@pytest.mark.parametrize("count", [0, 7, 9])
def test_a_neighbourhood_without_eight_neighbours_is_refused(count):
    with pytest.raises(ValueError, match=f"eight neighbours, not {count}"):
        Neighbourhood(ALIVE, [DEAD] * count)


def test_neighbourhoods_are_compared_by_value():
    assert Neighbourhood(ALIVE, [DEAD] * 8) in {Neighbourhood(ALIVE, (DEAD,) * 8)}
    assert Neighbourhood(ALIVE, [DEAD] * 8) != Neighbourhood(DEAD, [DEAD] * 8)


def test_a_field_of_a_neighbourhood_cannot_be_changed():
    with pytest.raises(AttributeError):
        Neighbourhood(ALIVE, [DEAD] * 8).centre = DEAD


def test_plain_0_and_1_stand_for_cells():
    plain = Neighbourhood(1, [1, 1, 1, 0, 0, 0, 0, 0])

    assert plain in {Neighbourhood(ALIVE, [ALIVE] * 3 + [DEAD] * 5)}
    assert plain.live_neighbours == 3


@pytest.mark.parametrize(("centre", "neighbour"), [(2, 0), (0, 2), (0, "*"), (None, 0)])
def test_a_value_that_is_neither_dead_nor_alive_is_refused(centre, neighbour):
    with pytest.raises(ValueError, match="is neither dead nor alive"):
        Neighbourhood(centre, [neighbour] * 8)
