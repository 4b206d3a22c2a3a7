import pytest

from gameoflife import Rule, Torus, World
from gameoflife.catalogue.patterns import PATTERNS
from gameoflife.fate import Fate, fate

from support.boundaries import Tube
from support.pictures import cells, grid


@pytest.fixture(autouse=True, params=[20_000, 0], ids=["model", "bitboard"])
def _with_each_engine(request, monkeypatch):
    monkeypatch.setattr("gameoflife.fate.SMALL_JOB", request.param)


def named(name, *more):
    return World(PATTERNS[name].live, *more)


def test_a_block_ends_although_something_still_lives():
    """The third classic fault: "run while anything lives" never returns from here."""
    assert fate(named("block")) == Fate("still life", generation=0, period=1, displacement=(0, 0))


def test_diehard_is_extinct_at_130():
    assert fate(named("diehard")) == Fate("extinct", generation=130, period=1, displacement=(0, 0))


@pytest.mark.parametrize(
    ("name", "period"), [("blinker", 2), ("pulsar", 3), ("pentadecathlon", 15)]
)
def test_an_oscillator_has_its_period(name, period):
    assert fate(named(name)) == Fate("oscillator", 0, period, (0, 0))


def test_a_spaceship_has_its_displacement_in_rows_and_columns():
    assert fate(named("glider")) == Fate("spaceship", 0, 4, (1, 1))
    assert fate(named("lwss")) == Fate("spaceship", 0, 4, (0, 2))
    assert fate(World(cells("*** *.. .*."))) == Fate("spaceship", 0, 4, (-1, -1))


def test_the_generation_is_the_one_at_which_the_ending_began():
    assert fate(World(cells("****"))) == Fate("still life", 2, 1, (0, 0))


def test_only_the_plane_has_spaceships():
    assert fate(named("glider", Torus(rows=8, columns=8))) == Fate("oscillator", 0, 32, (0, 0))
    assert fate(named("glider", Tube()), limit=30).kind == "not settled"


def test_the_world_is_judged_as_a_whole():
    glider_and_block = World(cells(".*. ..* ***") | cells("** **", at=(-9, -9)))

    assert fate(glider_and_block, limit=40) == Fate("not settled", 40, None, None)


def test_the_limit_is_the_last_generation_looked_at():
    assert fate(named("blinker"), limit=1).kind == "not settled"
    assert fate(named("blinker"), limit=2).kind == "oscillator"
    assert fate(grid("*"), limit=1).kind == "extinct"


def test_under_b0_an_empty_grid_is_not_extinct():
    assert fate(grid("...", Torus, Rule.parse("B0/S"))) == Fate("oscillator", 0, 2, (0, 0))


def test_equal_hashes_are_not_taken_for_equal_worlds(monkeypatch):
    monkeypatch.setattr("gameoflife.bitboard.engine.Engine.fingerprint", lambda engine: 0)
    monkeypatch.setattr("gameoflife.fate.hash", lambda shape: 0, raising=False)

    assert fate(named("pulsar")) == Fate("oscillator", 0, 3, (0, 0))


def test_a_negative_limit_is_refused():
    with pytest.raises(ValueError, match="not -1"):
        fate(named("block"), limit=-1)


def test_a_job_that_outgrows_the_model_still_finds_the_first_repeat(monkeypatch):
    monkeypatch.setattr("gameoflife.fate.SMALL_JOB", 60)

    assert fate(named("glider")) == Fate("spaceship", 0, 4, (1, 1))


def test_a_spaceship_is_known_again_in_other_tiles_of_the_plane():
    fleet = cells(".*. ..* ***", at=(29, 30)) | cells(".*. ..* ***", at=(-(10**20), 64))

    assert fate(World(fleet)) == Fate("spaceship", 0, 4, (1, 1))
