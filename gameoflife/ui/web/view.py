"""The simulation as plain data for the page, and the page's requests as calls of the controller."""

from gameoflife import Bounded, Cell, Position
from gameoflife.catalogue.boundaries import name_of, title_of
from gameoflife.catalogue.patterns import PATTERNS
from gameoflife.catalogue.rules import RULES
from gameoflife.formats.conversion import loss, write
from gameoflife.formats.frame import Frame
from gameoflife.ui.controller import DRAWING, Controller, Stepper
from gameoflife.ui.simulation import Simulation
from gameoflife.ui.web.camera import Camera
from gameoflife.ui.web.pointing import point_at

Data = dict[str, object]

LARGEST_FILE = 8 * 2**20  # bytes


class BrowserView:
    def __init__(self, simulation: Simulation, solution: Stepper | None = None) -> None:
        self._simulation, self._solution = simulation, solution
        self._controller = Controller(simulation, solution=solution)
        self._camera, self._version = Camera(simulation.world), 0
        self._last = simulation.now
        simulation.subscribe(self._move_camera)

    def choices(self) -> Data:
        """What the page's lists offer: each value, with its label."""
        boundaries = self._controller.boundaries
        return {
            "pattern": {name: name for name in PATTERNS},
            "boundary": {name: title_of(kind) for name, kind in boundaries.items()},
            "rule": {str(rule): name for name, rule in RULES.items()},
        }

    def state(self) -> Data:
        now, camera = self._simulation.now, self._camera
        world, grid = now.world, now.world.boundary
        return {
            "version": self._version,
            "title": now.start.title,
            "generation": now.generation,
            "population": world.population,
            "rule": str(world.rule),
            "boundary": name_of(type(grid)),
            "size": f"{grid.rows}x{grid.columns}" if isinstance(grid, Bounded) else "",
            "rows": camera.size[0],
            "columns": camera.size[1],
            "scale": camera.scale,
            "live": camera.squares_of(world.live),
            "inView": camera.count_in_view(world),
            "showsAll": grid.finite and camera.frame == Frame.of(world),
            "following": camera.following,
            "canGoBack": self._simulation.can_go_back,
            "loss": loss(world, "rle"),
            "largestFile": LARGEST_FILE,
            "solution": str(self._solution) if self._solution else None,
            "wrong": camera.squares_of(now.wrong),
            "wrongCount": len(now.wrong) if now.given else None,
        }

    def inspect(self, row: int, column: int) -> Data:
        return point_at(self._camera.position_of(row, column), self._simulation.now, self._camera)

    def rle(self) -> str:
        return write(self._simulation.world, "rle")

    def open(self, name: str, data: bytes) -> str | None:
        warning = self._controller.open(name, data)
        self._fit()
        self._version += 1
        return warning

    def act(self, request: object) -> str | None:
        """Do what the page asks. The result is a warning, if there is one."""
        controller, camera, warning = self._controller, self._camera, None
        match request:
            case {"do": "step"}:
                controller.step()
            case {"do": "back"}:
                controller.back()
            case {"do": "again"}:
                controller.again()
                self._fit()
            case {"do": "clear"}:
                controller.clear()
                self._fit()
            case {"do": "randomise"}:
                controller.randomise()
                self._fit()
            case {"do": "pattern", "name": str(name)}:
                controller.choose_pattern(name)
                self._fit()
            case {"do": "boundary", "name": str(name), "size": str(size)}:
                warning = controller.choose_boundary(name, size)
            case {"do": "rule", "name": str(name)}:
                controller.choose_rule(name)
            case {"do": "toggle", "cell": cell}:
                controller.toggle(self._position(cell))
            case {"do": "draw", "cells": list(cells), "alive": bool(alive), **more}:
                positions = [self._position(cell) for cell in cells]
                controller.draw(positions, Cell(alive), continues=bool(more.get("continues")))
            case {"do": "fit"}:
                self._fit()
            case {"do": "zoom", "closer": bool(closer), "at": cell}:
                camera.zoom(self._simulation.world, closer, self._position(cell) if cell else None)
            case {"do": "pan", "by": offset}:
                camera.pan(self._simulation.world, self._position(offset))
            case {"do": "follow", "on": bool(on)}:
                camera.following = on
                camera.watch(self._simulation.world)
            case _:
                raise ValueError("that is not a request that the page makes")
        self._version += 1
        return warning

    def _fit(self) -> None:
        self._camera.fit(self._simulation.world)

    def _move_camera(self) -> None:
        """It follows each step, and Back into another game. But drawing must not move it."""
        now = self._simulation.now
        titles = {now.start.title, self._last.start.title}
        is_another_game = len(titles) == 2 and DRAWING not in titles
        if is_another_game or now.world.boundary != self._last.world.boundary:
            self._camera.fit(now.world)
        elif now.generation != self._last.generation:
            self._camera.watch(now.world)
        self._last = now

    def _position(self, pair: object) -> Position:
        match pair:
            case [int(row), int(column)]:
                return self._camera.position_of(row, column)
        raise ValueError("a cell is a row and a column")
