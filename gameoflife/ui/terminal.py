"""A view of the simulation for a terminal, or for anything else that takes text."""

import os
import shutil
import sys
from typing import TextIO

from gameoflife.formats.frame import Frame
from gameoflife.ui.simulation import Simulation
from gameoflife.ui.viewport import follow

_TAKE_SCREEN, _GIVE_BACK_SCREEN = "\x1b[?1049h\x1b[?25l", "\x1b[0m\x1b[?25h\x1b[?1049l"
_HOME, _WIPE_LINE_END, _WIPE_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"
_GREEN, _NORMAL = "\x1b[32m", "\x1b[0m"
_DEAD, _ALIVE = "· ", "██"  # Two characters make a cell about square.
_VIRTUAL_TERMINAL = 4  # Windows' name for a console that understands escape codes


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
        if self._animates:
            self._write(_TAKE_SCREEN)
        self._write(self._screen())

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
        in_view = len(frame.crop(world.live))
        status = f"Generation {self._simulation.now.generation}, population {world.population}"
        if in_view < world.population:
            status += f" ({in_view} in view)"
        return [status[:width], *frame.draw(world.live, *self._glyphs)]

    def _write(self, text: str) -> None:
        self._stream.write(text)
        self._stream.flush()


def _can_animate(stream: TextIO) -> bool:
    has_glyphs = b"?" not in (_DEAD + _ALIVE).encode(stream.encoding or "ascii", "replace")
    if not (stream.isatty() and has_glyphs):
        return False
    if term := os.environ.get("TERM"):
        return term != "dumb"
    return _windows_console_takes_escape_codes(stream)


def _windows_console_takes_escape_codes(stream: TextIO) -> bool:
    """Ask it to. A console that is too old says no, and would print the codes as text."""
    if sys.platform != "win32":
        return False
    import ctypes
    import msvcrt

    kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
    console = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
    is_a_console = kernel.GetConsoleMode(console, ctypes.byref(mode))
    return bool(is_a_console and kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL))
