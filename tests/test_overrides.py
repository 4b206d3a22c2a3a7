"""Whatever a learner changes in the model, the rest of the package follows."""

import pytest

from gameoflife import Cell, DeadEdge, Rule, Torus, Unbounded, World
from gameoflife.bitboard import advance
from gameoflife.fate import Fate, fate
from gameoflife.formats import dumps

from support.pictures import after, cells, grid

GLIDER = cells(".*. ..* ***")


class Falling(World):
    def step(self):
        return Falling([(row + 1, column) for row, column in self.live])


class Fenced(World):
    """Cells die below row 5, so what flies at first is no spaceship."""

    def step(self):
        return Fenced([place for place in super().step().live if place.row <= 5])


class Blind(World):
    def neighbourhood(self, position):
        return World([]).neighbourhood(position)


class Watched(World):
    def step(self):
        return super().step()


class TopRowOnly(Torus):
    def places(self, live):
        return [place for place in super().places(live) if place.row == 0]


class Opposite(Rule):
    def next_cell(self, neighbourhood):
        return Cell.DEAD if neighbourhood.centre else Cell.ALIVE


OVERRIDDEN = {
    "step": Falling(GLIDER),
    "neighbourhood": Blind(GLIDER, Torus(rows=5, columns=5)),
    "places": World(GLIDER, TopRowOnly(rows=5, columns=5)),
    "next_cell": World(GLIDER, Torus(rows=5, columns=5), Opposite([3], [2, 3])),
}


@pytest.mark.parametrize("method", OVERRIDDEN)
def test_advance_agrees_with_step_when_a_method_is_overridden(method):
    assert advance(OVERRIDDEN[method], 3) == after(3, OVERRIDDEN[method])


def test_the_step_of_a_subclass_gives_a_plain_world():
    assert type(Blind(GLIDER).step()) is World


@pytest.mark.parametrize(
    ("world", "expected"),
    [
        (OVERRIDDEN["step"], Fate("spaceship", 0, 1, (1, 0))),
        (OVERRIDDEN["neighbourhood"], Fate("extinct", 1, 1, (0, 0))),
        (grid("... *** ...", TopRowOnly), Fate("still life", 1, 1, (0, 0))),
        (grid("...", DeadEdge, Opposite([3], [2, 3])), Fate("oscillator", 0, 2, (0, 0))),
        (Watched(GLIDER, Unbounded()), Fate("spaceship", 0, 4, (1, 1))),
        (Fenced(GLIDER), Fate("still life", 15, 1, (0, 0))),
    ],
    ids=["step", "neighbourhood", "places", "empty-but-not-extinct", "same-step", "fenced"],
)
def test_fate_agrees_with_step_when_a_method_is_overridden(world, expected):
    assert fate(world, limit=30) == expected


@pytest.mark.parametrize("format", ["rle", "picture"])
def test_writing_a_rule_with_its_own_next_cell_warns_that_it_is_lost(format):
    with pytest.warns(UserWarning, match=f"{format} cannot hold the rule .*next_cell of Opposite"):
        dumps(OVERRIDDEN["next_cell"], format)


@pytest.mark.parametrize("size", ["4x4", "150x150"], ids=["small", "large"])
def test_the_commands_obey_an_edit_of_next_cell(cli, monkeypatch, size):
    monkeypatch.setattr(Rule, "next_cell", lambda rule, neighbourhood: Cell.DEAD)
    monkeypatch.setattr(World, "step", lambda world: World([], world.boundary))  # to save time

    assert "*" not in cli(f"run block --size {size}").out
    assert cli(f"fate block --size {size}").out == "extinct at generation 1\n"
    assert "died out" in cli(f"play block --fps 1000 --size {size}").err


def test_on_a_small_world_the_commands_obey_an_edit_of_step(cli, monkeypatch):
    monkeypatch.setattr(World, "step", lambda world: World([], world.boundary))

    assert "*" not in cli("run block").out
    assert cli("fate block").out == "extinct at generation 1\n"
    assert "died out" in cli("play block --fps 1000").err
