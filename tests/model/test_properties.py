"""Laws that hold for any world under any rule."""

from copy import deepcopy

from gameoflife import DeadEdge, KleinBottle, Mirror, SidewaysKleinBottle, Torus, World

from support.strategies import finite_worlds, given, plane_worlds, st

TURNED = {
    DeadEdge: DeadEdge,
    Torus: Torus,
    Mirror: Mirror,
    KleinBottle: SidewaysKleinBottle,
    SidewaysKleinBottle: KleinBottle,
}


def moved(world, move, boundary=None):
    return World([move(*place) for place in world.live], boundary or world.boundary, world.rule)


def turned(world):
    """A finite world given a quarter turn, which turns one Klein bottle into the other."""
    old = world.boundary
    new = TURNED[type(old)](rows=old.columns, columns=old.rows)
    return moved(world, lambda row, column: (column, old.rows - 1 - row), new)


@given(finite_worlds())
def test_turning_a_grid_turns_its_future(world):
    assert turned(world).step() == turned(world.step())


@given(finite_worlds())
def test_reflecting_a_grid_reflects_its_future(world):
    def reflect(row, column):
        return row, world.boundary.columns - 1 - column

    assert moved(world, reflect).step() == moved(world.step(), reflect)


@given(plane_worlds())
def test_turning_or_reflecting_the_plane_does_the_same_to_its_future(world):
    for move in [lambda row, column: (column, -row), lambda row, column: (row, -column)]:
        assert moved(world, move).step() == moved(world.step(), move)


@given(plane_worlds(), st.integers(), st.integers())
def test_sliding_the_plane_slides_its_future(world, down, across):
    def slide(row, column):
        return row + down, column + across

    assert moved(world, slide).step() == moved(world.step(), slide)


@given(finite_worlds([Torus]), st.integers(), st.integers())
def test_sliding_a_torus_slides_its_future(world, down, across):
    def slide(row, column):
        return (row + down) % world.boundary.rows, (column + across) % world.boundary.columns

    assert moved(world, slide).step() == moved(world.step(), slide)


@given(finite_worlds() | plane_worlds())
def test_a_step_never_changes_its_input(world):
    before = deepcopy(world)

    world.step()

    assert world == before
