from random import Random

import pytest

from gameoflife import World
from gameoflife.catalogue import pattern
from gameoflife.catalogue.patterns import PATTERNS, soup

from support.pictures import after, cells

# Population at the start, and then a period with its displacement, as published.
PERIODIC = {
    "block": (4, 1, (0, 0)),
    "beehive": (6, 1, (0, 0)),
    "blinker": (3, 2, (0, 0)),
    "toad": (6, 2, (0, 0)),
    "beacon": (8, 2, (0, 0)),
    "pulsar": (48, 3, (0, 0)),
    "pentadecathlon": (12, 15, (0, 0)),
    "glider": (5, 4, (1, 1)),
    "lwss": (9, 4, (0, 2)),
}


@pytest.mark.parametrize("name", PERIODIC)
def test_a_named_pattern_repeats_as_published(name):
    population, period, (down, across) = PERIODIC[name]
    world = pattern(name)

    assert world.population == population
    assert after(period, world) == World((y + down, x + across) for y, x in world.live)


def test_a_named_pattern_is_read_from_its_picture():
    assert pattern("r-pentomino") == World(cells(".** **. .*."))


@pytest.mark.parametrize("name", PATTERNS)
def test_a_named_pattern_starts_at_the_origin_and_has_a_description(name):
    rows, columns = zip(*pattern(name).live, strict=True)

    assert (min(rows), min(columns)) == (0, 0)
    assert PATTERNS[name].description


def test_an_unknown_pattern_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="no pattern 'unicorn'; choose from block, beehive"):
        pattern("unicorn")


@pytest.mark.parametrize(
    ("density", "least", "most"), [(0, 0, 0), (0.25, 400, 600), (1, 2000, 2000)]
)
def test_a_soup_is_about_as_dense_as_asked(density, least, most):
    assert least <= len(soup((40, 50), density, Random(1)).live) <= most
