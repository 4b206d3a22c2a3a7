from gameoflife.bitboard import advance

from support.boundaries import Cylinder, OneWay, Sphere, Spotlight
from support.pictures import after
from support.strategies import finite_worlds, given, plane_worlds, st

GENERATIONS = st.integers(0, 4)


@given(finite_worlds() | finite_worlds([Cylinder, OneWay, Sphere, Spotlight]), GENERATIONS)
def test_any_grid_under_any_rule_advances_as_the_model_steps(world, generations):
    assert advance(world, generations) == after(generations, world)


@given(plane_worlds(reach=40) | plane_worlds(reach=10**15), GENERATIONS)
def test_the_plane_under_any_rule_advances_as_the_model_steps(world, generations):
    assert advance(world, generations) == after(generations, world)
