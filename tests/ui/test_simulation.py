from gameoflife.ui.simulation import Simulation

from support.pictures import grid


def test_every_subscriber_is_told_of_each_change():
    simulation, told = Simulation(grid("*")), []
    simulation.subscribe(lambda: told.append(("one", simulation.generation)))
    simulation.subscribe(lambda: told.append(("two", simulation.generation)))

    simulation.show(grid("."), generation=1)
    simulation.back()

    assert told == [("one", 1), ("two", 1), ("one", 0), ("two", 0)]


def test_back_restores_the_world_and_its_generation():
    simulation = Simulation(grid("*"), generation=7)
    simulation.show(grid("."), generation=0)

    simulation.back()

    assert (simulation.world, simulation.generation) == (grid("*"), 7)


def test_back_at_the_beginning_does_nothing():
    simulation = Simulation(grid("*"))

    simulation.back()

    assert (simulation.world, simulation.can_go_back) == (grid("*"), False)


def oldest_after_ten_changes(simulation):
    for generation in range(1, 11):
        simulation.show(simulation.world, generation)
    while simulation.can_go_back:
        simulation.back()
    return simulation.generation


def test_the_history_is_bounded_in_worlds():
    assert oldest_after_ten_changes(Simulation(grid("**"), most_worlds=3)) == 7


def test_the_history_is_bounded_in_live_cells_but_keeps_one_world():
    assert oldest_after_ten_changes(Simulation(grid("**"), most_cells=9)) == 6
    assert oldest_after_ten_changes(Simulation(grid("**"), most_cells=1)) == 9
