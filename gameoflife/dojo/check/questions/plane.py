"""Questions about the endless plane."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product

from gameoflife import Bounded, Position, Unbounded, World
from gameoflife.catalogue.placing import refit
from gameoflife.dojo.check.questions import pictures
from gameoflife.dojo.check.questions.pictures import Rows, live_in, soup
from gameoflife.dojo.check.questions.question import Game, Question

_RING = [[1, 1, 1], [1, 0, 1], [1, 1, 1]]


@dataclass(frozen=True)
class Plane(Question):
    noun, variable, home = "world", "live", "the unbounded plane"
    mismatch = "which are on the plane: no size, no edge and no B0"

    def world(self, rows: Rows, top: int = 0, left: int = 0) -> World:
        return World(live_in(rows, top, left), rule=self.rule)

    @cache
    def probes(self) -> list[World]:
        return [self.world(soup(5, 5, density), 3, 3) for density in (0.3, 0.45, 0.6)]

    @cache
    def survey(self) -> list[Game]:
        worlds = [*self.probes(), *self.travels(), *map(self.world, pictures.every_state())]
        return [*map(Game, worlds), *self._longer_games(8, 11)]

    def travels(self) -> list[World]:
        """Worlds that grow past each side, are empty, or lie at negative or far positions."""
        corners = [(1, 1), (0, 0), (-7, 2), (2, -7), (-9, -9), (1000, 1), (1, -1000)]
        worlds = [self.world(_RING, *corner) for corner in corners]
        lines: list[Rows] = [[[1, 1]], [[1, 1, 1]], [[1]] * 3]
        worlds += [self.world(rows) for rows in pictures.SINGLE_CELLS + lines]
        for far in (100, 100), (0, 1000):
            worlds.append(World(live_in(_RING, 1, 1) + live_in(_RING, *far), rule=self.rule))
        # Both axes run through the first soup. The others are far away, in each quarter.
        worlds += [self.world(soup(6, 9), -3, -4), self.world(soup(12, 12, seed=2), -6, -6)]
        for corner in product([-1000, 1000], repeat=2):
            worlds.append(self.world(_every_case(), *corner))
        return worlds

    def title(self) -> str:
        return f"{self.rule}, unbounded plane"

    def scope(self) -> tuple[str, str]:
        tried = "every neighbourhood, negative coordinates, growth, cells far apart"
        return f"{tried}, the empty world", "cells more than about 1000 from (0, 0)"

    def subject(self, world: World) -> str:
        return "world" if world.live else "empty world"

    @staticmethod
    def holds(world: World) -> bool:
        return not isinstance(world.boundary, Bounded)

    def tells_apart(self, answers: Mapping[World, frozenset[Position]]) -> bool:
        """Rows of 0 and 1 can look like pairs, but such pairs lie far from the probes."""
        nearby = {
            world: frozenset(place for place in got if min(place) > 1)
            for world, got in answers.items()
        }
        return super().tells_apart(nearby)

    def suited(self, world: World) -> World:
        return refit(world, Unbounded, None)

    def naming(self, place: Position) -> str:
        return f"Each pair is drawn as (row, column). The cell {tuple(place)}"


def _every_case() -> Rows:
    """The rule's 18 cases, packed into 6 rows."""
    dead, alive = pictures.cases()[:9], pictures.cases()[9:]
    return [[c for case in band for c in case[y]] for band in (dead, alive) for y in range(3)]
