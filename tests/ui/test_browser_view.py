import pytest

from gameoflife import Cell, KleinBottle, Mirror, Rule, Torus, World
from gameoflife.ui.simulation import Simulation, Start
from gameoflife.ui.web.view import BrowserView

from support.boundaries import Cylinder
from support.pictures import cells, grid
from support.web import FakeSolution


def view_of(world, solution=None):
    return BrowserView(Simulation(Start("mine", world)), solution and FakeSolution(solution))


def unchanged(world):
    return world.live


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
        ({"do": "boundary", "name": "dead", "size": "3x3"}, "*** ... ..."),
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


def test_a_drawing_at_the_rim_of_the_view_stays_where_it_is():
    view, block = view_of(World([])), [[0, 0], [0, 1], [1, 0], [1, 1]]
    view.act({"do": "draw", "cells": block, "alive": True})

    for request in {"do": "rule", "name": "highlife"}, {"do": "step"}, {"do": "back"}:
        view.act(request)
        assert set(view.state()["live"]) == cells("** **")


def test_a_new_pattern_is_in_view_and_followed_wherever_the_view_was():
    view = view_of(World([]))
    view.act({"do": "pan", "by": [900, 900]})

    view.act({"do": "pattern", "name": "pulsar"})

    assert (view.state()["inView"], view.state()["following"]) == (48, True)


@pytest.mark.parametrize("far", [300, 10**7, 10**29])
def test_fit_shows_any_pattern_whole_in_a_bounded_number_of_squares(far):
    view = view_of(World([(0, 0), (far, -far)]))
    view.act({"do": "zoom", "closer": True, "at": None})
    assert view.state()["inView"] == 1

    view.act({"do": "fit"})

    state = view.state()
    assert (state["inView"], len(state["live"])) == (2, 2)
    assert state["rows"] <= 500


def test_back_from_a_huge_file_brings_the_view_back_too():
    view = view_of(World(cells("***")))
    view.open("huge.lif", b"#Life 1.06\n0 0\n99999 99999")

    view.act({"do": "back"})

    assert (view.state()["scale"], view.state()["inView"]) == (1, 3)


def test_zoom_halves_and_doubles_the_view_but_never_leaves_a_grid():
    view, sizes = view_of(grid("................ " * 8)), []
    for closer in True, True, True, False, False, False:
        view.act({"do": "zoom", "closer": closer, "at": None})
        sizes.append(view.state()["columns"])

    assert sizes == [8, 4, 4, 8, 16, 16]


def test_zoom_at_a_cell_keeps_it_in_the_same_part_of_the_view_and_says_where():
    view = view_of(World([(3, 35)], Torus(rows=24, columns=40)))

    view.act({"do": "zoom", "closer": True, "at": [3, 35]})

    state = view.state()
    assert (state["rows"], state["columns"]) == (12, 20)
    assert (state["live"], state["anchor"]) == ([(1, 17)], (1, 17))


def test_a_cell_that_a_solution_got_wrong_says_what_should_have_happened_and_what_did():
    view = view_of(grid("***"), solution=unchanged)

    view.act({"do": "step"})

    assert sorted(view.state()["wrong"]) == [(0, 0), (0, 2)]
    assert view.inspect(0, 0)["sentence"] == (
        "Wrong. The cell at row 0, column 0 was alive, with 1 live neighbour. "
        "By the rule it dies, but in the solution it survives. "
        "7 of its neighbours are off the grid, and count as dead."
    )


def test_the_page_is_told_what_a_download_would_lose():
    assert view_of(grid("*", Torus)).state()["loss"] is None
    assert "Mirror" in view_of(grid("*", Mirror)).state()["loss"]


def test_a_step_does_what_the_sentence_says_even_after_an_edit_of_the_rule(monkeypatch):
    monkeypatch.setattr(Rule, "next_cell", lambda rule, neighbourhood: Cell.DEAD)
    view = view_of(grid("** **"))
    assert "so it dies" in view.inspect(0, 0)["sentence"]

    view.act({"do": "step"})

    assert view.state()["live"] == []


def test_a_users_own_boundary_is_offered_and_can_be_chosen_again():
    view = view_of(grid("...", Cylinder))
    assert view.choices()["boundary"]["own:Cylinder"] == "Cylinder"

    view.act({"do": "boundary", "name": "torus", "size": ""})
    view.act({"do": "boundary", "name": "own:Cylinder", "size": ""})

    assert view.state()["boundary"] == "own:Cylinder"
    assert "across the edge of the Cylinder" in view.inspect(0, 0)["sentence"]


def tick(view, after):
    view.act({"do": "tick", "after": after})


def playing(view):
    view.act({"do": "play", "on": True})
    return view


def test_a_tick_steps_only_while_the_world_plays():
    view = view_of(grid("***"))
    tick(view, after=0)
    assert view.state()["generation"] == 0

    tick(playing(view), after=1)
    assert (view.state()["generation"], view.state()["playing"]) == (1, True)


def test_two_tabs_that_tick_after_the_same_state_make_one_step():
    view = playing(view_of(grid("***")))

    tick(view, after=1)
    tick(view, after=1)

    assert view.state()["generation"] == 1


@pytest.mark.parametrize("button", ["step", "back", "again", "clear", "randomise"])
def test_a_button_that_changes_the_cells_stops_play(button):
    view = playing(view_of(grid("***")))

    view.act({"do": button})

    assert not view.state()["playing"]


@pytest.mark.parametrize(("stops", "plays_on"), [(True, False), (False, True)])
def test_play_stops_at_a_wrong_generation_unless_told_not_to(stops, plays_on):
    view = playing(view_of(grid("***"), solution=unchanged))
    view.act({"do": "stop-when-wrong", "on": stops})

    tick(view, after=2)

    assert (view.state()["wrongCount"], view.state()["playing"]) == (2, plays_on)


def blocks_far_apart():
    return World(cells("** **") | {(row + 90, column + 90) for row, column in cells("** **")})


def loses_a_far_cell(world):
    return world.live - {(91, 91)}


@pytest.mark.parametrize(("stops", "in_view"), [(True, 1), (False, 0)])
def test_the_view_moves_to_a_wrong_cell_only_if_play_would_stop_there(stops, in_view):
    view = view_of(blocks_far_apart(), loses_a_far_cell)
    view.act({"do": "stop-when-wrong", "on": stops})
    view.act({"do": "pan", "by": [500, 500]})

    view.act({"do": "step"})

    assert (view.state()["wrongCount"], view.state()["wrongInView"]) == (1, in_view)


def test_zooming_in_keeps_a_wrong_cell_in_view():
    view = view_of(blocks_far_apart(), lambda world: world.live - {(0, 0)})
    view.act({"do": "step"})

    for _ in range(4):
        view.act({"do": "zoom", "closer": True, "at": None})

    assert view.state()["wrongInView"] == 1
