"""What a person can ask for, turned into changes of the simulation."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from gameoflife import Bounded, Cell, Position, World
from gameoflife.bitboard.engine import next_world
from gameoflife.catalogue.boundaries import BOUNDARIES, name_of
from gameoflife.catalogue.own_boundary import reloaded
from gameoflife.catalogue.patterns import pattern, soup
from gameoflife.catalogue.placing import (
    DEFAULT_SIZE,
    Size,
    left_out,
    place,
    read_size,
    refit,
    refit_whole,
    room_for,
    size_of,
    write_size,
)
from gameoflife.catalogue.rules import choose_rule
from gameoflife.formats import limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.conversion import read_file
from gameoflife.formats.errors import quote
from gameoflife.ui.simulation import Moment, Simulation, Start


class Stepper(Protocol):
    """A learner's solution."""

    @property
    def given(self) -> str | None:
        """The form in which it is given a world, such as "a set of cells", once that is known."""

    def suited(self, world: World) -> World:
        """The same cells, in a space that it can step. This loads the learner's file anew."""

    def __call__(self, world: World) -> frozenset[Position]:
        """The next live cells, or a ValueError that says why there are none."""

    def restart(self) -> None:
        """The next step loads the learner's file anew."""


class Controller:
    """A change that cannot be made is a ValueError, and leaves the simulation as it was.

    A change that needs a warning returns it.
    """

    def __init__(
        self, simulation: Simulation, chance: Random | None = None, solution: Stepper | None = None
    ) -> None:
        self._simulation, self._chance, self._solution = simulation, chance or Random(), solution
        self._last_size: Size | None = None  # to come back to, after a visit to the plane
        own = type(simulation.world.boundary)
        self.boundaries = {name: entry.kind for name, entry in BOUNDARIES.items()}
        self.boundaries[name_of(own)] = own

    def step(self) -> None:
        now, right = self._simulation.now, next_world(self._world)
        limits.check_population(right.population)
        moment = Moment(right, now.generation + 1, now.start)
        if self._solution:
            live = self._solution(now.world)
            moment = moment._replace(
                world=self._with(live), wrong=live ^ right.live, given=now.world
            )
        self._simulation.show(moment)

    def back(self) -> None:
        self._restart_solution()
        self._simulation.back()

    def again(self) -> str | None:
        start, old_size = self._simulation.now.start, self._size()
        world, kind = start.world, reloaded(type(start.world.boundary))
        if kind is not type(world.boundary):
            world = refit(world, kind, size_of(world))
        self._begin(start._replace(world=self._suited(world)))
        size = self._size()
        if not old_size or not size or size == old_size:
            return None
        change = f"the grid is now {write_size(size)}"
        if size != size_of(world):
            return f"{change}, to suit the solution"
        return f"the start does not fit in {write_size(old_size)}, so {change}"

    def toggle(self, position: tuple[int, int]) -> None:
        self.draw([position], Cell.DEAD if self._world.cell_at(position) else Cell.ALIVE)

    def draw(
        self, positions: Iterable[tuple[int, int]], cell: Cell, continues: bool = False
    ) -> None:
        """The drawing is the new start. If it `continues` a line, Back undoes the whole line."""
        line, generation = self._with(positions).live, self._simulation.now.generation
        world = self._with(self._world.live | line if cell else self._world.live - line)
        self._restart_solution()
        show = self._simulation.amend if continues else self._simulation.show
        show(Moment(world, generation, Start("your drawing", world, generation)))

    def choose_pattern(self, name: str) -> None:
        contents = Contents(pattern(name).live, self._world.boundary)
        self._begin(Start(name, self._with(place(contents, None, self._size()).live)))

    def clear(self) -> None:
        self._begin(Start("no cells", self._with([])))

    def randomise(self) -> None:
        live = soup(self._size() or DEFAULT_SIZE, 0.35, self._chance).live
        self._begin(Start("random cells", self._with(live)))

    def open(self, name: str, data: bytes) -> str | None:
        contents, _ = read_file(name, data)
        world = opened = contents.world()
        has_own_boundary = name_of(type(self._world.boundary)) not in BOUNDARIES
        if self._solution or has_own_boundary:
            world = self._suited(self._in_this_space(opened))
        self._begin(Start(name, world, contents.generation or 0))
        return "; ".join(filter(None, [contents.warning, left_out(opened, world)])) or None

    def choose_boundary(self, name: str, size: str = "") -> str | None:
        if name not in self.boundaries:
            raise ValueError(f"there is no boundary {quote(name)}")
        kind, old, old_size = reloaded(self.boundaries[name]), self._world, self._size()
        wanted = read_size(size) if size else None
        if issubclass(kind, Bounded) and not wanted:
            wanted = old_size or room_for(old, self._last_size)
        is_first_grid = old_size is None and wanted != self._last_size
        self._change(
            refit(old, kind, wanted, centre=is_first_grid),
            refit_whole(self._start, kind, wanted, centre=is_first_grid),
        )
        self._last_size = old_size or self._last_size
        if lost := old.population - self._world.population:
            return f"{lost:,} of the live cells did not fit; Back brings them back"
        return None

    def choose_rule(self, text: str) -> None:
        rule, world, start = choose_rule(text), self._world, self._start
        self._change(
            World(world.live, world.boundary, rule), World(start.live, start.boundary, rule)
        )

    @property
    def _world(self) -> World:
        return self._simulation.world

    @property
    def _start(self) -> World:
        return self._simulation.now.start.world

    def _size(self) -> Size | None:
        return size_of(self._world)

    def _with(self, live: Iterable[tuple[int, int]]) -> World:
        return World(live, self._world.boundary, self._world.rule)

    def _in_this_space(self, world: World) -> World:
        """With the boundary that is being tried, and the rule by which a solution is judged."""
        kind = type(self._world.boundary)
        rule = self._world.rule if self._solution else world.rule
        needs_a_size = issubclass(kind, Bounded) and not isinstance(world.boundary, Bounded)
        size = room_for(world, self._size()) if needs_a_size else None
        return place(Contents(world.live, world.boundary, rule), kind, size).world()

    def _suited(self, world: World) -> World:
        return self._solution.suited(world) if self._solution else world

    def _begin(self, start: Start) -> None:
        self._restart_solution()
        self._simulation.show(Moment(start.world, start.generation, start, begins_a_game=True))

    def _restart_solution(self) -> None:
        """It cannot tell a new game by itself: the cells may be those of its last answer."""
        if self._solution:
            self._solution.restart()

    def _change(self, world: World, first: World) -> None:
        """The first world of the game changes too, so that Again keeps a new boundary or rule."""
        now = self._simulation.now
        if world != now.world:
            self._simulation.show(Moment(world, now.generation, now.start._replace(world=first)))
