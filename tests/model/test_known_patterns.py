"""Patterns whose behaviour has been public since the 1970s."""

import pytest

from gameoflife import Torus, World

from support.pictures import after, cells

BLOCK = """
    **
    **
"""
BEEHIVE = """
    .**.
    *..*
    .**.
"""
BOAT = """
    **.
    *.*
    .*.
"""
BLINKER = "***"
TOAD = """
    .***
    ***.
"""
PENTADECATHLON = """
    ..*....*..
    **.****.**
    ..*....*..
"""
GLIDER = """
    .*.
    ..*
    ***
"""
DIEHARD = """
    ......*.
    **......
    .*...***
"""
GOSPER_GUN = """
    ........................*...........
    ......................*.*...........
    ............**......**............**
    ...........*...*....**............**
    **........*.....*...**..............
    **........*...*.**....*.*...........
    ..........*.....*.......*...........
    ...........*...*....................
    ............**......................
"""


@pytest.mark.parametrize("picture", [BLOCK, BEEHIVE, BOAT], ids=["block", "beehive", "boat"])
def test_a_still_life_stays_as_it_is(picture):
    assert World(cells(picture)).step() == World(cells(picture))


@pytest.mark.parametrize(
    ("picture", "period"),
    [(BLINKER, 2), (TOAD, 2), (PENTADECATHLON, 15)],
    ids=["blinker", "toad", "pentadecathlon"],
)
def test_an_oscillator_returns_after_its_period_and_no_sooner(picture, period):
    world = World(cells(picture))

    assert after(period, world) == world
    assert world not in [after(sooner, world) for sooner in range(1, period)]


def test_a_glider_moves_one_cell_diagonally_in_four_generations():
    assert after(4, World(cells(GLIDER))) == World(cells(GLIDER, at=(1, 1)))


def test_a_glider_on_an_8x8_torus_is_home_after_32_generations():
    world = World(cells(GLIDER), Torus(rows=8, columns=8))

    assert after(16, world) == World(cells(GLIDER, at=(4, 4)), world.boundary)
    assert after(32, world) == world


def test_gospers_gun_fires_a_glider_every_30_generations():
    gun = World(cells(GOSPER_GUN))

    once = after(30, gun)
    twice = after(30, once)

    assert gun.live < once.live < twice.live
    assert [gun.population, once.population, twice.population] == [36, 41, 46]


def test_diehard_is_gone_at_generation_130():
    last = after(129, World(cells(DIEHARD)))

    assert last.population > 0
    assert last.step() == World([])
