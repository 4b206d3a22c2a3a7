"""The simulation as plain data for the page, and the page's requests as calls of the controller."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from gameoflife import Cell, Position
from gameoflife.catalogue.boundaries import name_of, title_of
from gameoflife.catalogue.patterns import PATTERNS
from gameoflife.catalogue.placing import size_of, write_size
from gameoflife.catalogue.rules import RULES
from gameoflife.formats.conversion import loss, write
from gameoflife.formats.frame import Frame
from gameoflife.ui.controller import Controller, Stepper
from gameoflife.ui.simulation import Simulation
from gameoflife.ui.web.camera import Camera
from gameoflife.ui.web.pointing import point_at

Data = dict[str, object]

LARGEST_FILE = 8 * 2**20  # bytes
LONGEST_MESSAGE = 1000  # characters


@dataclass
class Playback:
    """The Play button and its settings, for all tabs. The clock is in the tabs, which tick."""

    on: bool = False
    speed: int = 6  # generations a second
    stops_when_wrong: bool = True


class BrowserView:
    def __init__(self, simulation: Simulation, solution: Stepper | None = None) -> None:
        self._simulation, self._solution = simulation, solution
        self._controller = Controller(simulation, solution=solution)
        self._camera, self._version = Camera(simulation.world), 0
        self._playback = Playback()
        self.is_running_solution = False
        self._failure: str | None = None  # why the step from this moment could not be made
        self._last = simulation.now
        simulation.subscribe(self._move_camera)
        simulation.subscribe(self._forget_failure)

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
        world, size = now.world, size_of(now.world)
        return {
            "version": self._version,
            "title": now.start.title,
            "generation": now.generation,
            "population": world.population,
            "rule": str(world.rule),
            "boundary": name_of(type(world.boundary)),
            "size": write_size(size) if size else "",
            "rows": camera.size[0],
            "columns": camera.size[1],
            "scale": camera.scale,
            "live": camera.squares_of(world.live),
            "inView": camera.count_in_view(world.live),
            "showsAll": size is not None and camera.frame == Frame.of(world),
            "anchor": camera.square_of(camera.anchor) if camera.anchor else None,
            "following": camera.following,
            "playing": self._playback.on,
            "speed": self._playback.speed,
            "stopsWhenWrong": self._playback.stops_when_wrong,
            "canGoBack": self._simulation.can_go_back,
            "loss": loss(world, "rle"),
            "largestFile": LARGEST_FILE,
            "solution": str(self._solution) if self._solution else None,
            "given": self._solution.given if self._solution else None,
            "wrong": camera.squares_of(now.wrong),
            "wrongCount": len(now.wrong) if now.given else None,
            "wrongInView": camera.count_in_view(now.wrong),
            "failure": self._failure,
        }

    def inspect(self, row: int, column: int) -> Data:
        return point_at(self._camera.position_of(row, column), self._simulation.now, self._camera)

    def rle(self) -> str:
        return write(self._simulation.world, "rle")

    def open(self, name: str, data: bytes) -> str | None:
        self._playback.on = False
        with self._running_solution():
            warning = self._controller.open(name, data)
        self._reset_camera()
        self._version += 1
        return warning

    def act(self, request: object) -> str | None:
        """Do what the page asks. The result is a warning, if there is one."""
        controller, camera, playback = self._controller, self._camera, self._playback
        warning = None
        match request:
            case {"do": "play", "on": bool(on)}:
                playback.on = on
            case {"do": "speed", "to": int(speed)} if speed > 0:
                playback.speed = speed
            case {"do": "stop-when-wrong", "on": bool(on)}:
                playback.stops_when_wrong = on
            case {"do": "tick", "after": int(version)}:
                if not playback.on or version != self._version:
                    return None  # Another tab was first.
                self._play_on()
            case {"do": "step"}:
                playback.on = False
                self._step()
            case {"do": "back"}:
                playback.on = False
                leaves_a_game = self._simulation.now.begins_a_game
                controller.back()
                if leaves_a_game:
                    self._reset_camera()
            case {"do": "again"}:
                playback.on = False
                with self._running_solution():
                    warning = controller.again()
                self._reset_camera()
            case {"do": "clear"}:
                playback.on = False
                controller.clear()
                self._reset_camera()
            case {"do": "randomise"}:
                playback.on = False
                controller.randomise()
                self._reset_camera()
            case {"do": "pattern", "name": str(name)}:
                controller.choose_pattern(name)
                self._reset_camera()
            case {"do": "boundary", "name": str(name), "size": str(size)}:
                warning = controller.choose_boundary(name, size)
                if warning:  # Cells were cut off, and one Back must be enough to return them.
                    playback.on = False
            case {"do": "rule", "name": str(name)}:
                controller.choose_rule(name)
            case {"do": "toggle", "cell": cell}:
                controller.toggle(self._position(cell))
            case {"do": "draw", "cells": list(cells), "alive": bool(alive), **more}:
                positions = [self._position(cell) for cell in cells]
                controller.draw(positions, Cell(alive), continues=bool(more.get("continues")))
            case {"do": "fit"}:
                camera.fit(self._simulation.world)
            case {"do": "zoom", "closer": bool(closer), "at": cell}:
                self._zoom(closer, self._position(cell) if cell else None)
            case {"do": "pan", "by": offset}:
                camera.pan(self._simulation.world, self._position(offset))
            case {"do": "follow", "on": bool(on)}:
                camera.following = on
                camera.watch(self._simulation.world)
            case _:
                raise ValueError("that is not a request that the page makes")
        self._version += 1
        return warning

    def _step(self) -> None:
        try:
            with self._running_solution():
                self._controller.step()
        except ValueError as error:
            self._failure = str(error)[:LONGEST_MESSAGE]
            raise

    @contextmanager
    def _running_solution(self) -> Iterator[None]:
        self.is_running_solution = self._solution is not None
        try:
            yield
        finally:
            self.is_running_solution = False

    def _forget_failure(self) -> None:
        self._failure = None

    def _play_on(self) -> None:
        playback = self._playback
        playback.on = False  # It stays so if the step fails.
        self._step()
        playback.on = not (self._simulation.now.wrong and playback.stops_when_wrong)

    def _zoom(self, closer: bool, anchor: Position | None) -> None:
        """Without an `anchor`, a wrong cell stays in view."""
        now, camera = self._simulation.now, self._camera
        shows_a_wrong_cell = camera.count_in_view(now.wrong) > 0
        camera.zoom(now.world, closer, anchor)
        if shows_a_wrong_cell and not anchor:
            camera.reveal(now.world, now.wrong)

    def _reset_camera(self) -> None:
        """A new game is shown whole, and followed."""
        self._camera = Camera(self._simulation.world)

    def _move_camera(self) -> None:
        """It follows each step. But drawing must not move it."""
        now = self._simulation.now
        if now.world.boundary != self._last.world.boundary:
            self._camera.fit(now.world)
        elif now.generation != self._last.generation:
            self._camera.watch(now.world)
        if self._playback.stops_when_wrong:
            self._camera.reveal(now.world, now.wrong)
        self._last = now

    def _position(self, pair: object) -> Position:
        match pair:
            case [int(row), int(column)]:
                return self._camera.position_of(row, column)
        raise ValueError("a cell is a row and a column")
