import pytest

from gameoflife import CONWAY, DeadEdge, KleinBottle, SidewaysKleinBottle, Torus, World
from gameoflife.formats import FormatError, dumps, loads

from support.samples import SAMPLES
from support.strategies import finite_worlds, given, hypothesis, plane_worlds, st

ONLY_CONWAY = st.just(CONWAY)


@given(
    finite_worlds([DeadEdge, Torus, KleinBottle, SidewaysKleinBottle]) | plane_worlds(reach=10**20)
)
def test_rle_gives_back_an_equal_world(world):
    assert loads(dumps(world, "rle")) == world


@given(plane_worlds(ONLY_CONWAY, reach=10**20))
def test_life_106_gives_back_the_plane(world):
    assert loads(dumps(world, "life106")) == world


@pytest.mark.parametrize("format", ["kata", "picture", "matrix"])
@given(finite_worlds([DeadEdge], ONLY_CONWAY))
def test_a_grid_format_gives_back_the_grid(format, world):
    assert loads(dumps(world, format)) == world


@given(finite_worlds())
def test_cells_gives_back_the_cells(world):
    assert loads(dumps(world, "cells")) == World(world.live)


@st.composite
def damaged_files(draw):
    data = draw(st.sampled_from(list(SAMPLES.values()))).encode()
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        patch = draw(
            st.binary(max_size=2) | st.text("019-.*ob$!#[],:= \n", max_size=3).map(str.encode)
        )
        data = data[:start] + patch + data[start + draw(st.integers(0, 4)) :]
    return data


@hypothesis.settings(max_examples=150)
@given(st.binary() | damaged_files())
def test_any_bytes_give_a_world_or_one_line_of_our_own(data):
    for format in None, "kata", "picture", "matrix", "rle", "cells", "life106":
        try:
            outcome = loads(data, format)
        except FormatError as refusal:
            outcome = str(refusal)

        assert isinstance(outcome, World) or outcome.isprintable()
