"""The proof that every corner and every edge is right, under every boundary.

First come drawn examples: * is a live cell and . is a dead one. A blinker is three live cells in a
line, and they may touch across a join. After the examples comes the full sweep.
"""

from itertools import combinations

import pytest

from gameoflife import DeadEdge, KleinBottle, Mirror, SidewaysKleinBottle, Torus, World

from support.pictures import before_and_after
from support.rings import PICTURES, boundary_of, name, places_in, ring

# A dead edge: there is nothing beyond the grid.


def test_a_dead_edge_leaves_a_corner_three_neighbours_and_they_can_give_birth():
    picture = """
        .*...  ->  **...
        **...  ->  **...
        .....  ->  .....
        .....  ->  .....
    """
    before, after = before_and_after(picture, DeadEdge)

    assert before.step() == after


def test_a_dead_edge_cuts_off_the_end_of_a_blinker():
    picture = """
        .***.  ->  ..*..
        .....  ->  ..*..
        .....  ->  .....
        .....  ->  .....
    """
    before, after = before_and_after(picture, DeadEdge)

    assert before.step() == after


# A torus: the top is joined to the bottom, and the left to the right.


def test_on_a_torus_a_corner_is_born_from_the_three_other_corners():
    picture = """
        ....*  ->  *...*
        .....  ->  .....
        .....  ->  .....
        *...*  ->  *...*
    """
    before, after = before_and_after(picture, Torus)

    assert before.step() == after


def test_on_a_torus_a_blinker_at_the_top_reaches_round_to_the_bottom():
    picture = """
        ***..  ->  .*...
        .....  ->  .*...
        .....  ->  .....
        .....  ->  .*...
    """
    before, after = before_and_after(picture, Torus)

    assert before.step() == after


# A Klein bottle: like a torus, but left and right change places between the top and the bottom.


def test_on_a_klein_bottle_a_blinker_in_a_corner_reaches_the_opposite_corner():
    picture = """
        **..*  ->  *....
        .....  ->  *....
        .....  ->  .....
        .....  ->  ....*
    """
    before, after = before_and_after(picture, KleinBottle)

    assert before.step() == after


def test_on_a_klein_bottle_a_blinker_at_the_top_left_reaches_the_bottom_right():
    picture = """
        ***..  ->  .*...
        .....  ->  .*...
        .....  ->  .....
        .....  ->  ...*.
    """
    before, after = before_and_after(picture, KleinBottle)

    assert before.step() == after


# A sideways Klein bottle: up and down change places between the left and the right.


def test_on_a_sideways_klein_bottle_a_blinker_in_a_corner_reaches_the_opposite_corner():
    picture = """
        *....  ->  **...
        *....  ->  .....
        .....  ->  .....
        *....  ->  ....*
    """
    before, after = before_and_after(picture, SidewaysKleinBottle)

    assert before.step() == after


def test_on_a_sideways_klein_bottle_a_blinker_high_on_the_left_comes_out_low_on_the_right():
    picture = """
        *....  ->  .....
        *....  ->  **...
        *....  ->  ....*
        .....  ->  .....
    """
    before, after = before_and_after(picture, SidewaysKleinBottle)

    assert before.step() == after


# A mirror: a cell on the edge sees its own reflection.


def test_in_a_mirror_a_lone_corner_sees_itself_three_times_and_survives():
    picture = """
        *....  ->  *....
        .....  ->  .....
        .....  ->  .....
        .....  ->  .....
    """
    before, after = before_and_after(picture, Mirror)

    assert before.step() == after


def test_in_a_mirror_a_pair_on_the_edge_makes_a_block_with_its_reflection():
    picture = """
        .**..  ->  .**..
        .....  ->  .....
        .....  ->  .....
        .....  ->  .....
    """
    before, after = before_and_after(picture, Mirror)

    assert before.step() == after


# The plane has no corner and no edge, so nothing stops life at row 0 or at column 0.


def test_on_the_plane_a_blinker_at_the_origin_reaches_into_row_minus_one():
    blinker = World([(0, -1), (0, 0), (0, 1)])

    assert blinker.step() == World([(-1, 0), (0, 0), (1, 0)])


# The sweep. The rim is the outermost cells of a grid: 14 of them on 4x5. We take each one, and try
# every way in which it and the cells that it sees can be dead or alive.
#
# What it should see comes from the "wide" lettered picture in support/rings.py, not from the
# code. On a torus, for example, the top left corner A is in the middle of these nine letters:
#
#     T P Q
#     E A B
#     J F G

CORNERS = {"top-left": (0, 0), "top-right": (0, 4), "bottom-left": (3, 0), "bottom-right": (3, 4)}
TOP = {"top-1": (0, 1), "top-2": (0, 2), "top-3": (0, 3)}
BOTTOM = {"bottom-1": (3, 1), "bottom-2": (3, 2), "bottom-3": (3, 3)}
SIDES = {"left-1": (1, 0), "left-2": (2, 0), "right-1": (1, 4), "right-2": (2, 4)}
RIM = CORNERS | TOP | BOTTOM | SIDES


@pytest.mark.no_cover
@pytest.mark.parametrize("place", RIM.values(), ids=RIM)
@pytest.mark.parametrize("kind", PICTURES, ids=name)
def test_a_cell_on_the_rim_sees_its_neighbours_and_obeys_the_rule_in_every_state(kind, place):
    picture = ring(kind, "wide")
    boundary, place_of = boundary_of(kind, picture), places_in(picture)
    own_letter, neighbour_letters = letters_around(place, picture)

    for live_letters in every_choice_of({own_letter, *neighbour_letters} - {"."}):
        world = World([place_of[letter] for letter in live_letters], boundary)
        neighbours = [letter in live_letters for letter in neighbour_letters]
        if own_letter in live_letters:
            should_live = sum(neighbours) in (2, 3)
        else:
            should_live = sum(neighbours) == 3

        assert [bool(cell) for cell in world.neighbourhood(place).neighbours] == neighbours, world
        assert (place in world.step().live) == should_live, world


def letters_around(place, picture):
    """The letter of a place, and the eight letters around it in reading order."""
    row, column = place
    above, beside, below = (line[column : column + 3] for line in picture[row : row + 3])
    return beside[1], [*above, beside[0], beside[2], *below]


def every_choice_of(letters):
    """Every subset: none of the letters, each one alone, and so on up to all of them."""
    for count in range(len(letters) + 1):
        yield from combinations(sorted(letters), count)
