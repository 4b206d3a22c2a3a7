import pytest

from gameoflife import Torus, World
from gameoflife.formats import FormatError, from_rows, to_rows

from support.pictures import grid


def test_nested_lists_become_a_world_with_dead_edges():
    assert from_rows([[0, 1, 0], [1, 0, 0]]) == grid(".*. *..")


def test_tuples_booleans_and_floats_serve_too():
    assert from_rows(((False, True), (1.0, 0.0))) == grid(".* *.")


def test_a_finite_world_becomes_its_whole_grid():
    assert to_rows(grid(".*. ...", Torus)) == [[0, 1, 0], [0, 0, 0]]


def test_an_unbounded_world_becomes_its_bounding_box():
    assert to_rows(World([(-7, 5), (-6, 7)])) == [[1, 0, 0], [0, 0, 1]]


def test_an_empty_plane_becomes_one_dead_cell():
    assert to_rows(World([])) == [[0]]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "no cells"),
        ([[]], "no cells"),
        ([[0, 1], [0]], "row 1 is 1 wide, but row 0 is 2"),
        ([[0, 2]], "row 0, column 1 is '2', not 0 or 1"),
        (["01"], "row 0, column 0 is .*, not 0 or 1"),
        ([0, 1], "a sequence of rows"),
    ],
)
def test_anything_but_a_rectangle_of_0_and_1_is_refused(rows, cause):
    with pytest.raises(FormatError, match=cause):
        from_rows(rows)


def test_two_far_apart_cells_are_not_spread_into_rows():
    with pytest.raises(FormatError, match="1000001x1000001 is over the limit of 16,777,216"):
        to_rows(World([(0, 0), (10**6, 10**6)]))


@pytest.mark.parametrize("dtype", ["uint8", "bool", "float"])
def test_a_numpy_array_goes_in_and_comes_out(dtype):
    numpy = pytest.importorskip("numpy", reason="this test needs NumPy")

    world = from_rows(numpy.array([[0, 0, 0], [1, 1, 1], [0, 0, 0]], dtype=dtype))

    assert numpy.array_equal(to_rows(world.step()), numpy.array([[0, 1, 0]] * 3))
