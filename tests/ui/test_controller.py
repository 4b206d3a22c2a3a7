from random import Random

import pytest

from gameoflife import Cell, Mirror, Rule, Torus, World
from gameoflife.ui.controller import Controller
from gameoflife.ui.simulation import Simulation

from support.pictures import cells, grid

HIGHLIFE = Rule.parse("B36/S23")


def outcome(world, intention):
    """The world and generation after an intention, from generation 5."""
    simulation = Simulation(world, generation=5)
    intention(Controller(simulation, Random(1)))
    return simulation.world, simulation.generation


def test_step_moves_on_a_generation():
    assert outcome(grid("***"), Controller.step) == (grid(".*."), 6)


def test_back_undoes_the_last_change_of_any_kind():
    assert outcome(grid("***"), lambda it: (it.clear(), it.back())) == (grid("***"), 5)


def test_toggle_turns_a_cell_on_or_off():
    assert outcome(grid("*."), lambda it: (it.toggle((0, 0)), it.toggle((0, 1)))) == (grid(".*"), 5)


def test_draw_sets_many_cells_whatever_they_were():
    assert outcome(grid("*.."), lambda it: it.draw([(0, 0), (0, 1)], Cell.ALIVE)) == (
        grid("**."),
        5,
    )


def test_a_pattern_starts_afresh_in_the_middle_of_the_same_grid_and_rule():
    world, expected = grid("*....", Torus, HIGHLIFE), grid(".***.", Torus, HIGHLIFE)

    assert outcome(world, lambda it: it.choose_pattern("blinker")) == (expected, 0)


def test_a_pattern_on_the_plane_starts_at_the_origin():
    assert outcome(World([]), lambda it: it.choose_pattern("blinker")) == (World(cells("***")), 0)


def test_another_finite_boundary_keeps_the_grid():
    assert outcome(grid("*.."), lambda it: it.choose_boundary("mirror")) == (grid("*..", Mirror), 5)


def test_a_size_centres_the_cells():
    assert outcome(grid("*"), lambda it: it.choose_boundary("torus", "1x3")) == (
        grid(".*.", Torus),
        5,
    )


def test_leaving_the_plane_gives_the_pattern_room():
    world, _ = outcome(World([(0, 0), (0, 99)]), lambda it: it.choose_boundary("torus"))

    assert world == World([(11, 4), (11, 103)], Torus(rows=24, columns=108))


def test_another_rule_keeps_the_cells():
    assert outcome(grid("*."), lambda it: it.choose_rule("highlife")) == (
        grid("*.", rule=HIGHLIFE),
        5,
    )


def test_clear_and_randomise_start_afresh_in_the_same_space():
    assert outcome(grid("**", Torus), Controller.clear) == (grid("..", Torus), 0)
    assert outcome(grid("... ...", Torus), Controller.randomise) == (grid("*.. *..", Torus), 0)


@pytest.mark.parametrize(
    ("world", "intention", "cause"),
    [
        (grid("*."), lambda it: it.choose_pattern("glider"), "does not fit in 1x2"),
        (grid("*."), lambda it: it.choose_pattern("unicorn"), "no pattern 'unicorn'"),
        (grid("*."), lambda it: it.choose_boundary("sphere"), "no boundary 'sphere'"),
        (grid("*."), lambda it: it.draw([(0, 1), (0, 2)], Cell.ALIVE), "is outside"),
        (World([]), lambda it: it.choose_rule("B0/S"), "needs a finite boundary"),
    ],
)
def test_a_change_that_cannot_be_made_leaves_the_world_as_it_was(world, intention, cause):
    simulation = Simulation(world)

    with pytest.raises(ValueError, match=cause):
        intention(Controller(simulation))

    assert (simulation.world, simulation.can_go_back) == (world, False)
