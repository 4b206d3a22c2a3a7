import pytest

from gameoflife import KleinBottle, Mirror, Torus, World
from gameoflife.ui.simulation import Simulation
from gameoflife.ui.web.view import BrowserView

from support.pictures import cells, grid


def view_of(world):
    return BrowserView(Simulation(world))


def test_the_state_is_all_that_the_page_draws():
    state = view_of(grid(".*. ...", Torus)).state()

    assert state.items() >= {
        "generation": 0, "population": 1, "rule": "B3/S23", "boundary": "torus", "size": "2x3",
        "rows": 2, "columns": 3, "live": [(0, 1)], "canGoBack": False,
    }.items()  # fmt: skip


@pytest.mark.parametrize(
    ("request_", "picture"),
    [
        ({"do": "step"}, ".*. .*."),
        ({"do": "clear"}, "... ..."),
        ({"do": "toggle", "cell": [0, 0]}, ".** ..."),
        ({"do": "draw", "cells": [[1, 0], [1, 1]], "alive": True}, "*** **."),
        ({"do": "boundary", "name": "dead", "size": "3x3"}, "... *** ..."),
    ],
)
def test_a_request_reaches_the_controller(request_, picture):
    view = view_of(grid("*** ..."))

    view.act(request_)

    assert set(view.state()["live"]) == cells(picture)


def test_a_klein_bottles_corner_says_where_each_neighbour_really_is():
    seen = view_of(grid(".... .... *..*", KleinBottle)).inspect(0, 0)

    assert [neighbour["place"] for neighbour in seen["neighbours"]] == [
        (2, 0), (2, 3), (2, 2),
        (0, 3),         (0, 1),
        (1, 3), (1, 0), (1, 1),
    ]  # fmt: skip
    assert seen["sentence"] == (
        "The cell at row 0, column 0 is dead and has 2 live neighbours, so it stays dead. "
        "5 of its neighbours are seen across the edge of the Klein bottle."
    )


def test_beyond_a_dead_edge_there_is_no_place():
    seen = view_of(grid("*")).inspect(0, 0)

    assert [neighbour["place"] for neighbour in seen["neighbours"]] == [None] * 8
    assert seen["sentence"].endswith("8 of its neighbours are off the grid, and count as dead.")


@pytest.mark.parametrize(("following", "in_view"), [(True, 5), (False, 0)])
def test_on_the_plane_the_view_can_follow_the_pattern(following, in_view):
    view = view_of(World(cells(".*. ..* ***")))
    view.act({"do": "follow", "on": following})

    for _ in range(100):
        view.act({"do": "step"})

    assert len(view.state()["live"]) == in_view


def test_the_view_stays_put_under_a_hand_that_draws_and_moves_when_panned():
    view = view_of(World([]))

    view.act({"do": "toggle", "cell": [0, 0]})
    assert view.state()["live"] == [(0, 0)]

    view.act({"do": "pan", "by": [-1, -2]})
    assert (view.state()["live"], view.state()["following"]) == ([(1, 2)], False)


def test_the_page_is_told_what_a_download_would_lose():
    assert view_of(grid("*", Torus)).state()["loss"] is None
    assert "Mirror" in view_of(grid("*", Mirror)).state()["loss"]
