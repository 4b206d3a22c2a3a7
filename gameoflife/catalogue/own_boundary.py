"""A boundary from a user's file. Each mistake in that file becomes a ValueError of one line."""

import inspect
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

from gameoflife import Boundary, Bounded, Position
from gameoflife.catalogue.patience import HangError, call_with_each


def load_boundary(file: Path, name: str) -> type[Bounded]:
    """This runs the file."""
    if not file.is_file():
        raise ValueError(f"there is no file {file}")
    names = vars(_imported(file))
    if name not in names:
        own = [key for key, value in names.items() if _is_bounded(value) and value is not Bounded]
        problem = f"has no class {name}" if name else "needs :CLASS after it"
        raise ValueError(f"{file} {problem}; boundaries there: {', '.join(own) or 'none'}")
    if not _is_bounded(names[name]):
        raise ValueError(f"{file}: {name} must be a subclass of gameoflife.Bounded")
    if inspect.isabstract(names[name]):
        raise ValueError(f"{file}: {name} needs a method resolve(self, position)")
    return _checked(names[name], file, name)


def reloaded(kind: type[Boundary]) -> type[Boundary]:
    """A user's boundary as its file is now. Ours stay as they are."""
    origin = getattr(kind, "_origin", None)
    return load_boundary(*origin) if origin else kind


def _imported(file: Path) -> ModuleType:
    """It may import the files beside it. We forget those again, since they too may be edited."""
    folder, known = file.parent.resolve(), set(sys.modules)
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    try:
        with redirect_stdout(sys.stderr):
            [outcome] = call_with_each(_reporting(file, _run), [file])
    except HangError as hang:
        raise ValueError(f"{_where(file, hang.stack)}: the import {hang}") from None
    finally:
        for name in set(sys.modules) - known:
            if getattr(sys.modules[name], "__file__", None) == str(folder / f"{name}.py"):
                del sys.modules[name]
    module: ModuleType = outcome.result()
    return module


def _run(file: Path) -> ModuleType:
    module = sys.modules["own_boundary"] = ModuleType("own_boundary")  # Dataclasses look it up.
    module.__file__ = str(file)
    exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    return module


def _is_bounded(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Bounded)


def _checked(kind: type[Bounded], file: Path, name: str) -> type[Bounded]:
    """A subclass of the same name, which reports errors and checks each answer of `resolve`."""
    own_init, own_resolve = _reporting(file, kind.__init__), _reporting(file, kind.resolve)
    sizes_tried: set[tuple[int, int]] = set()

    def init(self: Bounded, **size: int) -> None:
        own_init(self, **size)
        if (self.rows, self.columns) not in sizes_tried:
            _refuse_a_hang(self, file)
            sizes_tried.add((self.rows, self.columns))
        self.resolve(Position(self.rows - 1, self.columns - 1))  # The bitboard never asks inside.

    def resolve(self: Bounded, position: Position) -> Position | None:
        if not (-1 <= position.row <= self.rows and -1 <= position.column <= self.columns):
            return None  # Only the checker looks so far, and `resolve` need not answer there.
        place = own_resolve(self, position)
        if fault := _fault(self, position, place):
            shown = tuple(place) if isinstance(place, Position) else place
            raise ValueError(f"{file}: for {tuple(position)}, resolve gives {shown!r}, {fault}")
        return None if place is None else Position(*place)

    methods: dict[str, object] = {"__init__": init, "resolve": resolve, "_origin": (file, name)}
    if kind.places is not Bounded.places:
        methods["places"] = _reporting(file, lambda self, live: list(kind.places(self, live)))
    return type(kind.__name__, (kind,), methods)


def _refuse_a_hang(grid: Bounded, file: Path) -> None:
    """A trial of `resolve`, so that later calls need no guard. Other faults show later."""
    rows, columns = _near_the_ends(grid.rows), _near_the_ends(grid.columns)
    try:
        call_with_each(grid.resolve, [Position(row, column) for row in rows for column in columns])
    except HangError as hang:
        cause = f"for {tuple(hang.argument)}, resolve {hang}"
        raise ValueError(f"{_where(file, hang.stack)}: {cause}") from None


def _near_the_ends(size: int) -> list[int]:
    """From one step before a side to one step after it. Of a long side, only 25 at each end."""
    side = range(-1, size + 1)
    return sorted({*side[:25], *side[-25:]})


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
    """The function, but an error in it becomes one line that says where it happened."""

    def call(*arguments: object, **keywords: object) -> Any:
        try:
            return function(*arguments, **keywords)
        except (Exception, SystemExit) as error:
            where, cause = _where(file, traceback.extract_tb(error.__traceback__)), str(error)
            if isinstance(error, SyntaxError) and error.filename == str(file):
                where, cause = f"{file}, line {error.lineno}", error.msg
            raise ValueError(f"{where}: {type(error).__name__}: {cause}") from None

    return call


def _where(file: Path, stack: traceback.StackSummary) -> str:
    """The last line of the file that was reached."""
    lines = [frame.lineno for frame in stack if frame.filename == str(file)]
    return f"{file}, line {lines[-1]}" if lines else str(file)
