"""Each corner and edge of each finite boundary, in every state of the cells it can see.

What a cell should see is read off the pictures in support/rings.py, never from `resolve`.
"""

from itertools import compress, product

import pytest

from gameoflife import CONWAY, World

from support.rings import PICTURES, boundary_of, name, places_in, ring

PLACES = {
    "top-left":    (0, 0), "top":    (0, 2), "top-right":    (0, 4),
    "left":        (1, 0),                   "right":        (2, 4),
    "bottom-left": (3, 0), "bottom": (3, 1), "bottom-right": (3, 4),
}  # fmt: skip

pytestmark = [
    pytest.mark.parametrize("kind", PICTURES, ids=name),
    pytest.mark.parametrize("place", PLACES.values(), ids=PLACES),
]


def every_state(kind, place):
    """Each world of the cells that a place can see, with its own state and the eight around it."""
    picture = ring(kind, "wide")
    boundary, places = boundary_of(kind, picture), places_in(picture)
    row, column = place
    block = "".join(line[column : column + 3] for line in picture[row : row + 3])
    letters = sorted(set(block) - {"."})
    for chosen in product([False, True], repeat=len(letters)):
        live = set(compress(letters, chosen))
        world = World([places[letter] for letter in live], boundary)
        yield world, block[4] in live, [letter in live for letter in block[:4] + block[5:]]


def test_a_cell_on_the_rim_sees_what_the_picture_shows_and_is_judged_by_it(kind, place):
    for world, alive, around in every_state(kind, place):
        lives_on = sum(around) == 3 or (alive and sum(around) == 2)

        neighbourhood = world.neighbourhood(place)

        assert [bool(cell) for cell in neighbourhood.neighbours] == around, world
        assert bool(CONWAY.next_cell(neighbourhood)) == lives_on, world


def test_a_step_gives_birth_on_the_rim_wherever_the_three_parents_are(kind, place):
    births = [
        world for world, alive, around in every_state(kind, place) if not alive and sum(around) == 3
    ]

    assert births
    assert [world for world in births if place not in world.step().live] == []
