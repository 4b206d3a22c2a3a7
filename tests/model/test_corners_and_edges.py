"""Each corner and edge of each finite boundary, in every state of the cells it can see.

What a cell should see is read off the pictures in support/rings.py, never from `resolve`.
"""

from itertools import compress, product

import pytest

from gameoflife import World

from support.rings import PICTURES, boundary_of, name, places_in, ring

PLACES = {
    "top-left":    (0, 0), "top":    (0, 2), "top-right":    (0, 4),
    "left":        (1, 0),                   "right":        (2, 4),
    "bottom-left": (3, 0), "bottom": (3, 1), "bottom-right": (3, 4),
}  # fmt: skip


@pytest.mark.parametrize("where", PLACES)
@pytest.mark.parametrize("kind", PICTURES, ids=name)
def test_a_cell_on_the_rim_lives_or_dies_by_what_the_picture_shows_it(kind, where):
    picture = ring(kind, "wide")
    row, column = place = PLACES[where]
    block = "".join(line[column : column + 3] for line in picture[row : row + 3])
    centre, around = block[4], block[:4] + block[5:]
    places = places_in(picture)

    for live in every_choice_of(sorted(set(block) - {"."})):
        world = World([places[letter] for letter in live], boundary_of(kind, picture))
        seen = [letter in live for letter in around]
        lives = sum(seen) == 3 or (sum(seen) == 2 and centre in live)

        assert [bool(cell) for cell in world.neighbourhood(place).neighbours] == seen, live
        assert (place in world.step().live) == lives, live


def every_choice_of(letters):
    for chosen in product([False, True], repeat=len(letters)):
        yield list(compress(letters, chosen))
