from gameoflife.ui.simulation import Simulation, Start

from support.pictures import grid


def show(simulation, world, generation):
    simulation.show(simulation.now._replace(world=world, generation=generation))


def test_every_subscriber_is_told_of_each_change():
    simulation, told = Simulation(Start("mine", grid("*"))), []
    simulation.subscribe(lambda: told.append(("one", simulation.now.generation)))
    simulation.subscribe(lambda: told.append(("two", simulation.now.generation)))

    show(simulation, grid("."), generation=1)
    simulation.back()

    assert told == [("one", 1), ("two", 1), ("one", 0), ("two", 0)]


def test_back_restores_the_world_and_its_generation():
    simulation = Simulation(Start("mine", grid("*"), generation=7))
    show(simulation, grid("."), generation=0)

    simulation.back()

    assert (simulation.world, simulation.now.generation) == (grid("*"), 7)


def test_back_at_the_beginning_does_nothing():
    simulation = Simulation(Start("mine", grid("*")))

    simulation.back()

    assert (simulation.world, simulation.can_go_back) == (grid("*"), False)


def oldest_after_ten_changes(simulation):
    for generation in range(1, 11):
        show(simulation, simulation.world, generation)
    while simulation.can_go_back:
        simulation.back()
    return simulation.now.generation


def test_the_history_is_bounded_in_worlds():
    assert oldest_after_ten_changes(Simulation(Start("mine", grid("**")), most_worlds=3)) == 7


def test_the_history_is_bounded_in_live_cells_but_keeps_one_world():
    assert oldest_after_ten_changes(Simulation(Start("mine", grid("**")), most_cells=9)) == 6
    assert oldest_after_ten_changes(Simulation(Start("mine", grid("**")), most_cells=1)) == 9
