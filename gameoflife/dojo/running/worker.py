"""Runs in the learner's own process, as `python worker.py FILE ROOT MODULE NAME`.

It reads requests and writes replies, one line of JSON each. It imports nothing of ours, since the
learner's package may be called gameoflife too.
"""

import importlib.util
import inspect
import json
import os
import random
import re
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

Reply = dict[str, Any]

_STANDARD_LIBRARY = str(Path(os.__file__).parent) + os.sep


class Worker:
    """Each public method answers one kind of request."""

    def __init__(self, file: str, root: str, module: str, name: str) -> None:
        self._file, self._root, self._module_name, self._name = file, root, module, name
        self._own_folders = (root + os.sep, str(Path.cwd()) + os.sep)
        self._replies: Iterator[Reply] = iter([])
        self._called: set[str] = set()

    def load(self, watch: bool) -> Reply:
        if watch:
            sys.setprofile(lambda frame, event, value: self._called.add(frame.f_code.co_name))
        sys.argv = [self._file]
        sys.path.insert(0, self._root)
        sys.path.append(str(Path.cwd()))
        if Path(self._file).parent != Path(self._root):
            self._module = importlib.import_module(self._module_name)
        else:  # By its path, in case it shares its name with a module of Python's.
            spec = importlib.util.spec_from_file_location(self._module_name, self._file)
            assert spec
            assert spec.loader
            self._module = sys.modules[self._module_name] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(self._module)
        return self.describe()

    def describe(self) -> Reply:
        """What there is to call, and what has run. outline.py explains each key."""
        modules = {name: getattr(it, "__dict__", {}) for name, it in sys.modules.copy().items()}
        files = {name: str(names.get("__file__")) for name, names in modules.items()}
        own = {name: file for name, file in files.items() if self._is_own(file)}
        names = vars(self._module)
        ours = {name: it for name, it in names.items() if getattr(it, "__module__", "") in own}
        classes = {name: it for name, it in ours.items() if inspect.isclass(it)}
        target = self._target()
        return {
            "found": callable(target),
            "parameters": _parameters(target),
            "definition": _definition(target),
            "functions": [name for name, it in ours.items() if inspect.isfunction(it)],
            "classes": {name: [_parameters(it), _methods(it)] for name, it in classes.items()},
            "globals": [name for name, it in names.items() if isinstance(it, list | set)],
            "called": list(self._called.copy()),
            "files": sorted(set(own.values())),
        }

    def start(self, source: str, module: str) -> Reply:
        grid = eval(source, {module: importlib.import_module(module)} if module else {})
        owner, _, method = self._name.rpartition(".")
        function = self._target()
        if owner and inspect.isclass(kind := getattr(self._module, owner)):
            needs_object = inspect.isfunction(inspect.getattr_static(kind, method))
            function = getattr(kind() if needs_object else kind, method)
        self._replies = _generations(function, grid)
        return self.next()

    def next(self) -> Reply:
        return next(self._replies, {"ended": True})

    def failure(self, error: BaseException) -> Reply:
        """The error, and the last line of the learner's own that it passed through."""
        frames = traceback.extract_tb(error.__traceback__)
        lines = [(frame.filename, frame.lineno, frame.line) for frame in frames]
        if isinstance(error, SyntaxError):
            lines.append((error.filename or "", error.lineno, error.text))
        own = [_where(*line) for line in lines if self._is_own(line[0])]
        where = own[-1] if own else ""
        if isinstance(error, SystemExit):
            return {"what": "calls exit", "where": where, "error": ""}
        if isinstance(error, EOFError):
            return {"what": "waits for input from the keyboard", "where": where, "error": ""}
        name = type(error).__name__
        what = _without_addresses(f"crashes with {name}: {error}".rstrip(": "))
        return {"what": what, "where": where, "error": name}

    def _target(self) -> Any:
        target: Any = self._module
        for name in self._name.split("."):
            target = getattr(target, name, None)
        return target

    def _is_own(self, file: str) -> bool:
        if file == self._file:
            return True
        is_a_library = "site-packages" in file or file.startswith(_STANDARD_LIBRARY)
        return file != __file__ and not is_a_library and file.startswith(self._own_folders)


