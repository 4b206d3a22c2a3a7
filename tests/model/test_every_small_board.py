import pytest

from support.oracle import PADDINGS, as_world, every_board, next_rows, small_shapes
from support.rings import name


@pytest.mark.no_cover
@pytest.mark.parametrize(("height", "width"), list(small_shapes((3, 3))))
@pytest.mark.parametrize("kind", PADDINGS, ids=name)
def test_every_board_steps_as_the_oracle_says(kind, height, width):
    for rows in every_board(height, width):
        expected = next_rows(rows, PADDINGS[kind])

        assert as_world(rows, kind).step() == as_world(expected, kind), rows
