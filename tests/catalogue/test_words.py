import pytest

from gameoflife import CONWAY
from gameoflife.catalogue.words import explain, listed

from support.pictures import grid


@pytest.mark.parametrize(
    ("picture", "sentence"),
    [
        ("*** ...", "is dead and has 3 live neighbours, so it is born"),
        ("*.. ...", "is dead and has 1 live neighbour, so it stays dead"),
        ("**. .*.", "is alive and has 2 live neighbours, so it survives"),
        ("... .*.", "is alive and has 0 live neighbours, so it dies"),
    ],
)
def test_a_cells_future_is_explained_by_its_neighbours(picture, sentence):
    assert explain(grid(picture).neighbourhood((1, 1)), CONWAY) == sentence


def test_items_are_listed_as_in_a_sentence():
    assert [listed([1]), listed([1, 2]), listed([1, 2, 3], "or")] == ["1", "1 and 2", "1, 2 or 3"]
