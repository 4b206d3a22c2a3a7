import pytest

from gameoflife import DeadEdge, Mirror, Torus, Unbounded, World
from gameoflife.catalogue.placing import place
from gameoflife.formats import FormatError
from gameoflife.formats.contents import Contents

from support.pictures import cells, grid

ON_THE_PLANE = Contents(cells("*.*", at=(-9, 40)))
ON_A_TORUS = Contents(cells("*.. ..."), Torus(rows=2, columns=3))


def test_without_a_wish_nothing_moves():
    assert place(ON_THE_PLANE, None, None) == ON_THE_PLANE
    assert place(ON_A_TORUS, None, None) == ON_A_TORUS


def test_a_size_centres_the_pattern_within_dead_edges():
    assert place(ON_THE_PLANE, None, (3, 5)).world() == grid("..... .*.*. .....", DeadEdge)


def test_a_size_keeps_the_sources_finite_boundary():
    assert place(ON_A_TORUS, None, (1, 3)).world() == grid(".*.", Torus)


def test_a_finite_boundary_uses_the_sources_grid():
    assert place(ON_A_TORUS, Mirror, None).world() == grid("*.. ...", Mirror)


def test_a_finite_boundary_uses_the_bounding_box_of_a_source_without_a_grid():
    assert place(ON_THE_PLANE, Torus, None).world() == grid("*.*", Torus)


def test_the_plane_keeps_positions():
    off_the_origin = Contents([(1, 2)], Torus(rows=2, columns=3))

    assert place(off_the_origin, Unbounded, None).world() == World([(1, 2)])


@pytest.mark.parametrize(
    ("kind", "size", "message"),
    [
        (None, (5, 2), "the pattern is 1x3 and does not fit in 5x2"),
        (Unbounded, (5, 5), "the unbounded plane has no size"),
        (Torus, (5000, 5000), "over the limit"),
    ],
)
def test_what_cannot_be_placed_is_refused(kind, size, message):
    with pytest.raises(FormatError, match=message):
        place(ON_THE_PLANE, kind, size)
