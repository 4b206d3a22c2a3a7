from gameoflife import Position


def test_a_position_is_a_row_and_then_a_column():
    position = Position(2, 5)

    assert (position.row, position.column) == (2, 5)


def test_a_position_equals_the_plain_pair():
    assert Position(2, 5) in {(2, 5)}


def test_a_position_has_eight_neighbours_in_reading_order():
    assert Position(10, 21).neighbours() == (
        ( 9, 20), ( 9, 21), ( 9, 22),
        (10, 20),           (10, 22),
        (11, 20), (11, 21), (11, 22),
    )  # fmt: skip
