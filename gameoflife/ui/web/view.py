"""A view of the simulation as plain data for the page, and the page's requests as intentions."""

from gameoflife import Bounded, Cell, Position
from gameoflife.catalogue.boundaries import BOUNDARIES, name_of, title_of
from gameoflife.catalogue.patterns import PATTERNS
from gameoflife.catalogue.rules import RULES
from gameoflife.catalogue.words import explain
from gameoflife.formats import dumps
from gameoflife.formats.conversion import loss
from gameoflife.formats.frame import Frame
from gameoflife.ui.controller import Controller
from gameoflife.ui.simulation import Simulation
from gameoflife.ui.viewport import follow, within

Data = dict[str, object]

CHOICES: Data = {
    "pattern": {name: name for name in PATTERNS},
    "boundary": {name: entry.title for name, entry in BOUNDARIES.items()},
    "rule": {str(rule): name for name, rule in RULES.items()},
}
_PLANE_SIZES = [(15, 24), (25, 40), (40, 64), (60, 96), (100, 160)]
_LARGEST_GRID = (256, 256)


class BrowserView:
    """The page counts cells from the top left of the frame that it is shown."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._controller = simulation, Controller(simulation)
        self._following, self._version = True, 0
        self._frame = self._followed(None)
        self._boundary = simulation.world.boundary
        simulation.subscribe(self._reframe)

    def state(self) -> Data:
        world, frame = self._simulation.world, self._frame
        grid = world.boundary
        return {
            "version": self._version,
            "generation": self._simulation.generation,
            "population": world.population,
            "rule": str(world.rule),
            "boundary": name_of(type(grid)),
            "size": f"{grid.rows}x{grid.columns}" if isinstance(grid, Bounded) else "",
            "rows": frame.rows,
            "columns": frame.columns,
            "live": frame.crop(world.live),
            "showsAll": grid.finite and frame == Frame.of(world),
            "following": self._following,
            "canGoBack": self._simulation.can_go_back,
            "loss": loss(world, "rle"),
        }

    def inspect(self, row: int, column: int) -> Data:
        """Where a cell's neighbours are, as `resolve` has it, and what will become of the cell."""
        world, centre = self._simulation.world, self._in_world(row, column)
        if centre not in world.boundary:
            raise ValueError(f"there is no cell at row {centre.row}, column {centre.column}")
        neighbourhood = world.neighbourhood(centre)
        looks = [(near, world.boundary.resolve(near)) for near in centre.neighbours()]
        sentence = f"The cell at row {centre.row}, column {centre.column} "
        sentence += explain(neighbourhood, world.rule) + "."
        if missing := sum(place is None for _, place in looks):
            sentence += f" {missing} of its neighbours are off the grid, and count as dead."
        if across := sum(place not in (None, near) for near, place in looks):
            name = title_of(type(world.boundary))
            sentence += f" {across} of its neighbours are seen across the edge of the {name}."
        neighbours = [
            {
                "at": self._in_frame(near),
                "place": place and self._in_frame(place),
                "alive": bool(cell),
            }
            for (near, place), cell in zip(looks, neighbourhood.neighbours, strict=True)
        ]
        return {"sentence": sentence, "alive": bool(neighbourhood.centre), "neighbours": neighbours}

    def rle(self) -> str:
        return dumps(self._simulation.world, "rle")

    def act(self, request: object) -> None:
        controller, frame = self._controller, self._frame
        match request:
            case {"do": "step" | "back" | "clear" | "randomise" as intention}:
                getattr(controller, intention)()
            case {"do": "pattern", "name": str(name)}:
                controller.choose_pattern(name)
            case {"do": "boundary", "name": str(name), "size": str(size)}:
                controller.choose_boundary(name, size)
            case {"do": "rule", "name": str(name)}:
                controller.choose_rule(name)
            case {"do": "toggle", "cell": cell}:
                controller.toggle(self._cell(cell))
                self._frame = frame  # The view must not move under the hand.
            case {"do": "draw", "cells": list(cells), "alive": bool(alive)}:
                controller.draw(map(self._cell, cells), Cell(alive))
                self._frame = frame
            case {"do": "pan", "by": offset}:
                moved = Frame(*self._cell(offset), frame.rows, frame.columns)
                self._frame, self._following = within(self._simulation.world, moved), False
            case {"do": "follow", "on": bool(on)}:
                self._following = on
                self._reframe()
            case _:
                raise ValueError("that is not a request that the page makes")
        self._version += 1

    def _reframe(self) -> None:
        boundary = self._simulation.world.boundary
        if boundary != self._boundary or (self._following and self._simulation.generation == 0):
            self._frame = self._followed(None)
        elif self._following:
            self._frame = self._followed(self._frame)
        self._boundary = boundary

    def _followed(self, old: Frame | None) -> Frame:
        """On the plane it zooms out as the pattern grows, but not in again, which would jitter."""
        world = self._simulation.world
        if world.boundary.finite:
            return follow(world, *_LARGEST_GRID, old)
        box = Frame.of(world)
        least = max(box.rows + 4, old.rows if old else 0)
        roomy = [size for size in _PLANE_SIZES if size[0] >= least and size[1] >= box.columns + 4]
        return follow(world, *min(roomy, default=_PLANE_SIZES[-1]), old)

    def _cell(self, pair: object) -> Position:
        match pair:
            case [int(row), int(column)]:
                return self._in_world(row, column)
        raise ValueError("a cell is a row and a column")

    def _in_world(self, row: int, column: int) -> Position:
        if max(abs(row), abs(column)) > 10_000:
            raise ValueError("that cell is far out of view")
        return Position(self._frame.top + row, self._frame.left + column)

    def _in_frame(self, place: Position) -> tuple[int, int]:
        return place.row - self._frame.top, place.column - self._frame.left
