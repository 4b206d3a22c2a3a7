"""Runs in the learner's own process, as `python worker.py FILE FUNCTION`.

It reads requests and writes replies, a line of JSON each. It imports nothing of ours.
"""

import json
import os
import random
import sys
import traceback
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from inspect import isfunction
from pathlib import Path
from types import ModuleType
from typing import Any

Reply = dict[str, object]


def main(file: Path, name: str) -> None:
    # Keep the real streams for ourselves: the learner's code reads nothing, and prints to stderr.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    module = ModuleType(file.stem)

    def reply(work: Callable[..., Reply], *arguments: object) -> None:
        random.seed(0)
        try:
            result = work(*arguments)
        except BaseException as error:
            result = _describe(error, file.parent)
        replies.write(json.dumps(result).encode() + b"\n")

    reply(_load, module, file, name)
    for request in requests:
        reply(_run, getattr(module, name), *json.loads(request))


def _load(module: ModuleType, file: Path, name: str) -> Reply:
    sys.argv = [str(file)]
    sys.path.insert(0, str(file.parent))
    sys.modules[file.stem], module.__file__ = module, str(file)
    SourceFileLoader(file.stem, str(file)).exec_module(module)
    if callable(getattr(module, name, None)):
        return {}
    functions = filter(isfunction, vars(module).values())
    return {"instead": [each.__name__ for each in functions if each.__module__ == file.stem]}


def _run(function: Callable[[Any], Any], grid: Any, generations: int) -> Reply:
    for _ in range(generations):
        try:
            result = function(grid)
        except Exception:
            if _is_lists(grid):
                raise
            # It was promised lists, so it is no fault to choke on its own tuples or array.
            grid = [[int(cell) for cell in row] for row in grid]
            result = function(grid)
        grid = grid if result is None else result
    style = "changes" if result is None else "lists" if _is_lists(result) else "other"
    return _rows(grid) | {"style": style}


def _is_lists(grid: object) -> bool:
    return isinstance(grid, list) and all(isinstance(row, list) for row in grid)


def _rows(grid: Any) -> Reply:
    try:
        rows = [list(grid[index]) for index in range(len(grid))]
    except (TypeError, LookupError):
        return {"what": f"returns a value of type {type(grid).__name__}, not a list of rows"}
    for cell in (cell for row in rows for cell in row):
        if hasattr(cell, "__len__") or cell not in (0, 1):
            return {"what": f"returns {cell!r:.30} as a cell, not 0 or 1"}
    return {"rows": [[int(cell) for cell in row] for row in rows]}


def _describe(error: BaseException, folder: Path) -> Reply:
    """The error, and the last line of the learner's own that it passed through."""
    places = [(f.filename, f.lineno, f.line) for f in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno, error.text))
    where = ""
    for file, number, line in places:
        if folder in Path(file).parents and file != __file__ and "site-packages" not in file:
            where = f"{Path(file).name}, line {number}: {(line or '').strip()}"
    if isinstance(error, SystemExit):
        return {"what": "calls exit", "where": where}
    if isinstance(error, EOFError):
        return {"what": "waits for input from the keyboard", "where": where}
    return {"what": f"crashes with {type(error).__name__}: {error}".rstrip(": "), "where": where}


if __name__ == "__main__":
    if Path(sys.path[0]).resolve() == Path(__file__).resolve().parent:
        del sys.path[0]  # The checker's own files must not hide the learner's.
    main(Path(sys.argv[1]).resolve(), sys.argv[2])
