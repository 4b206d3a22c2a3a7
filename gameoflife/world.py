"""One generation, and the step to the next."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gameoflife.boundary import Boundary, Unbounded
from gameoflife.cell import ALIVE, DEAD, Cell
from gameoflife.neighbourhood import Neighbourhood
from gameoflife.position import Position
from gameoflife.rule import CONWAY, Rule


@dataclass(frozen=True)
class World:
    """Live cells within a boundary, under a rule. It never changes; a step makes another."""

    live: frozenset[Position]
    boundary: Boundary
    rule: Rule

    def __init__(
        self, live: Iterable[tuple[int, int]], boundary: Boundary = Unbounded(), rule: Rule = CONWAY
    ) -> None:
        if 0 in rule.birth and not boundary.finite:  # B0: born with no live neighbour
            raise ValueError(f"{rule} needs a finite boundary: B0 would fill endless space")
        object.__setattr__(self, "boundary", boundary)  # First, because _checked needs it.
        object.__setattr__(self, "rule", rule)
        object.__setattr__(self, "live", frozenset(self._checked(position) for position in live))

    def step(self) -> World:
        """The next generation."""
        places = self.boundary.places(self.live)
        live = [place for place in places if self.rule.next_cell(self.neighbourhood(place))]
        return World(live, self.boundary, self.rule)

    def neighbourhood(self, position: tuple[int, int]) -> Neighbourhood:
        """What is seen in the eight directions. Several of them may lead to the same place."""
        neighbours = Position(*position).neighbours()  # The star makes two arguments of the pair.
        return Neighbourhood(self.cell_at(position), [self.cell_at(each) for each in neighbours])

    def cell_at(self, position: tuple[int, int]) -> Cell:
        """The cell that is seen at a position. Where the boundary finds no place, it is dead."""
        place = self.boundary.resolve(Position(*position))
        return ALIVE if place in self.live else DEAD

    def generations(self) -> Iterator[World]:
        """This world, then each later one as it is asked for, without end."""
        world = self
        while True:
            yield world  # The method waits here until the next world is wanted.
            world = world.step()

    @property
    def population(self) -> int:
        return len(self.live)

    def with_cell(self, position: tuple[int, int], cell: Cell) -> World:
        """A world like this one, but with that cell at that position."""
        place = self._checked(position)
        live = (self.live | {place}) if cell else (self.live - {place})
        return World(live, self.boundary, self.rule)

    def __repr__(self) -> str:
        """Code that makes this world. Plain pairs are shorter to read than Positions."""
        pairs = sorted(tuple(place) for place in self.live)
        return f"{self.__class__.__name__}({pairs}, {self.boundary!r}, {self.rule!r})"

    def _checked(self, position: tuple[int, int]) -> Position:
        """Any pair of integers as a Position. It must be a place of this world."""
        row, column = position
        place = Position(operator.index(row), operator.index(column))
        if place not in self.boundary:
            raise ValueError(f"{place} is outside {self.boundary}")
        return place
