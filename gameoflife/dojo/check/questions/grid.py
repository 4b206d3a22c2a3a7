"""Questions about a finite grid: of any shape, square, or of one size."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from gameoflife import Bounded, DeadEdge, Position, World
from gameoflife.catalogue import placing
from gameoflife.catalogue.boundaries import title_of
from gameoflife.catalogue.placing import Size, refit, room_for
from gameoflife.dojo.check.questions import pictures
from gameoflife.dojo.check.questions.pictures import Rows, live_in, soup
from gameoflife.dojo.check.questions.question import Game, Question
from gameoflife.dojo.wording import counted
from gameoflife.formats import to_rows
from gameoflife.formats.contents import Contents
from gameoflife.formats.frame import Frame

LEAST_SIDE = 3  # of an example. On a smaller grid, many different mistakes give the same answer.


@dataclass(frozen=True)
class Grid(Question):
    """Any shape."""

    kind: type[Bounded] = DeadEdge

    noun, variable, home = "grid", "grid", "a boundary with a size"
    mismatch = "but on the plane it must take coordinate pairs"

    def world(self, rows: Rows) -> World:
        return World(live_in(rows), self.kind(rows=len(rows), columns=len(rows[0])), self.rule)

    @cache
    def probes(self) -> list[World]:
        return [self.world(soup(5, 5, density)) for density in (0.3, 0.45, 0.6)]

    @cache
    def survey(self) -> list[Game]:
        """Small grids come first, as they are easy to read."""
        small = [rows for rows in pictures.small_sizes() if self.allows(len(rows), len(rows[0]))]
        worlds = [*map(self.world, small), *self.probes(), *self._every_state()]
        size = (4, 5) if self.allows(4, 5) else Frame.of(self.probes()[0])[2:]
        return [*map(Game, dict.fromkeys(worlds)), *self._longer_games(*size)]

    def title(self) -> str:
        return f"{self.rule}, {title_of(self.kind)}"

    def scope(self) -> tuple[str, str]:
        tried = "every neighbourhood, the corners and edges, every size up to 5x5"
        return tried, "a side longer than 28"

    def subject(self, world: World) -> str:
        frame = Frame.of(world)
        return f"{frame.rows}x{frame.columns} grid"

    @staticmethod
    def holds(world: World) -> bool:
        return isinstance(world.boundary, Bounded)

    def suited(self, world: World) -> World:
        if self.holds(world):
            return world
        return refit(world, self.kind, room_for(world), centre=True)

    def where(self, world: World, place: Position) -> str:
        _, _, rows, columns = Frame.of(world)
        if min(rows, columns) == 1:
            return f"in a {self.subject(world)}"
        down = {0: "top", rows - 1: "bottom"}.get(place.row)
        across = {0: "left", columns - 1: "right"}.get(place.column)
        if down and across:
            return f"in the {down} {across} corner"
        return f"on the {down or across} edge" if down or across else ""

    def surroundings(self, world: World, place: Position) -> list[str]:
        seen = [world.boundary.resolve(position) for position in place.neighbours()]
        times = Counter(cell for cell in seen if cell in world.live)
        if times[place]:
            return [f"It sees itself {counted(times[place], 'time')} beyond the edge. That counts."]
        is_twice = max(times.values(), default=0) > 1
        return ["It sees one live cell more than once. Each time counts."] if is_twice else []

    def simpler(self, world: World, places: Iterable[Position]) -> Iterator[World]:
        """Smaller grids come first."""
        rows, places = to_rows(world), list(places)
        for down, across in _cuts(len(rows), len(rows[0]), places):
            part = [row[across] for row in rows[down]]
            size = len(part), len(part[0])
            is_smaller = part != rows and min(size) >= min(LEAST_SIDE, len(rows), len(rows[0]))
            if is_smaller and self.allows(*size):
                yield self.world(part)
        yield from super().simpler(world, places)

    def _every_state(self) -> list[World]:
        return [self.world(rows) for rows in [*pictures.every_state(), soup(12, 11)]]


@dataclass(frozen=True)
class Squares(Grid):
    def allows(self, rows: int, columns: int) -> bool:
        return rows == columns >= 2

    def _every_state(self) -> list[World]:
        return [self.world(pictures.squared(rows)) for rows in pictures.every_state()]

    def scope(self) -> tuple[str, str]:
        tried = "every neighbourhood, the corners and edges, some squares from 2x2 to 28x28"
        return tried, "any other shape"


@dataclass(frozen=True)
class OneSize(Grid):
    size: Size = (4, 8)

    def allows(self, rows: int, columns: int) -> bool:
        return (rows, columns) == self.size

    @cache
    def probes(self) -> list[World]:
        return [self.world(soup(*self.size, density)) for density in (0.3, 0.45, 0.6)]

    def _every_state(self) -> list[World]:
        return [*self.evidence(), *map(self.world, pictures.tilings(*self.size))]

    def examples(self) -> list[Game]:
        return [
            *map(Game, self.evidence()[:16]),
            *(Game(start, 2) for start, _ in self._longer_games(*self.size)),
        ]

    @cache
    def evidence(self) -> list[World]:
        rows, columns = self.size
        return self._soups(range(max(1, min(8, 1000 // (rows * columns)))))

    @cache
    def fresh(self) -> list[World]:
        return [*self._soups([10, 11]), self.world(pictures.island(*self.size))]

    def suited(self, world: World) -> World:
        if self.holds(world) and self.allows(*Frame.of(world)[2:]):
            return world
        kind = type(world.boundary) if self.holds(world) else self.kind
        return placing.place(Contents(world.live, rule=world.rule), kind, self.size).world()

    def scope(self) -> tuple[str, str]:
        rows, columns = self.size
        tried = "every neighbourhood, the corners and edges"
        if min(self.size) < 3:
            tried = f"each way to fill a part of {min(rows, 3)}x{min(columns, 3)}"
        return f"{tried}, on {rows}x{columns}", "any other size"

    def _soups(self, seeds: Iterable[int]) -> list[World]:
        soups = [soup(*self.size, share, seed) for seed in seeds for share in pictures.DENSITIES]
        return list(dict.fromkeys(map(self.world, soups)))


def _cuts(rows: int, columns: int, places: list[Position]) -> Iterator[tuple[slice, slice]]:
    """The rows and columns to keep, the boldest cut first."""
    for y, x in places:
        for reach in 1, 2:
            yield slice(max(y - reach, 0), y + reach + 1), slice(max(x - reach, 0), x + reach + 1)
    for down in _ends(rows):
        yield down, slice(None)
    for across in _ends(columns):
        yield slice(None), across
    yield from product(_ends(rows), _ends(columns))


def _ends(length: int) -> list[slice]:
    """Either end of an axis: half of it, or all but one."""
    lengths = [kept for kept in sorted({length // 2, length - 1}) if kept >= LEAST_SIDE]
    return [end for kept in lengths for end in (slice(kept), slice(length - kept, None))]
