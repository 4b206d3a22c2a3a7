"""The forms in which a Python function may take a world, and give one back.

A world is passed as Python source, which the learner's process evaluates. The test to paste holds
the same source, so it passes exactly what the checker passed.
"""

import re
import textwrap
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from gameoflife import Position, World
from gameoflife.dojo.check.questions.any_edge import AnyEdge, TableEdge
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.one_cell import CENTRE, OneCell, case_of
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.questions.question import Question
from gameoflife.dojo.check.solutions.outcomes import Repeated, WrongSize
from gameoflife.dojo.process.failures import Failure
from gameoflife.formats import from_rows, kata, loads
from gameoflife.formats.frame import Frame

Reading = frozenset[Position] | Failure
Symbols = tuple[Any, Any]  # for a dead cell and a live one

DIGITS, TRUTHS, STARS = (0, 1), (False, True), (".", "*")

_ROWS = "[list(row) for row in {}]"
_GIVEN_BOUNDARY = """\
class GivenBoundary:
    def __init__(self, rows, columns, beyond):
        inside = [(row, column) for row in range(rows) for column in range(columns)]
        self._seen = {place: place for place in inside} | beyond
    def resolve(self, position):
        return self._seen.get(tuple(position))"""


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
    write_boundary: Callable[[World], str] | None = None  # if that is a second argument
    types: tuple[str, ...] = ()  # of its containers, from the outside in
    is_a_guess: bool = field(default=False, compare=False)  # Code for other forms may run in it.

    def arguments(self, world: World) -> str:
        boundary = f", {self.write_boundary(world)}" if self.write_boundary else ""
        return self.cells(world) + boundary

    def cells(self, world: World) -> str:
        return self.wrap.format(self.write(world))

    def result(self, world: World) -> str:
        """What a right answer is equal to, once it is tidied."""
        return (
            _literal(self.symbols[bool(world.live)]) if self.asks is OneCell else self.write(world)
        )

    @property
    def flag(self) -> str:
        """As it is typed in a shell."""
        is_plain = re.fullmatch(r"[\w:,.-]+", self.option)
        return f"--form {self.option}" if is_plain else f'--form "{self.option}"'

    def is_called(self, wanted: str) -> bool:
        return wanted in (self.option, self.option.partition(":")[0])


def grid_forms(symbols: Symbols) -> list[Form]:
    """A grid with these cells, in each container that can hold them."""

    def rows(world: World) -> list[list[Any]]:
        return Frame.of(world).fill(world.live, *symbols)

    def lines(world: World) -> list[str]:
        return ["".join(row) for row in rows(world)]

    def read(data: object, given: World) -> Reading:
        return sized(_from_rows(data, symbols), given)

    def read_text(data: object, given: World) -> Reading:
        text = _text(data)
        return read(text.strip("\r\n").splitlines() if " " in symbols else text.split(), given)

    def form(option: str, container: str, types: tuple[str, ...], **changes: Any) -> Form:
        names = f"{option}:{_typed(symbols)}", f"{container} of {_in_words(symbols)}"
        plain = Form(*names, Grid, lambda world: _literal(rows(world)), read, symbols, tidy=_ROWS)
        return replace(plain, types=types, **changes)

    lists = form("lists", "lists", ("list", "list"))
    if all(isinstance(symbol, str) and len(symbol) == 1 for symbol in symbols):
        join = '["".join(row) for row in {}]'
        return [
            lists,
            form(
                "strings",
                "strings",
                ("list", "str"),
                write=lambda world: _literal(lines(world)),
                tidy=join,
            ),
            form(
                "text",
                "one string",
                ("str", "rows"),
                write=lambda world: _literal("\n".join(lines(world))),
                read=read_text,
                tidy='{}.strip("\\n")' if " " in symbols else '"\\n".join({}.split())',
            ),
        ]
    array = form(
        "array", "a NumPy array", ("ndarray",), wrap="numpy.array({})", preamble="import numpy"
    )
    if symbols == DIGITS:
        array = replace(
            array, name="a NumPy array of bool" if _are_truths(symbols) else "a NumPy array"
        )
    return [
        lists,
        array,
        form("tuples", "tuples", ("tuple", "tuple"), wrap="tuple(map(tuple, {}))"),
    ]


def with_dtype(array: Form, dtype: str) -> Form:
    """For an array of other numbers than NumPy would choose, such as "uint8"."""
    name = f"{array.name}, as {dtype}" if array.symbols != DIGITS else f"a NumPy array of {dtype}"
    return replace(array, name=name, wrap=f'numpy.array({{}}, "{dtype}")')


