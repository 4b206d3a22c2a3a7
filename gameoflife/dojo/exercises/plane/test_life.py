from life import next_generation


def test_a_lone_cell_dies():
    assert next_generation({(0, 0)}) == set()
