from gameoflife import DeadEdge, World
from gameoflife.formats.frame import Frame
from gameoflife.ui.viewport import follow

from support.pictures import grid


def test_a_grid_that_fits_is_shown_whole():
    assert follow(grid("*.. ..."), 10, 10) == Frame(0, 0, 2, 3)


def test_a_larger_grid_is_shown_around_its_life_but_never_beyond_its_edge():
    assert follow(World([(50, 99)], DeadEdge(rows=100, columns=100)), 5, 7) == Frame(48, 93, 5, 7)


def test_the_plane_is_shown_around_its_life():
    assert follow(World([(-100, 100)]), 5, 7) == Frame(-102, 97, 5, 7)


def test_the_view_keeps_still_until_life_reaches_its_rim():
    old = Frame(0, 0, 5, 7)

    assert follow(World([(3, 5)]), 5, 7, old) == old
    assert follow(World([]), 5, 7, old) == old
    assert follow(World([(3, 6)]), 5, 7, old) == Frame(1, 3, 5, 7)


def test_of_a_pattern_too_large_to_show_the_view_picks_a_part_with_life_and_stays_there():
    far_apart = World([(0, 0), (0, 1), (1000, 1000)])

    assert follow(far_apart, 5, 7) == Frame(-2, -2, 5, 7)
    assert follow(far_apart, 5, 7, Frame(-1, -1, 5, 7)) == Frame(-1, -1, 5, 7)
