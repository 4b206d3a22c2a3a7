"""What a person can want, turned into changes of the simulation."""

from collections.abc import Collection, Iterable
from random import Random

from gameoflife import Bounded, Cell, World
from gameoflife.bitboard.engine import next_world
from gameoflife.catalogue.boundaries import BOUNDARIES
from gameoflife.catalogue.patterns import PATTERNS, soup
from gameoflife.catalogue.placing import Size, place, read_size
from gameoflife.catalogue.rules import choose_rule
from gameoflife.formats import limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import quote
from gameoflife.formats.frame import Frame
from gameoflife.ui.simulation import Simulation

ROOM = (24, 40)  # rows and columns, where the plane gives us no size to go by
_MARGIN = 4


class Controller:
    """A change that cannot be made is a ValueError, and leaves the simulation as it was."""

    def __init__(self, simulation: Simulation, chance: Random | None = None) -> None:
        self._simulation, self._chance = simulation, chance or Random()

    def step(self) -> None:
        world = next_world(self._world)
        limits.check_population(world.population)
        self._simulation.show(world, self._simulation.generation + 1)

    def back(self) -> None:
        self._simulation.back()

    def toggle(self, position: tuple[int, int]) -> None:
        opposite = Cell.DEAD if self._world.cell_at(position) else Cell.ALIVE
        self._edit(self._world.with_cell(position, opposite))

    def draw(self, positions: Iterable[tuple[int, int]], cell: Cell) -> None:
        live, boundary, rule = self._world.live, self._world.boundary, self._world.rule
        stroke = World(positions, boundary).live
        self._edit(World(live | stroke if cell else live - stroke, boundary, rule))

    def choose_pattern(self, name: str) -> None:
        if name not in PATTERNS:
            raise ValueError(f"there is no pattern {quote(name)}")
        self._restart(place(self._with(PATTERNS[name].live), None, self._size()).live)

    def choose_boundary(self, name: str, size: str = "") -> None:
        if name not in BOUNDARIES:
            raise ValueError(f"there is no boundary {quote(name)}")
        kind, wanted = BOUNDARIES[name].kind, read_size(size) if size else None
        if kind.finite and not wanted and not self._size():
            box = Frame.of(self._world)
            wanted = max(ROOM[0], box.rows + 2 * _MARGIN), max(ROOM[1], box.columns + 2 * _MARGIN)
        self._edit(place(self._with(self._world.live), kind, wanted).world())

    def choose_rule(self, text: str) -> None:
        self._edit(World(self._world.live, self._world.boundary, choose_rule(text)))

    def clear(self) -> None:
        self._restart([])

    def randomise(self) -> None:
        self._restart(soup(self._size() or ROOM, 0.35, self._chance).live)

    @property
    def _world(self) -> World:
        return self._simulation.world

    def _size(self) -> Size | None:
        boundary = self._world.boundary
        return (boundary.rows, boundary.columns) if isinstance(boundary, Bounded) else None

    def _with(self, live: Collection[tuple[int, int]]) -> Contents:
        return Contents(live, self._world.boundary, self._world.rule)

    def _edit(self, world: World) -> None:
        self._simulation.show(world, self._simulation.generation)

    def _restart(self, live: Collection[tuple[int, int]]) -> None:
        self._simulation.show(self._with(live).world(), generation=0)
