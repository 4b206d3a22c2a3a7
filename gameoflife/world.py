"""A world is live cells within a boundary, under a rule. It never changes: a step makes another."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import index as checked_integer

from gameoflife.boundary import Boundary, Unbounded
from gameoflife.cell import ALIVE, DEAD, Cell
from gameoflife.neighbourhood import Neighbourhood
from gameoflife.position import Position
from gameoflife.rule import CONWAY, Rule


@dataclass(frozen=True)
class World:
    live: frozenset[Position]
    boundary: Boundary
    rule: Rule

    def __init__(
        self, live: Iterable[tuple[int, int]], boundary: Boundary = Unbounded(), rule: Rule = CONWAY
    ) -> None:
        if 0 in rule.birth and not boundary.finite:  # B0: born with no live neighbour
            raise ValueError(f"{rule} needs a finite boundary: B0 would fill endless space")
        places = frozenset(_checked_place(position, boundary) for position in live)
        vars(self).update(live=places, boundary=boundary, rule=rule)

    def step(self) -> World:
        """The next generation."""
        places = self.boundary.places(self.live)
        live = [place for place in places if self.rule.next_cell(self.neighbourhood(place))]
        return World(live, self.boundary, self.rule)

    def neighbourhood(self, position: tuple[int, int]) -> Neighbourhood:
        """A cell and what it sees. On a tiny torus or at a mirror, it may see one place twice."""
        neighbours = Position(*position).neighbours()
        return Neighbourhood(self.cell_at(position), [self.cell_at(each) for each in neighbours])

    def cell_at(self, position: tuple[int, int]) -> Cell:
        """The cell that is seen at a position. Where the boundary finds no place, it is dead."""
        place = self.boundary.resolve(Position(*position))
        return ALIVE if place in self.live else DEAD

    def generations(self) -> Iterator[World]:
        """This world, then each later one, without end."""
        world = self
        while True:
            yield world
            world = world.step()

    @property
    def population(self) -> int:
        return len(self.live)

    def with_cell(self, position: tuple[int, int], cell: Cell) -> World:
        """A world like this one, but with that cell in that place."""
        place = _checked_place(position, self.boundary)
        live = (self.live | {place}) if Cell(cell) else (self.live - {place})
        return World(live, self.boundary, self.rule)

    def __repr__(self) -> str:
        pairs = sorted(tuple(place) for place in self.live)
        return f"{self.__class__.__name__}({pairs}, {self.boundary!r}, {self.rule!r})"


def _checked_place(position: tuple[int, int], boundary: Boundary) -> Position:
    row, column = position
    place = Position(checked_integer(row), checked_integer(column))
    if place not in boundary:
        raise ValueError(f"{place} is outside {boundary}")
    return place
