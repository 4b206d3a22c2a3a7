"""Faults of real solutions that this design is meant to rule out; see docs/design.md."""

from support.pictures import grid


def test_an_edge_cell_is_not_lost_in_a_switch_that_tests_the_corner_code():
    touching_all_four_edges = """
        .**.
        *..*
        .**.
    """

    assert grid(touching_all_four_edges).step() == grid(touching_all_four_edges)


def test_the_second_generation_is_not_computed_in_place_in_a_shared_frame():
    blinker = """
        .....
        .....
        .***.
        .....
        .....
    """

    # It is drawn twice. A world that changes in place would still be equal to itself.
    assert grid(blinker).step().step() == grid(blinker)


def test_the_first_row_and_column_are_not_blinded_by_a_numpy_slice_from_minus_one():
    in_the_corner = grid("""
        .*..
        **..
        ....
    """)

    assert in_the_corner.step() == grid("""
        **..
        **..
        ....
    """)
