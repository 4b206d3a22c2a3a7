"""Notes how a learner's tests call their code, each call as a line of Python.

It runs beside the tests, in a job of host.py. A last line in a copy of their file calls `watch`.
"""

import ast
import functools
import inspect
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from itertools import islice
from typing import Any

LAST_LINE = b'\ngetattr(__import__("builtins"), "gameoflife_watch", id)(globals())\n'

_MOST_CALLS = 200
_MOST_ITEMS = 30  # of one list
_MOST_VALUES = 5000  # in one call


class Seen(BaseException):
    """Ends a test once it has called the function. So a slow solution costs no time."""


class Spy:
    def __init__(self, name: str, signature: Callable[[Any], inspect.Signature]) -> None:
        self._name, self._signature = name, signature
        self._is_inside = False  # What the class does to itself is no evidence.
        self._values_left = 0
        self.calls: list[str] = []
        self.modules: dict[str, str] = {}  # from which to import each name in the calls

    def watch(self, namespace: dict[str, Any]) -> None:
        name, _, method = self._name.partition(".")
        target = namespace[name]
        if not inspect.isclass(target):
            namespace[name] = self._watched(target, name, goes_on=False)
        elif method:
            self._watch_method(target, method, goes_on=False)
        else:
            self._watch_class(target)

    def _watch_class(self, kind: Any) -> None:
        for name in dir(kind):
            if not name.startswith("_") or name in ("__init__", "__new__"):
                self._watch_method(kind, name, goes_on=True)
        assign = kind.__setattr__

        def watched(game: object, name: str, value: object) -> None:
            self._note(lambda: f"game.{name} = {self._spelled(value)}")
            assign(game, name, value)

        kind.__setattr__ = watched

    def _watch_method(self, kind: type, name: str, goes_on: bool) -> None:
        member = inspect.getattr_static(kind, name)
        if inspect.isfunction(member):
            label = self._name if name == "__init__" else f"game.{name}"
            setattr(kind, name, self._watched(member, label, goes_on, skipped=1))
        elif isinstance(member, staticmethod | classmethod):
            label = self._name if name == "__new__" else f"{kind.__name__}.{name}"
            skipped = int(isinstance(member, classmethod) or name == "__new__")
            watched = self._watched(member.__func__, label, goes_on, skipped)
            setattr(kind, name, type(member)(watched))

    def _watched(self, function: Any, label: str, goes_on: bool, skipped: int = 0) -> Any:
        """The first arguments may be `skipped`, such as self."""

        @functools.wraps(function)
        def watched(*arguments: object, **keywords: object) -> object:
            self._note(
                lambda: f"{label}({self._arguments(function, arguments, keywords, skipped)})"
            )
            if not goes_on:
                raise Seen
            was_inside, self._is_inside = self._is_inside, True
            try:
                return function(*arguments, **keywords)
            finally:
                self._is_inside = was_inside

        return watched

    def _note(self, spell: Callable[[], str]) -> None:
        if self._is_inside or len(self.calls) == _MOST_CALLS or _expects_an_error():
            return
        self._is_inside, self._values_left = True, _MOST_VALUES
        with suppress(Exception):  # A call that we cannot write down is no evidence.
            call = spell()
            ast.parse(call)
            if call not in self.calls:
                self.calls.append(call)
        self._is_inside = False

    def _arguments(self, function: Any, arguments: Any, keywords: Any, skipped: int) -> str:
        """Each with its name, since a name may say which is the row and which the column."""
        bound = self._signature(function).bind(*arguments, **keywords)
        words = []
        for name, value in list(bound.arguments.items())[skipped:]:
            is_starred = bound.signature.parameters[name].kind is inspect.Parameter.VAR_POSITIONAL
            words.append(f"{'*' if is_starred else name + '='}{self._spelled(value)}")
        return ", ".join(words)

    def _spelled(self, value: Any) -> str:
        """Python that makes such a value. What we cannot make is `...`."""
        self._values_left -= 1
        kind = type(value)
        if self._values_left < 0:
            return "..."
        if value is None or kind in (bool, int, float, str):
            return repr(value)
        if kind in (list, tuple, set, frozenset, dict):
            return self._spelled_container(value)
        if kind.__module__ == "numpy":
            plain = self._spelled(value.tolist())
            return f"numpy.array({plain}, {value.dtype.name!r})" if value.ndim else plain
        if inspect.isclass(value) or inspect.isfunction(value):
            return self._imported(value)
        if isinstance(value, Enum):
            return f"{self._imported(kind)}.{value.name}"
        return f"{self._imported(kind)}({self._fields(value)})"

    def _spelled_container(self, value: Any) -> str:
        items = [self._spelled(item) for item in islice(value, _MOST_ITEMS)]
        if isinstance(value, dict):
            items = [
                f"{key}: {self._spelled(item)}"
                for key, item in zip(items, value.values(), strict=False)
            ]
        if isinstance(value, set | frozenset):
            cells = "{" + ", ".join(sorted(items)) + "}" if items else "set()"
            return cells if isinstance(value, set) else f"frozenset({cells})"
        if isinstance(value, tuple):
            return f"({', '.join(items)}{',' if len(items) == 1 else ''})"
        return f"[{', '.join(items)}]" if isinstance(value, list) else "{" + ", ".join(items) + "}"

    def _fields(self, value: object) -> str:
        """An object mostly keeps each argument under the same name."""
        try:
            parameters = self._signature(type(value)).parameters
        except ValueError:
            return "..."
        fields = []
        for name, parameter in parameters.items():
            field = getattr(value, name, getattr(value, f"_{name}", ...))
            if field is not ...:
                fields.append(f"{name}={self._spelled(field)}")
            elif parameter.default is parameter.empty:
                fields.append(f"{name}=...")
        return ", ".join(fields)

    def _imported(self, thing: Any) -> str:
        self.modules[thing.__name__] = thing.__module__
        return str(thing.__name__) if thing.__name__.isidentifier() else "..."


def _expects_an_error() -> bool:
    """Such a test gives the code what it is not written for."""
    frames = [frame for frame, _ in islice(traceback.walk_stack(sys._getframe(3)), 3)]
    names = [name for frame in frames for name in (frame.f_code.co_name, *frame.f_code.co_names)]
    return any(re.match("raises$|assertRaises", name) for name in names)