def rule_form(symbols: Symbols, count_first: bool) -> Form:
    def write(world: World) -> str:
        alive, count = case_of(world)
        state = _literal(symbols[alive])
        return f"{count}, {state}" if count_first else f"{state}, {count}"

    def read(data: object, given: World) -> Reading:
        if data not in symbols:
            raise ValueError(f"not {symbols[0]!r} or {symbols[1]!r}")
        return frozenset([CENTRE] if data == symbols[1] else [])

    state = f"a state ({_in_words(symbols, 'or')})"
    name = f"a count and {state}" if count_first else f"{state} and a count"
    types = ("count", "state") if count_first else ("state", "count")
    return Form(f"rule:{_typed(symbols)}", name, OneCell, write, read, symbols, types=types)


def on_a_board(form: Form) -> Form:
    """Pairs that stay inside a grid. Any other form is on a board already, or has none."""
    if form.asks is not Plane:
        return form
    option, name = form.option.replace("pairs", "board"), f"{form.name} on a board"
    return replace(form, option=option, name=name, asks=Grid)


def read_in_any_form(data: object, given: World, form: Form) -> tuple[Reading, str | None]:
    """It may answer in another form than it was given. If none fits, its own names the fault."""
    try:
        return form.read(data, given), None
    except ValueError:
        for other in ANSWER_FORMS.values():
            with suppress(ValueError):
                if other.asks is form.asks and form != RING:
                    return other.read(data, given), other.option
        raise


def sized(got: World, given: World) -> Reading:
    """A grid must keep its size."""
    return got.live if Frame.of(got) == Frame.of(given) else WrongSize(got, given)


def _literal(value: object) -> str:
    """Python source, with the double quotes that most people write."""
    text = repr(value)
    return text if '"' in text else text.replace("'", '"')


def _in_words(symbols: Symbols, link: str = "and") -> str:
    if _are_truths(symbols):
        return f"True {link} False"
    dead, alive = symbols if symbols == STARS else map(repr, symbols)
    return f"{dead} {link} {alive}"


def _are_truths(symbols: Symbols) -> bool:
    return symbols[0] is False  # To Python, TRUTHS == DIGITS.


def _typed(symbols: Symbols) -> str:
    return "{},{}".format(*symbols)


def _text(data: object) -> str:
    if not isinstance(data, str):
        raise ValueError("not one string")
    return data


def _from_rows(data: object, symbols: Symbols) -> World:
    if not isinstance(data, list) or not all(isinstance(row, list | str) for row in data):
        raise ValueError("not a list of rows")
    if any(cell not in symbols for row in data for cell in row):
        raise ValueError("not all of its cells are {!r} or {!r}".format(*symbols))
    return from_rows([[cell == symbols[1] for cell in row] for row in data])


def _write_ringed(world: World) -> str:
    _, _, rows, columns = Frame.of(world)
    return str(Frame(-1, -1, rows + 2, columns + 2).fill(world.live, 0, 1))


def _read_ringed(data: object, given: World) -> Reading:
    got = _from_rows(data, DIGITS)
    inner = Frame(1, 1, Frame.of(got).rows - 2, Frame.of(got).columns - 2)
    if len(inner.crop(got.live)) < got.population:
        raise ValueError("a cell of the ring is alive")
    return sized(from_rows(inner.fill(got.live, 0, 1)), given)


def _write_boundary(world: World) -> str:
    edge = world.boundary
    assert isinstance(edge, TableEdge)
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
KATA = Form(
    "kata",
    "the kata's text",
    Grid,
    lambda world: _literal(kata.write(world).strip()),
    lambda data, given: sized(loads(_text(data), "kata"), given),
    STARS,
    tidy="{}.strip()",
    types=("str", "size"),
)
LISTS = grid_forms(DIGITS)[0]
RING = replace(
    LISTS,
    option="ring",
    name="lists with a spare ring of dead cells",
    write=_write_ringed,
    read=_read_ringed,
)
WITH_A_BOUNDARY = replace(
    LISTS,
    option="boundary",
    name=f"{LISTS.name}, and a boundary",
    asks=AnyEdge,
    preamble=_GIVEN_BOUNDARY,
    write_boundary=_write_boundary,
)
_ANSWERS = [LISTS, *grid_forms(STARS)[1:], KATA, rule_form(TRUTHS, False)]
ANSWER_FORMS = {form.option: form for form in _ANSWERS}