def _generations(function: Callable[[Any], Any], grid: Any) -> Iterator[Reply]:
    """A function is handed its own result again and again. A generator goes on by itself."""
    given = _type_of(grid)
    while True:
        before = _plain(grid)
        result = function(grid)
        if isinstance(result, Iterator):
            first = list(islice(result, 1))
            if first and _is_a_whole_world(first[0]):
                yield from (_reply(each, "yields", given) for each in chain(first, result))
                return
            result = [*first, *result]  # It yields the rows, or the cells, of one generation.
        if isinstance(result, list | tuple) and any(isinstance(row, Iterator) for row in result):
            result = [list(row) for row in result]  # Such rows could be read only once.
        changed = _plain(grid) != before
        if result is None or isinstance(result, bool):  # It may say whether anything changed.
            yield _reply(grid, "changes" if changed else "nothing", given)
        else:
            yield _reply(result, "returns", given) | {"spoils": changed}
            grid = result


def _is_a_whole_world(value: object) -> bool:
    plain = _plain(value)
    if isinstance(plain, str):
        return "\n" in plain.strip()
    return not isinstance(plain, list) or not any(isinstance(part, int) for part in plain)


def _reply(result: object, style: str, given: str) -> Reply:
    return {
        "data": _plain(result),
        "shown": _without_addresses(reprlib.repr(result)),
        "style": style,
        "same_type": given.startswith(_type_of(result)),
    }


def _plain(value: Any, depth: int = 2) -> object:
    """A value as lists, strings and whole numbers, and None for whatever is none of those."""
    if isinstance(value, str):
        return value
    if type(value) is list and all(type(item) is int for item in value):
        return value.copy()
    with suppress(TypeError, LookupError, ValueError, OverflowError):
        if not hasattr(value, "__len__"):
            return int(value) if value == int(value) else None
        if isinstance(value, Mapping) and all(isinstance(key, tuple) for key in value):
            value = {key for key in value if value[key]}
        if isinstance(value, Set):
            return {"set": sorted((_plain(item, 1) for item in value), key=str)}
        if isinstance(value, Mapping):
            value = [value[index] for index in range(len(value))]
        if depth > 0:
            return [_plain(item, depth - 1) for item in islice(value, len(value))]
    return None


def _type_of(value: Any) -> str:
    """Such as "list of list of int"."""
    if isinstance(value, list | tuple | set) and value:
        return f"{type(value).__name__} of {_type_of(next(iter(value)))}"
    return type(value).__name__


def _parameters(function: Any) -> list[str]:
    """The names of those that have no default."""
    with suppress(TypeError, ValueError):
        return [
            name
            for name, it in inspect.signature(function).parameters.items()
            if it.default is it.empty and it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)
            if name != "self"
        ]
    return []


def _methods(kind: type) -> dict[str, list[str]]:
    members = inspect.getmembers(kind, lambda it: inspect.isfunction(it) or inspect.ismethod(it))
    return {name: _parameters(method) for name, method in members if not name.startswith("_")}


def _definition(function: Any) -> str:
    with suppress(TypeError, OSError):
        lines, number = inspect.getsourcelines(function)
        return _where(inspect.getfile(inspect.unwrap(function)), number, lines[0])
    return ""


def _where(file: str, number: int | None, line: str | None) -> str:
    return f"{Path(file).name}, line {number}: {(line or '').strip()}"


def _without_addresses(text: str) -> str:
    """An object's address would make each report differ from the last."""
    return re.sub(r"( at )?0x[0-9a-fA-F]{6,}|\.\.\.[0-9a-fA-Fx]+(?=>)", "", text)


def main() -> None:
    # Keep the real streams for ourselves: the learner's code reads nothing, and prints to stderr.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    worker = Worker(*sys.argv[1:])
    for request in requests:
        method, *arguments = json.loads(request)
        random.seed(0)
        try:
            reply = getattr(worker, method)(*arguments)
        except BaseException as error:
            reply = worker.failure(error)
        replies.write(json.dumps(reply).encode() + b"\n")


if __name__ == "__main__":
    if Path(sys.path[0]).resolve() == Path(__file__).resolve().parent:
        del sys.path[0]  # Our files must not hide the learner's.
    main()
