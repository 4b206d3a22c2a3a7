"""A form is a way in which a Python function takes a world, and gives one back.

A world is passed as Python source, which the learner's process evaluates. The test to paste holds
the same source, so it passes exactly what the checker passed.
"""

import textwrap
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from gameoflife import Position, World
from gameoflife.dojo.check.questions.any_edge import AnyEdge, as_a_table
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.one_cell import OneCell
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.questions.question import Question
from gameoflife.dojo.check.solutions.outcomes import Repeated, WrongSize
from gameoflife.dojo.process.failures import Failure
from gameoflife.formats import from_rows
from gameoflife.formats.frame import Frame

Reading = frozenset[Position] | Failure
Symbols = tuple[Any, Any]  # for a dead cell and a live one

DIGITS, TRUTHS, STARS = (0, 1), (False, True), (".", "*")

_GIVEN_BOUNDARY = """\
class GivenBoundary:
    def __init__(self, rows, columns, beyond):
        inside = [(row, column) for row in range(rows) for column in range(columns)]
        self._seen = {place: place for place in inside} | beyond
    def resolve(self, position):
        return self._seen.get(tuple(position))"""
_GIVEN_RULE = """\
class GivenRule:
    def __init__(self, formula):
        self._formula = formula
    def next_cell(self, neighbourhood):
        return int(self._formula(neighbourhood))"""


@dataclass(frozen=True)
class Form:
    option: str  # for --form, such as "lists:0,1"
    name: str
    asks: type[Question]
    write: Callable[[World], str] = field(compare=False)
    # Takes plain data, and the world that was given. A ValueError says what it got instead.
    read: Callable[[Any, World], Reading] = field(compare=False)
    symbols: Symbols = DIGITS
    wrap: str = "{}"  # turns what `write` gives into the arguments
    tidy: str = "{}"  # makes any answer that `read` takes equal to what `write` gives
    undict: str = "{}.values()"  # comes before `tidy`, if the answer is a dict
    preamble: str = ""  # the import, or the class, that the arguments need
    extras: Mapping[str, Callable[[World], str]] = field(default_factory=dict, compare=False)
    types: tuple[str, ...] = ()  # of its containers, from the outside in
    is_a_guess: bool = field(default=False, compare=False)  # Code for other forms may run in it.
    is_strict: bool = field(default=False, compare=False)  # It must return a new world, like ours.
    others: Sequence["Form"] = field(default=(), compare=False)  # in which it may answer too

    def arguments(self, world: World) -> str:
        """The cells, and then any `extras`, such as a boundary."""
        return ", ".join([self.cells(world), *(write(world) for write in self.extras.values())])

    def cells(self, world: World) -> str:
        return self.wrap.format(self.write(world))

    def result(self, world: World) -> str:
        """What a right answer is equal to, once it is tidied."""
        return (
            literal(self.symbols[bool(world.live)]) if self.asks is OneCell else self.write(world)
        )

    def read_any(self, data: object, given: World) -> tuple[Reading, str | None]:
        """Also the option of the other form that it is in. If none fits, ours names the fault."""
        try:
            return self.read(data, given), None
        except ValueError:
            for other in self.others:
                with suppress(ValueError):
                    return other.read(data, given), other.option
            raise


def lists_of(symbols: Symbols) -> Form:
    return Form(
        f"lists:{typed(symbols)}",
        f"lists of {in_words(symbols)}",
        Grid,
        lambda world: literal(Frame.of(world).fill(world.live, *symbols)),
        lambda data, given: sized(world_in(data, symbols), given),
        symbols,
        tidy="[list(row) for row in {}]",
        types=("list", "list"),
    )


def sized(got: World, given: World) -> Reading:
    """A grid must keep its size."""
    return got.live if Frame.of(got) == Frame.of(given) else WrongSize(got, given)


def literal(value: object) -> str:
    """Python source, with the double quotes that most people write."""
    text = repr(value)
    return text if '"' in text else text.replace("'", '"')


def in_words(symbols: Symbols, link: str = "and") -> str:
    if symbols[0] is False:  # To Python, TRUTHS == DIGITS.
        return f"True {link} False"
    dead, alive = symbols if symbols == STARS else map(repr, symbols)
    return f"{dead} {link} {alive}"


def typed(symbols: Symbols) -> str:
    return "{},{}".format(*symbols)


def world_in(data: object, symbols: Symbols) -> World:
    if not isinstance(data, list) or not all(isinstance(row, list | str) for row in data):
        raise ValueError("not a list of rows")
    if any(cell not in symbols for row in data for cell in row):
        raise ValueError("not all of its cells are {!r} or {!r}".format(*symbols))
    return from_rows([[cell == symbols[1] for cell in row] for row in data])


def _write_boundary(world: World) -> str:
    edge = as_a_table(world)
    joins = [f"{tuple(position)}: {tuple(place)}," for position, place in edge.joins]
    rows = [" ".join(joins[start : start + 4]) + "\n" for start in range(0, len(joins), 4)]
    table = "\n" + textwrap.indent("".join(rows), "    ") if rows else ""
    return f"GivenBoundary({edge.rows}, {edge.columns}, {{{table}}})"


def _write_pairs(world: World) -> str:
    pairs = ", ".join(f"({row}, {column})" for row, column in sorted(world.live))
    return "{" + pairs + "}" if pairs else "set()"


def _read_pairs(data: object, given: World) -> Reading:
    pairs = data.get("set") if isinstance(data, dict) else data
    if not isinstance(pairs, list) or not all(map(_is_pair, pairs)):
        raise ValueError("not pairs of whole numbers")
    live = World(pairs, given.boundary).live
    if len(live) == len(pairs):
        return live
    [(place, _)] = Counter(Position(*pair) for pair in pairs).most_common(1)
    return Repeated(place, live)


def _is_pair(data: object) -> bool:
    return isinstance(data, list) and [type(part) for part in data] == [int, int]


def _pairs(option: str, name: str, **changes: Any) -> Form:
    form = Form(f"pairs:{option}", name, Plane, _write_pairs, _read_pairs)
    undict = "[cell for cell, alive in {}.items() if alive]"
    return replace(form, tidy="set(map(tuple, {}))", undict=undict, **changes)


PAIRS = [
    _pairs("set", "a set of cells", types=("set", "tuple")),
    _pairs("frozenset", "a frozenset of cells", types=("frozenset", "tuple"), wrap="frozenset({})"),
    # A list of pairs is also a grid of two columns.
    _pairs("list", "a list of cells", types=("list", "tuple"), wrap="sorted({})", is_a_guess=True),
    _pairs(
        "lists",
        "a list of [x, y] lists",
        types=("list", "list"),
        wrap="sorted(map(list, {}))",
        is_a_guess=True,
    ),
]
LISTS = lists_of(DIGITS)
WITH_A_BOUNDARY = replace(
    LISTS,
    option="boundary",
    name=f"{LISTS.name}, and a boundary",
    asks=AnyEdge,
    preamble=_GIVEN_BOUNDARY,
    extras={"boundary": _write_boundary},
)
WITH_A_RULE = replace(
    WITH_A_BOUNDARY,
    name=f"{LISTS.name}, a boundary and a rule",
    preamble=f"{_GIVEN_BOUNDARY}\n{_GIVEN_RULE}",
    extras={"boundary": _write_boundary, "rule": lambda world: f"GivenRule({world.rule})"},
)
