import pytest

from gameoflife import (
    Boundary,
    DeadEdge,
    KleinBottle,
    Mirror,
    Position,
    SidewaysKleinBottle,
    Torus,
    Unbounded,
)

from support.boundaries import Tube
from support.rings import PICTURES, boundary_of, name, places_in, ring

DRAWN = [
    pytest.param(kind, shape, id=f"{name(kind)}-{shape}")
    for kind in PICTURES
    for shape in PICTURES[kind]
]


@pytest.mark.parametrize(("kind", "shape"), DRAWN)
def test_the_ring_beyond_the_edge_is_as_pictured(kind, shape):
    picture = ring(kind, shape)
    boundary = boundary_of(kind, picture)
    letters = {place: letter for letter, place in places_in(picture).items()} | {None: "."}

    seen = [
        [
            letters[boundary.resolve(Position(row, column))]
            for column in range(-1, boundary.columns + 1)
        ]
        for row in range(-1, boundary.rows + 1)
    ]

    assert ["".join(line) for line in seen] == picture


def test_a_step_visits_all_of_a_finite_grid():
    places = DeadEdge(rows=2, columns=3).places(live=frozenset())

    assert list(places) == [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)]


@pytest.mark.parametrize("size", [0, -1])
@pytest.mark.parametrize("axis", ["rows", "columns"])
def test_a_size_below_one_is_refused(axis, size):
    with pytest.raises(ValueError, match=f"{axis}={size}.* needs at least one row and one column"):
        DeadEdge(**{"rows": 3, "columns": 3, axis: size})


@pytest.mark.parametrize("size", [2.5, 2.0, "2"])
@pytest.mark.parametrize("axis", ["rows", "columns"])
def test_a_size_that_is_no_integer_is_refused(axis, size):
    with pytest.raises(TypeError, match="integer"):
        DeadEdge(**{"rows": 3, "columns": 3, axis: size})


def test_a_size_is_given_by_name_so_that_it_cannot_be_swapped():
    with pytest.raises(TypeError, match="positional"):
        DeadEdge(3, 4)


def test_boundaries_of_different_kinds_differ():
    assert DeadEdge(rows=3, columns=4) != Torus(rows=3, columns=4)


@pytest.mark.parametrize(
    ("kind", "two_laps_on", "three_laps_back"),
    [
        (DeadEdge, None, None),
        (Torus, (1, 1), (1, 1)),
        (KleinBottle, (1, 1), (1, 3)),
        (SidewaysKleinBottle, (1, 1), (2, 1)),
        (Mirror, (1, 1), (2, 3)),
    ],
)
def test_our_boundaries_answer_far_beyond_the_ring(kind, two_laps_on, three_laps_back):
    boundary = kind(rows=4, columns=5)

    assert boundary.resolve(Position(1 + 8, 1 + 10)) == two_laps_on
    assert boundary.resolve(Position(1 - 12, 1 - 15)) == three_laps_back


def test_on_the_plane_every_position_is_a_place():
    assert Unbounded().resolve(Position(-1_000_000, 7)) == (-1_000_000, 7)


def test_on_the_plane_a_step_visits_life_and_its_surroundings():
    places = Unbounded().places(frozenset({Position(0, 0), Position(0, 1)}))

    assert set(places) == {(row, column) for row in [-1, 0, 1] for column in [-1, 0, 1, 2]}


def test_a_boundary_must_say_how_to_resolve_and_which_places_to_visit():
    with pytest.raises(TypeError, match=r"abstract .*places.*resolve"):
        Boundary()


def test_a_position_is_in_a_boundary_only_if_it_stands_for_itself():
    inside = [column for column in range(-2, 8) if Position(-99, column) in Tube()]

    assert inside == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("boundary", [Torus(rows=2, columns=5), Tube()], ids=["torus", "tube"])
def test_a_plain_pair_can_be_looked_for_in_a_boundary(boundary):
    assert (1, 4) in boundary
    assert [1, 4] in boundary
    assert (1, 5) not in boundary
