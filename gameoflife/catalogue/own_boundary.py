"""A boundary from a user's file. Each mistake in that file becomes a ValueError of one line."""

import inspect
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

from gameoflife import Bounded, Position


def load_boundary(file: Path, name: str) -> type[Bounded]:
    """This runs the file."""
    if not file.is_file():
        raise ValueError(f"there is no file {file}")
    names = vars(_reporting(file, _run)(file))
    if name not in names:
        own = [key for key, value in names.items() if _is_bounded(value) and value is not Bounded]
        problem = f"has no class {name}" if name else "needs :CLASS after it"
        raise ValueError(f"{file} {problem}; boundaries there: {', '.join(own) or 'none'}")
    if not _is_bounded(names[name]):
        raise ValueError(f"{file}: {name} must be a subclass of gameoflife.Bounded")
    if inspect.isabstract(names[name]):
        raise ValueError(f"{file}: {name} needs a method resolve(self, position)")
    return _checked(names[name], file)


def _run(file: Path) -> ModuleType:
    module = sys.modules["own_boundary"] = ModuleType("own_boundary")  # Dataclasses look it up.
    module.__file__ = str(file)
    sys.path.append(str(file.parent.resolve()))  # It may import the files beside it.
    with redirect_stdout(sys.stderr):
        exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    return module


def _is_bounded(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Bounded)


def _checked(kind: type[Bounded], file: Path) -> type[Bounded]:
    """A subclass of the same name, which reports errors and checks each answer of `resolve`."""
    own_init, own_resolve = _reporting(file, kind.__init__), _reporting(file, kind.resolve)

    def init(self: Bounded, **size: int) -> None:
        own_init(self, **size)
        self.resolve(Position(self.rows - 1, self.columns - 1))  # The bitboard never asks inside.

    def resolve(self: Bounded, position: Position) -> Position | None:
        if not (-1 <= position.row <= self.rows and -1 <= position.column <= self.columns):
            return None  # Only the checker looks so far, and `resolve` need not answer there.
        place = own_resolve(self, position)
        if fault := _fault(self, position, place):
            shown = tuple(place) if isinstance(place, Position) else place
            raise ValueError(f"{file}: for {tuple(position)}, resolve gives {shown!r}, {fault}")
        return None if place is None else Position(*place)

    methods: dict[str, object] = {"__init__": init, "resolve": resolve}
    if kind.places is not Bounded.places:
        methods["places"] = _reporting(file, lambda self, live: list(kind.places(self, live)))
    return type(kind.__name__, (kind,), methods)


def _fault(grid: Bounded, position: Position, place: object) -> str | None:
    if position in grid and place != position:
        return "but it must return a position inside the grid unchanged"
    match place:
        case None:
            return None
        case (int(row), int(column)) if (row, column) in grid:
            return None
        case (int(), int()):
            return f"which is outside the grid of {grid.rows}x{grid.columns}"
    return "which is not a Position or None"


def _reporting(file: Path, function: Callable[..., Any]) -> Callable[..., Any]:
    """The function, but an error in it names the last line of the file that was reached."""

    def call(*arguments: object, **keywords: object) -> Any:
        try:
            return function(*arguments, **keywords)
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(file)]
            cause = str(error)
            if isinstance(error, SyntaxError) and error.filename == str(file):
                lines, cause = [error.lineno], error.msg
            where = f"{file}, line {lines[-1]}" if lines else str(file)
            raise ValueError(f"{where}: {type(error).__name__}: {cause}") from None

    return call
