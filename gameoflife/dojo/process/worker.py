"""Runs in the learner's own process, from a copy of this file.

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
from enum import Enum
from functools import cache
from itertools import chain, islice
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO

Reply = dict[str, Any]

_STANDARD_LIBRARY = str(Path(os.__file__).parent) + os.sep


class Worker:
    """`answer` takes a request, which names one of the other public methods."""

    def __init__(self, file: str, root: str, module: str, name: str) -> None:
        self._file, self._root, self._module_name, self._name = file, root, module, name
        self._own_folders = (root + os.sep, str(Path.cwd()) + os.sep)
        self._replies: Iterator[Reply] = iter([])

    def answer(self, method: str, *arguments: object) -> Reply:
        random.seed(0)
        try:
            reply: Reply = getattr(self, method)(*arguments)
        except BaseException as error:
            return self._failure(error)
        return reply

    def load(self, describes: bool = True) -> Reply:
        """Import the file, and say what there is to call. outline.py explains the keys."""
        sys.argv = [self._file]
        sys.path.insert(0, self._root)
        sys.path.append(str(Path.cwd()))
        prefer_own_modules(self._root)
        if Path(self._file).parent != Path(self._root):
            self._module = importlib.import_module(self._module_name)
        else:  # By its path, in case it shares its name with a module of Python's.
            spec = importlib.util.spec_from_file_location(self._module_name, self._file)
            assert spec
            assert spec.loader
            self._module = sys.modules[self._module_name] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(self._module)
        return self._describe() if describes else {}

    def load_anew(self) -> Reply:
        sys.settrace(None)  # The watcher of a design would take the import for a step.
        for name in self._own_modules():
            del sys.modules[name]
        return self.load(describes=False)

    def start(self, source: str, preamble: str, name: str) -> Reply:
        """A new game, for the function of that name."""
        arguments = eval(f"[{source}]", _defined_by(preamble))
        owner, _, method = name.rpartition(".")
        function = self._find(name)
        if owner and inspect.isclass(kind := getattr(self._module, owner)):
            needs_object = inspect.isfunction(inspect.getattr_static(kind, method))
            function = getattr(kind() if needs_object else kind, method)
        is_a_rule = len(arguments) == 2 and not isinstance(arguments[0], list)
        self._replies = (_next_state if is_a_rule else _generations)(function, *arguments)
        return self.next()

    def next(self) -> Reply:
        return next(self._replies, {"ended": True})

    def evaluate(self, expression: str, program: str) -> Reply:
        """The value of the expression, after a run of the program. It must suit JSON."""
        return {"value": eval(expression, _defined_by(program))}

    def _failure(self, error: BaseException) -> Reply:
        """The error, and the last line of the learner's own that it passed through."""
        traceback.clear_frames(error.__traceback__)  # They may hold all the memory that there is.
        frames = traceback.extract_tb(error.__traceback__)
        lines = [(frame.filename, frame.lineno, frame.line) for frame in frames]
        if isinstance(error, SyntaxError):
            lines.append((error.filename or "", error.lineno, error.text))
        own = [_where(*line) for line in lines if self._is_own(line[0])]
        name = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
        return {
            "error": name,
            "message": _without_addresses(str(error)),
            "where": "".join(own[-1:]),
        }

    def _own_modules(self) -> dict[str, dict[str, Any]]:
        spaces = {name: getattr(it, "__dict__", {}) for name, it in sys.modules.copy().items()}
        return {name: it for name, it in spaces.items() if self._is_own(str(it.get("__file__")))}

    def _describe(self) -> Reply:
        own = self._own_modules()
        names = vars(self._module)
        ours = {
            name: value for name, value in names.items() if getattr(value, "__module__", "") in own
        }
        classes = {name: value for name, value in ours.items() if inspect.isclass(value)}
        target = self._find(self._name)
        home = own.get(getattr(target, "__module__", ""), names)
        spaces = [*own.values(), *map(vars, classes.values())]
        return {
            "found": callable(target),
            "parameters": _parameters(target),
            "definition": _definition(target),
            "functions": [name for name, value in ours.items() if inspect.isfunction(value)],
            "classes": {name: _about(kind) for name, kind in classes.items()},
            "values": {
                name: value for space in spaces for name, value in space.items() if _is_small(value)
            },
            "files": [space["__file__"] for space in [home, *own.values()]],
        }

    def _find(self, dotted_name: str) -> Any:
        target: Any = self._module
        for name in dotted_name.split("."):
            target = getattr(target, name, None)
        return target

    def _is_own(self, file: str) -> bool:
        if file == self._file:
            return True
        is_a_library = "site-packages" in file or file.startswith(_STANDARD_LIBRARY)
        return file != __file__ and not is_a_library and file.startswith(self._own_folders)


@cache
def _defined_by(program: str) -> dict[str, object]:
    """It runs only once. So all our boundaries are of one class, as a customer's may be."""
    names: dict[str, object] = {}
    exec(program, names)
    return names


def _next_state(function: Callable[..., Any], first: object, second: object) -> Iterator[Reply]:
    result = function(first, second)
    # A rule that gives an enum wants one too, and may take our True for a dead cell.
    yield _reply(result, "returns", "") | ({"data": {}} if isinstance(result, Enum) else {})


