"""Notes what a learner's tests give their function. Sample, in suite.py, explains a note.

It runs beside the tests, in a job of host.py. A last line in a copy of their file calls `watch`.
"""

import functools
import inspect
import re
import reprlib
import sys
import traceback
from contextlib import suppress
from itertools import islice
from typing import Any

LAST_LINE = b'\ngetattr(__import__("builtins"), "gameoflife_watch", id)(globals())\n'

_MOST_CALLS = 200
_MOST_ITEMS = 30  # rows, and cells in a row
_CELLS = type(None), bool, int, float, str
_CONTAINERS = list, tuple, set, frozenset


class Seen(BaseException):
    """Ends a test once it has called the function. So a slow solution costs no time."""


class Spy:
    def __init__(self, name: str) -> None:
        self._name = name
        self.calls: list[dict[str, object]] = []

    def watch(self, namespace: dict[str, Any]) -> None:
        name, _, method = self._name.partition(".")
        if not method:
            namespace[name] = self._in_place_of(namespace[name])
        else:  # As a static method, it is given no `self`.
            kind = namespace[name]
            setattr(kind, method, staticmethod(self._in_place_of(getattr(kind, method))))

    def _in_place_of(self, function: Any) -> Any:
        @functools.wraps(function)
        def watched(*arguments: object, **keywords: object) -> None:
            if len(self.calls) < _MOST_CALLS and not _expects_an_error():
                with suppress(Exception):  # A call that we cannot write down is no evidence.
                    order = inspect.unwrap(function).__code__.co_varnames if keywords else ()
                    self._note([*arguments, *map(keywords.get, sorted(keywords, key=order.index))])
            raise Seen

        return watched

    def _note(self, values: list[Any]) -> None:
        text = f"{self._name}({', '.join(map(reprlib.repr, values))})"
        cells = [value if type(value) in _CELLS else None for value in values]
        self.calls.append({"text": text, "values": cells, **_world(values[0])})


def _world(value: Any) -> dict[str, object]:
    """Its containers, from the outside in, and its first cells."""
    kind, dtype = type(value), ""
    if kind is str:
        text = re.sub(r"\A\d+ \d+\n", "", value)
        types, rows = ["str", "rows" if text == value else "size"], text.split("\n")
    elif kind.__name__ == "ndarray":
        types, dtype = ["ndarray"], value.dtype.name
        rows = value.astype(bool if dtype == "bool" else int).tolist()
    elif kind in _CONTAINERS:
        types, rows = [kind.__name__, *{type(row).__name__ for row in value}], list(value)
    else:
        return {"is_foreign": kind not in _CELLS}
    if len(types) > 2 or any(type(row) not in (str, list, tuple) for row in rows):
        return {}
    cells = [list(row[:_MOST_ITEMS]) for row in rows[:_MOST_ITEMS]]
    is_plain = all(type(cell) in _CELLS for row in cells for cell in row)
    is_a_world = is_plain and len(set(map(len, rows))) <= 1
    return {"types": types, "rows": cells, "dtype": dtype} if is_a_world else {}


def _expects_an_error() -> bool:
    """Such a test gives the code what it is not written for."""
    frames = [frame for frame, _ in islice(traceback.walk_stack(sys._getframe(2)), 3)]
    names = [name for frame in frames for name in (frame.f_code.co_name, *frame.f_code.co_names)]
    return any(re.match("raises$|assertRaises", name) for name in names)
