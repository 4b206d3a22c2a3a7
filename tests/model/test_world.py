from itertools import islice

import pytest

from gameoflife import (
    CONWAY,
    Bounded,
    Cell,
    DeadEdge,
    Neighbourhood,
    Position,
    Rule,
    Torus,
    Unbounded,
    World,
)

from support.pictures import cells, grid

DEAD, ALIVE = Cell.DEAD, Cell.ALIVE


def test_a_world_knows_which_cells_are_alive():
    world = grid(".*.")

    assert world.cell_at((0, 0)) is DEAD
    assert world.cell_at((0, 1)) is ALIVE


def test_the_population_is_the_number_of_live_cells():
    assert grid("*.**").population == 3


def test_any_pairs_become_a_frozenset_of_positions():
    world = World(iter([[0, 1], (0, 1)]), DeadEdge(rows=1, columns=2))

    assert world.live == frozenset({(0, 1)})
    assert [type(position) for position in world.live] == [Position]


def test_a_world_is_shown_as_code_that_makes_it():
    world = World([(0, 1), (0, 0)], Torus(rows=4, columns=5))

    assert repr(world) == "World([(0, 0), (0, 1)], Torus(rows=4, columns=5), Rule.parse('B3/S23'))"
    assert eval(repr(world)) == world


@pytest.mark.parametrize("pair", [(0.5, 1), (1, 0.5), (1.0, 1), ("1", "1")])
def test_a_position_that_is_not_two_integers_is_refused(pair):
    with pytest.raises(TypeError, match="integer"):
        World([pair], DeadEdge(rows=2, columns=2))


def test_integers_from_numpy_become_plain_ones_which_cannot_overflow():
    numpy = pytest.importorskip("numpy", reason="this test needs NumPy")
    two, four = numpy.uint8(2), numpy.uint8(4)

    world = World([(two, two)], Torus(rows=four, columns=four), Rule([two], [four]))

    [place], torus, rule = world.live, world.boundary, world.rule
    numbers = [*place, torus.rows, torus.columns, *rule.birth, *rule.survival]
    assert [type(number) for number in numbers] == [int] * 6


@pytest.mark.parametrize("outside", [(-1, 0), (0, -1), (2, 0), (0, 3), (50, 0), (0, 50)])
def test_a_live_cell_outside_a_finite_grid_is_refused(outside):
    with pytest.raises(ValueError, match=r"is outside DeadEdge\(rows=2, columns=3\)"):
        World([outside], DeadEdge(rows=2, columns=3))


def test_a_neighbourhood_is_cut_out_in_reading_order():
    world = grid("""
        **..
        .**.
        ....
    """)

    assert world.neighbourhood((1, 1)) == Neighbourhood(
        ALIVE, [ALIVE, ALIVE, DEAD, DEAD, ALIVE, DEAD, DEAD, DEAD]
    )


def test_worlds_are_equal_when_cells_boundary_and_rule_are():
    assert grid("*.") in {grid("*.")}
    assert grid("*.") != grid(".*")
    assert grid("*.") != grid("*..")
    assert grid("*.") != grid("*.", rule=Rule.parse("B2/S"))


def test_a_field_of_a_world_cannot_be_changed():
    with pytest.raises(AttributeError):
        grid("*").live = frozenset()


def test_a_step_applies_the_rule_to_every_cell_at_once():
    before = grid("""
        ........
        ....*...
        ...**...
        ........
    """)

    assert before.step() == grid("""
        ........
        ...**...
        ...**...
        ........
    """)


def test_a_step_uses_and_keeps_the_worlds_rule():
    seeds = Rule.parse("B2/S")

    assert grid("*.*", rule=seeds).step() == grid(".*.", rule=seeds)


def test_generations_start_with_the_world_itself_and_go_on_after_it_has_died():
    generations = grid("****").generations()

    assert list(islice(generations, 4)) == [grid("****"), grid(".**."), grid("...."), grid("....")]


@pytest.mark.parametrize(
    ("column", "cell", "expected"),
    [(0, ALIVE, "**"), (0, DEAD, ".*"), (1, ALIVE, ".*"), (1, DEAD, "..")],
)
def test_with_cell_gives_a_world_with_that_one_cell_set(column, cell, expected):
    seeds = Rule.parse("B2/S")

    assert grid(".*", rule=seeds).with_cell((0, column), cell) == grid(expected, rule=seeds)


@pytest.mark.parametrize("cell", Cell)
def test_with_cell_outside_a_finite_grid_is_refused(cell):
    with pytest.raises(ValueError, match=r"row=0, column=2\) is outside"):
        grid("..").with_cell((0, 2), cell)


def test_with_cell_refuses_a_value_that_is_neither_dead_nor_alive():
    with pytest.raises(ValueError, match="'dead' is not a valid Cell"):
        grid("..").with_cell((0, 0), "dead")


def test_cell_at_looks_through_the_boundary():
    assert grid("..*", DeadEdge).cell_at((0, -1)) is DEAD
    assert grid("..*", Torus).cell_at((0, -1)) is ALIVE


def test_a_boundary_is_asked_about_a_position_even_if_the_world_was_given_a_pair():
    class ReadsByName(Bounded):
        def resolve(self, position):
            return Position(position.row % self.rows, position.column % self.columns)

    assert grid(".*", ReadsByName).cell_at((0, -1)) is ALIVE


def test_the_one_cell_of_a_tiny_torus_sees_itself_eight_times():
    assert grid("*", Torus).neighbourhood((0, 0)).live_neighbours == 8


def test_a_world_is_unbounded_and_follows_conway_by_default():
    assert World([]) == World([], Unbounded(), CONWAY)


def test_life_on_the_plane_spreads_to_negative_positions():
    assert World(cells("***")).step() == World([(-1, 1), (0, 1), (1, 1)])


def test_under_s0_a_lone_cell_survives_on_the_plane():
    lone = World([(0, 0)], rule=Rule.parse("B3/S0"))

    assert lone.step().live == {(0, 0)}


def test_under_b0_an_empty_grid_fills():
    b0 = Rule.parse("B0/S")

    assert grid("...", Torus, b0).step() == grid("***", Torus, b0)


def test_b0_on_the_plane_is_refused():
    with pytest.raises(ValueError, match="B03/S23 needs a finite boundary"):
        World([], rule=Rule.parse("B03/S23"))
