"""The forms in which a Python function may take a world. A new form is one entry in FORMS.

A world is passed as Python source, which the learner's process evaluates. The test to paste holds
the same source, so it passes exactly what the checker passed.
"""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from gameoflife import World
from gameoflife.formats import from_rows, kata, loads, to_rows
from gameoflife.formats.frame import Frame


class Form(NamedTuple):
    name: str
    write: Callable[[World], str]
    read: Callable[[Any], World]  # from plain data; a ValueError says what it got instead
    tidy: str = "{}"  # makes any answer that `read` takes equal to what `write` gives
    wrap: str = "{}"  # turns what `write` gives into the argument
    module: str = ""  # that `wrap` needs
    on_plane: bool = False
    # If it only ever answers with dead cells: is it wrong, or does it use other symbols than ours?
    may_be_misread: bool = False

    def argument(self, world: World) -> str:
        return self.wrap.format(self.write(world))


def _write_digits(world: World) -> str:
    return str(to_rows(world))


def _write_strings(world: World) -> str:
    return json.dumps(Frame.of(world).draw(world.live, ".", "*"))


def _write_text(world: World) -> str:
    return json.dumps("\n".join(Frame.of(world).draw(world.live, ".", "*")))


def _write_kata(world: World) -> str:
    return json.dumps(kata.write(world).strip())


def _write_pairs(world: World) -> str:
    pairs = ", ".join(f"({row}, {column})" for row, column in sorted(world.live))
    return "{" + pairs + "}" if pairs else "set()"


def _read_digits(data: object) -> World:
    return _read_rows(data, 0, 1)


def _read_strings(data: object) -> World:
    return _read_rows(data, ".", "*")


def _read_text(data: object) -> World:
    if not isinstance(data, str):
        raise ValueError("not one string")
    return _read_strings(data.split())


def _read_kata(data: object) -> World:
    if not isinstance(data, str):
        raise ValueError("not one string")
    return loads(data, "kata")


def _read_rows(data: object, dead: object, alive: object) -> World:
    if not isinstance(data, list) or not all(isinstance(row, list | str) for row in data):
        raise ValueError("not a list of rows")
    if any(cell not in (dead, alive) for row in data for cell in row):
        raise ValueError(f"not all of its cells are {dead!r} or {alive!r}")
    return from_rows([[cell == alive for cell in row] for row in data])


def _read_pairs(data: object) -> World:
    pairs = data.get("set") if isinstance(data, dict) else data
    if not isinstance(pairs, list) or not all(map(_is_pair, pairs)):
        raise ValueError("not pairs of whole numbers")
    return World(pairs)


def _is_pair(data: object) -> bool:
    return isinstance(data, list) and [type(part) for part in data] == [int, int]


_LISTS = Form("lists of 0 and 1", _write_digits, _read_digits, "[list(row) for row in {}]")
_ARRAY = _LISTS._replace(name="a NumPy array", wrap="numpy.array({})", module="numpy")
_STRINGS = Form(
    "strings of . and *",
    _write_strings,
    _read_strings,
    '["".join(row) for row in {}]',
    may_be_misread=True,
)
_PAIRS = Form("a set of cells", _write_pairs, _read_pairs, "set(map(tuple, {}))", on_plane=True)

FORMS = [
    _LISTS,
    _PAIRS,
    _STRINGS,
    _ARRAY,
    _ARRAY._replace(name="a NumPy array of bool", wrap="numpy.array({}, dtype=bool)"),
    _LISTS._replace(name="lists of True and False", wrap="[list(map(bool, row)) for row in {}]"),
    _LISTS._replace(name="tuples of 0 and 1", wrap="tuple(map(tuple, {}))"),
    _PAIRS._replace(name="a frozenset of cells", wrap="frozenset({})"),
    _STRINGS._replace(name="lists of . and *", wrap="[list(row) for row in {}]"),
    Form(
        "one string of . and *",
        _write_text,
        _read_text,
        '"\\n".join({}.split())',
        may_be_misread=True,
    ),
    _PAIRS._replace(name="a list of cells", wrap="sorted({})", may_be_misread=True),
    _PAIRS._replace(
        name="a list of [x, y] lists", wrap="sorted(map(list, {}))", may_be_misread=True
    ),
    Form("the kata's text", _write_kata, _read_kata, "{}.strip()", may_be_misread=True),
]


def forms_with(dead: object, alive: object) -> list[Form]:
    """Grids whose cells are other symbols than ours, such as "#", or 255."""

    def rows(world: World) -> list[list[Any]]:
        return [[alive if cell else dead for cell in row] for row in to_rows(world)]

    lists = _LISTS._replace(
        name=f"lists of {dead!r} and {alive!r}",
        write=lambda world: str(rows(world)),
        read=lambda data: _read_rows(data, dead, alive),
        may_be_misread=True,
    )
    if isinstance(dead, str) and isinstance(alive, str):
        strings = lists._replace(
            name=f"strings of {dead!r} and {alive!r}", wrap='list(map("".join, {}))'
        )
        return [lists, strings]
    name = f"a NumPy array of {dead!r} and {alive!r}"
    return [lists, lists._replace(name=name, wrap=_ARRAY.wrap, module=_ARRAY.module)]
