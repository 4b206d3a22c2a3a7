"""Questions for a solution that is handed its boundary. No list of known edges can answer them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from random import Random

from gameoflife import (
    Bounded,
    Cell,
    DeadEdge,
    KleinBottle,
    Mirror,
    Position,
    SidewaysKleinBottle,
    Torus,
    World,
)
from gameoflife.catalogue.placing import Size
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.pictures import Rows, cases, live_in, soup
from gameoflife.formats.frame import Frame

_KNOWN = [DeadEdge, Torus, Mirror]  # to the learner
_SIZES = [(3, 4), (2, 1)]  # Each of these gets every kind of edge.


@dataclass(frozen=True, kw_only=True)
class TableEdge(Bounded):
    """Each join is a position beyond the edge, and the place that is seen there."""

    joins: tuple[tuple[Position, Position], ...]

    def resolve(self, position: Position) -> Position | None:
        return position if position in self else self._table.get(position)

    def only(self, positions: Collection[Position]) -> TableEdge:
        return replace(
            self, joins=tuple((at, place) for at, place in self.joins if at in positions)
        )

    @cached_property
    def _table(self) -> dict[Position, Position]:
        return dict(self.joins)


@dataclass(frozen=True)
class AnyEdge(Grid):
    def world(self, rows: Rows) -> World:
        live, size = live_in(rows), (len(rows), len(rows[0]))
        return World(live, _made_up(size, seed=len(live) % 4), self.rule)

    def title(self) -> str:
        return f"{self.rule}, many boundaries"

    def scope(self) -> tuple[str, str]:
        edges = "boundaries that are twisted, one-way, with holes, or made up"
        return f"every case of the rule; {edges}; every size up to 5x5", "a side longer than 28"

    def simpler(self, world: World, places: Iterable[Position]) -> Iterator[World]:
        """A boundary with fewer joins comes first."""
        places, edge = list(places), world.boundary
        assert isinstance(edge, TableEdge)
        for place in places:
            if (fewer := edge.only(place.neighbours())) != edge:
                yield World(world.live, fewer, world.rule)
        yield from super().simpler(world, places)

    def surroundings(self, world: World, place: Position) -> list[str]:
        def entry(position: Position) -> str:
            seen = world.boundary.resolve(position)
            words = str(seen and tuple(seen)).ljust(6)
            words += " *" if seen in world.live else " ."
            return (f"[{words}]" if position == place else f" {words}").ljust(13)

        row, column = place
        if all(position in world.boundary for position in place.neighbours()):
            return []
        return [
            f"Around {tuple(place)}, this boundary's resolve gives:",
            *(
                "".join(entry(Position(y, x)) for x in range(column - 1, column + 2)).rstrip()
                for y in range(row - 1, row + 2)
            ),
        ]

    def _every_state(self) -> list[World]:
        worlds = [
            World(live_in(soup(*size, 0.5, seed)), edge, self.rule)
            for size in _SIZES
            for seed, edge in enumerate(_edges(size))
        ]
        larger = [soup(28, 6, 0.3), soup(6, 28, 0.7)]
        return [*worlds, *self._almost_known((3, 4)), *map(self.world, [*cases(), *larger])]

    def _almost_known(self, size: Size) -> Iterator[World]:
        """Each known edge with one position changed, and cells for which that change matters."""
        for kind, position in product(_KNOWN, _ring(size)):
            known = _like(kind, size)
            changed = known.only(set(_ring(size)) - {position})
            if changed == known:
                changed = replace(known, joins=((position, Position(1, 1)),))
            onlookers = [place for place in position.neighbours() if place in known]
            for seed in range(50):
                live = live_in(soup(*size, 0.4, seed))
                one, other = World(live, changed, self.rule), World(live, known, self.rule)
                if any(_fate(one, place) != _fate(other, place) for place in onlookers):
                    yield one
                    break


def as_a_table(world: World) -> TableEdge:
    edge = world.boundary
    return edge if isinstance(edge, TableEdge) else _tabled(Frame.of(world)[2:], edge.resolve)


def _fate(world: World, place: Position) -> Cell:
    return world.rule.next_cell(world.neighbourhood(place))


def _edges(size: Size) -> Iterator[TableEdge]:
    rows, columns = size
    yield from (_like(kind, size) for kind in [*_KNOWN, KleinBottle, SidewaysKleinBottle])
    torus, ring = _like(Torus, size), _ring(size)
    yield torus.only([at for at in ring if at.row == -1])  # One-way: only the top sees across.
    yield torus.only([at for at in ring if at.column == columns])  # Only the right side does.
    yield torus.only([at for at in ring if sum(at) % 2 == 0])  # With holes.
    yield _made_up(size, seed=4)
    yield _made_up(size, seed=5)
    yield _tabled(size, lambda position: Position(rows // 2, columns // 2))


def _like(kind: Callable[..., Bounded], size: Size) -> TableEdge:
    return _tabled(size, kind(rows=size[0], columns=size[1]).resolve)


@cache
def _made_up(size: Size, seed: int) -> TableEdge:
    """It shows only the outermost cells. So a mistake about it cannot spoil the interior."""
    chance, outermost = Random(f"{size} {seed}"), [place for _, place in _like(Mirror, size).joins]
    return _tabled(size, lambda _: chance.choice(outermost) if chance.random() < 0.7 else None)


def _tabled(size: Size, resolve: Callable[[Position], Position | None]) -> TableEdge:
    joins = tuple((position, place) for position in _ring(size) if (place := resolve(position)))
    return TableEdge(rows=size[0], columns=size[1], joins=joins)


def _ring(size: Size) -> list[Position]:
    """All that is one step outside the grid."""
    rows, columns = size
    around = product(range(-1, rows + 1), range(-1, columns + 1))
    return [Position(y, x) for y, x in around if y in (-1, rows) or x in (-1, columns)]