def _generations(function: Callable[..., Any], grid: Any, *extras: object) -> Iterator[Reply]:
    """A function is handed its own result again and again. A generator goes on by itself."""
    given = _type_of(grid)
    while True:
        before = _plain(grid)
        result = function(grid, *extras)
        is_lazy = isinstance(result, Iterator)
        if is_lazy:
            first = list(islice(result, 1))
            if first and _is_a_whole_world(first[0]):
                yield from (_reply(each, "yields", given) for each in chain(first, result))
                return
            result = [*first, *result]  # It yields the rows, or the cells, of one generation.
        if isinstance(result, list | tuple) and any(isinstance(row, Iterator) for row in result):
            result, is_lazy = [list(row) for row in result], True  # They could be read only once.
        changed = _plain(grid) != before
        if result is None or isinstance(result, bool):  # It may say whether anything changed.
            yield _reply(grid, "changes" if changed else "nothing", given)
        else:
            reply = _reply(result, "returns", given) | {"spoils": changed}
            yield reply | {"container": "lazy"} if is_lazy else reply
            grid = result


def _is_a_whole_world(value: object) -> bool:
    plain = _plain(value)
    if isinstance(plain, str):
        return "\n" in plain.strip()
    return not isinstance(plain, list) or not any(isinstance(part, int) for part in plain)


def _reply(result: object, style: str, given: str) -> Reply:
    container = "same" if given.startswith(_type_of(result)) else "other"
    return {
        "data": _plain(result),
        "shown": _without_addresses(reprlib.repr(result)),
        "style": style,
        "container": "dict" if isinstance(result, Mapping) else container,
    }


def _plain(value: Any, depth: int = 2) -> object:
    """A value as lists, strings and whole numbers, and {} for whatever is none of those."""
    if value is None or isinstance(value, str):
        return value
    if type(value) is list and all(type(item) is int for item in value):
        return value.copy()
    with suppress(TypeError, LookupError, ValueError, OverflowError):
        if not hasattr(value, "__len__"):
            return int(value) if value == int(value) else {}
        if isinstance(value, Mapping) and all(isinstance(key, tuple) for key in value):
            value = {key for key in value if value[key]}
        if isinstance(value, Set):
            return {"set": sorted((_plain(item, 1) for item in value), key=str)}
        if isinstance(value, Mapping):
            value = [value[index] for index in range(len(value))]
        if depth > 0:
            return [_plain(item, depth - 1) for item in islice(value, len(value))]
    return {}


def _type_of(value: Any) -> str:
    """Such as "list of list of int"."""
    if isinstance(value, list | tuple | set) and value:
        return f"{type(value).__name__} of {_type_of(next(iter(value)))}"
    is_a_line = isinstance(value, str) and value.endswith("\n")
    return "line" if is_a_line else type(value).__name__


def _is_small(value: object) -> bool:
    """Whether it could be the size of a grid, or stand for a cell."""
    if type(value) is str:
        return len(value) < 10
    return value is None or (type(value) in (int, bool) and value in range(-999, 1000))


def _signature(function: Any) -> inspect.Signature:
    """From Python 3.14 on, it would fail on an annotation that only a type checker can read."""
    if sys.version_info >= (3, 14):
        from annotationlib import Format

        return inspect.signature(function, annotation_format=Format.STRING)
    return inspect.signature(function)


def _parameters(function: Any) -> list[tuple[str, str, bool]]:
    """Each name, its annotation, and whether it may be left out."""
    try:
        parameters = _signature(function).parameters.values()
    except (TypeError, ValueError):
        return [("arguments", "", True)]
    return [
        (
            each.name,
            _annotation(each, function),
            each.default is not each.empty or each.kind is each.VAR_POSITIONAL,
        )
        for each in parameters
        if each.name != "self" and each.kind is not each.VAR_KEYWORD
    ]


def _annotation(parameter: inspect.Parameter, function: Any) -> str:
    """An alias, such as Grid, is looked up."""
    value = parameter.annotation
    with suppress(Exception):
        value = eval(value, vars(sys.modules[function.__module__]))
    if value is parameter.empty:
        return ""
    return (
        value
        if isinstance(value, str)
        else inspect.formatannotation(getattr(value, "__value__", value))
    )


def _about(kind: type) -> Reply:
    """A class. outline.py explains the keys."""
    members = [] if issubclass(kind, Enum) else inspect.getmembers(kind)
    methods = {
        name: [parameter for parameter, _, _ in _parameters(member)]
        for name, member in members
        if inspect.isfunction(member) or inspect.ismethod(member)
        if not name.startswith("_") or name in ("__next__", "__iter__", "__getitem__")
    }
    is_an_enum = issubclass(kind, Enum)
    return {"parameters": _parameters(kind), "methods": methods, "is_an_enum": is_an_enum}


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


def prefer_own_modules(*roots: str, hides: bool = True) -> None:
    """Neither what we have imported nor our own package may hide a file of the learner's."""
    for root in map(Path, reversed(roots)):
        for file in root.glob("*.py") if hides else []:
            if file.stem not in ("__main__", *sys.builtin_module_names):
                sys.modules.pop(file.stem, None)
        theirs = root / "gameoflife"
        if any(theirs.glob("*.py")) and not (theirs / "__init__.py").exists():
            package = sys.modules["gameoflife"] = ModuleType("gameoflife")
            package.__path__ = [str(theirs)]


def take_the_streams() -> tuple[BinaryIO, BinaryIO]:
    """For requests and replies. The learner's code reads nothing, and prints to stderr."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.path[:] = [
        entry for entry in sys.path if Path(entry).resolve() != Path(__file__).resolve().parent
    ]
    return requests, replies


def throw_away_output() -> None:
    for stream in 1, 2:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream)


if __name__ == "__main__":
    requests, replies = take_the_streams()
    throw_away_output()
    worker = Worker(*sys.argv[1:])
    for request in requests:
        replies.write(json.dumps(worker.answer(*json.loads(request))).encode() + b"\n")
