"""A view of the simulation for a terminal, or for anything else that takes text."""

import os
import shutil
from typing import TextIO

from gameoflife.formats.frame import Frame
from gameoflife.ui.simulation import Simulation
from gameoflife.ui.viewport import follow

_TAKE_SCREEN, _GIVE_BACK_SCREEN = "\x1b[?1049h\x1b[?25l", "\x1b[0m\x1b[?25h\x1b[?1049l"
_HOME, _WIPE_LINE_END, _WIPE_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"
_GREEN, _NORMAL = "\x1b[32m", "\x1b[0m"
_DEAD, _ALIVE = "· ", "██"  # Two characters make a cell about square.


class TerminalView:
    """Draws each change while it is open, and puts the terminal back however it is closed."""

    def __init__(self, simulation: Simulation, stream: TextIO) -> None:
        self._simulation, self._stream = simulation, stream
        self._animates = _can_animate(stream)
        self._frame: Frame | None = None
        alive = _ALIVE if os.environ.get("NO_COLOR") else _GREEN + _ALIVE + _NORMAL
        self._glyphs = (_DEAD, alive) if self._animates else (".", "*")
        simulation.subscribe(lambda: self._write(self._screen()))

    def __enter__(self) -> None:
        self._write(_TAKE_SCREEN * self._animates + self._screen())

    def __exit__(self, *error: object) -> None:
        if self._animates:
            self._write(_GIVE_BACK_SCREEN)
            self._write("\n".join(self._lines()) + "\n")

    def _screen(self) -> str:
        if not self._animates:
            return "\n".join(self._lines()) + "\n\n"
        # One write over the old frame, without clearing it first, does not flicker.
        return _HOME + "".join(line + _WIPE_LINE_END + "\n" for line in self._lines()) + _WIPE_BELOW

    def _lines(self) -> list[str]:
        world = self._simulation.world
        width, height = shutil.get_terminal_size()
        columns = (width - 1) // (len(_DEAD) if self._animates else 1)
        frame = self._frame = follow(world, max(height - 3, 1), max(columns, 1), self._frame)
        live = set(frame.crop(world.live))
        status = f"Generation {self._simulation.generation}, population {world.population}"
        if len(live) < world.population:
            status += f" ({len(live)} in view)"
        rows = (
            "".join(self._glyphs[(row, column) in live] for column in range(frame.columns))
            for row in range(frame.rows)
        )
        return [status[:width], *rows]

    def _write(self, text: str) -> None:
        self._stream.write(text)
        self._stream.flush()


def _can_animate(stream: TextIO) -> bool:
    """The old Windows console sets neither variable, and would print the escape codes."""
    term = os.environ.get("TERM") or os.environ.get("WT_SESSION")
    has_glyphs = b"?" not in (_DEAD + _ALIVE).encode(stream.encoding or "ascii", "replace")
    return stream.isatty() and has_glyphs and term not in (None, "", "dumb")
