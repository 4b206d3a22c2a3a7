from random import Random

import pytest

from gameoflife import Cell, Mirror, Rule, Torus, World
from gameoflife.ui.controller import Controller
from gameoflife.ui.simulation import Simulation, Start

from support.pictures import cells, grid
from support.web import FakeSolution

HIGHLIFE = Rule.parse("B36/S23")


def outcome(world, intention):
    """The world and generation after an intention, from generation 5."""
    simulation = Simulation(Start("mine", world, generation=5))
    intention(Controller(simulation, Random(1)))
    return simulation.world, simulation.now.generation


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


@pytest.mark.parametrize(
    ("before", "size", "after"),
    [("*.", "1x5", "*...."), ("....*", "1\u00d73", ".*."), ("*.*.*", "1x4", "*.*.")],
    ids=["cells-keep-their-places", "unless-centring-saves-them", "else-they-are-cut"],
)
def test_a_new_size(before, size, after):
    assert outcome(grid(before), lambda it: it.choose_boundary("dead", size)) == (grid(after), 5)


def test_cells_that_are_cut_off_get_a_warning():
    controller = Controller(Simulation(Start("mine", grid("*.*.*"))))

    assert controller.choose_boundary("dead", "1x2").startswith("2 of the live cells did not fit")


def test_coming_back_from_the_plane_gives_the_same_grid_again():
    def there_and_back(controller):
        controller.choose_boundary("unbounded")
        controller.choose_boundary("dead")

    assert outcome(grid("*... ...."), there_and_back) == (grid("*... ...."), 5)


@pytest.mark.parametrize(
    ("begin", "start"),
    [
        (lambda it: None, (grid("*** ..."), 5)),
        (lambda it: it.choose_pattern("block"), (grid("**. **."), 0)),
        (lambda it: it.randomise(), (grid("*.. *.."), 0)),
        (lambda it: it.toggle((1, 0)), (grid("*** *.."), 5)),
        (lambda it: it.open("mine.txt", b"Generation 7:\n1 2\n**"), (grid("**"), 7)),
        (lambda it: (it.step(), it.choose_boundary("torus")), (grid("*** ...", Torus), 5)),
        (lambda it: it.choose_boundary("torus", "1x1"), (grid("*** ...", Torus), 5)),
    ],
    ids=["source", "pattern", "soup", "drawing", "file", "with-a-new-boundary", "never-cut"],
)
def test_again_returns_to_the_start(begin, start):
    assert outcome(grid("*** ..."), lambda it: (begin(it), it.step(), it.again())) == start


@pytest.mark.parametrize(
    ("intention", "restarts"),
    [
        (Controller.step, 0),
        (Controller.again, 1),
        (Controller.back, 1),
        (Controller.clear, 1),
        (Controller.randomise, 1),
        (lambda it: it.choose_pattern("block"), 1),
        (lambda it: it.open("mine.txt", b"**\n**"), 1),
        (lambda it: it.toggle((0, 0)), 1),
    ],
    ids=["step", "again", "back", "clear", "soup", "pattern", "file", "drawing"],
)
def test_a_solution_starts_afresh_with_each_game_even_on_the_same_cells(intention, restarts):
    solution = FakeSolution(lambda world: world.live)
    controller = Controller(Simulation(Start("mine", grid("** **"))), solution=solution)
    controller.step()

    intention(controller)

    assert solution.restarts == restarts


def test_leaving_the_plane_gives_the_pattern_room():
    world, _ = outcome(World([(0, 0), (0, 99)]), lambda it: it.choose_boundary("torus"))

    assert world == World([(11, 4), (11, 103)], Torus(rows=24, columns=108))


def test_another_rule_keeps_the_cells():
    assert outcome(grid("*."), lambda it: it.choose_rule(" highlife")) == (
        grid("*.", rule=HIGHLIFE),
        5,
    )


def test_choosing_the_rule_that_already_holds_leaves_nothing_for_back_to_undo():
    simulation = Simulation(Start("mine", grid("*.")))

    Controller(simulation).choose_rule("conway")

    assert not simulation.can_go_back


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
        (grid("*."), lambda it: it.choose_rule("B9/S23"), "0 to 8 live neighbours, not 9"),
        (grid("*."), lambda it: it.open("a.txt", b"..\n."), "a.txt: line 2: this row has 1"),
        (World([]), lambda it: it.choose_rule("B0/S"), "needs a finite boundary"),
    ],
)
def test_a_change_that_cannot_be_made_leaves_the_world_as_it_was(world, intention, cause):
    simulation = Simulation(Start("mine", world))

    with pytest.raises(ValueError, match=cause):
        intention(Controller(simulation))

    assert (simulation.world, simulation.can_go_back) == (world, False)
