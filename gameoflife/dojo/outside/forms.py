"""The other forms in which people write a world. The kata's own are in check/solutions/forms.py."""

from dataclasses import replace
from typing import Any

from gameoflife import World
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.one_cell import CENTRE, OneCell, case_of
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.solutions.forms import (
    DIGITS,
    LISTS,
    STARS,
    TRUTHS,
    Form,
    Reading,
    Symbols,
    in_words,
    lists_of,
    literal,
    sized,
    typed,
    world_in,
)
from gameoflife.formats import from_rows, kata, loads
from gameoflife.formats.frame import Frame


def grid_forms(symbols: Symbols) -> list[Form]:
    """A grid with these cells, in each container that can hold them."""
    lists = lists_of(symbols)

    def form(option: str, container: str, types: tuple[str, ...], **changes: Any) -> Form:
        name = f"{container} of {in_words(symbols)}"
        return replace(
            lists, option=f"{option}:{typed(symbols)}", name=name, types=types, **changes
        )

    def lines(world: World) -> list[str]:
        return ["".join(row) for row in Frame.of(world).fill(world.live, *symbols)]

    def read_text(data: object, given: World) -> Reading:
        text = _text(data)
        return lists.read(
            text.strip("\r\n").splitlines() if " " in symbols else text.split(), given
        )

    if all(isinstance(symbol, str) and len(symbol) == 1 for symbol in symbols):
        strings = form(
            "strings",
            "strings",
            ("list", "str"),
            write=lambda world: literal(lines(world)),
            tidy='["".join(row) for row in {}]',
        )
        text = form(
            "text",
            "one string",
            ("str", "rows"),
            write=lambda world: literal("\n".join(lines(world))),
            read=read_text,
            tidy='{}.strip("\\n")' if " " in symbols else '"\\n".join({}.split())',
        )
        return [lists, strings, text]
    array = form(
        "array", "a NumPy array", ("ndarray",), wrap="numpy.array({})", preamble="import numpy"
    )
    if symbols == DIGITS:
        name = "a NumPy array of bool" if symbols[0] is False else "a NumPy array"
        array = replace(array, name=name)
    tuples = form("tuples", "tuples", ("tuple", "tuple"), wrap="tuple(map(tuple, {}))")
    return [lists, array, tuples]


def with_dtype(array: Form, dtype: str) -> Form:
    """For an array of other numbers than NumPy would choose, such as "uint8"."""
    name = f"{array.name}, as {dtype}" if array.symbols != DIGITS else f"a NumPy array of {dtype}"
    return replace(array, name=name, wrap=f'numpy.array({{}}, "{dtype}")')


def rule_form(symbols: Symbols, count_first: bool) -> Form:
    def write(world: World) -> str:
        alive, count = case_of(world)
        state = literal(symbols[alive])
        return f"{count}, {state}" if count_first else f"{state}, {count}"

    def read(data: object, given: World) -> Reading:
        if data not in symbols:
            raise ValueError(f"not {symbols[0]!r} or {symbols[1]!r}")
        return frozenset([CENTRE] if data == symbols[1] else [])

    state = f"a state ({in_words(symbols, 'or')})"
    name = f"a count and {state}" if count_first else f"{state} and a count"
    types = ("count", "state") if count_first else ("state", "count")
    return Form(f"rule:{typed(symbols)}", name, OneCell, write, read, symbols, types=types)


def on_a_board(form: Form) -> Form:
    """Pairs that stay inside a grid. Any other form is on a board already, or has none."""
    if form.asks is not Plane:
        return form
    option, name = form.option.replace("pairs", "board"), f"{form.name} on a board"
    return replace(form, option=option, name=name, asks=Grid)


def with_other_answers(form: Form) -> Form:
    """A function that takes text may give lists, say."""
    others = [LISTS, *grid_forms(STARS)[1:], KATA, rule_form(TRUTHS, count_first=False)]
    return replace(form, others=[it for it in others if it.asks is form.asks and form != RING])


def _text(data: object) -> str:
    if not isinstance(data, str):
        raise ValueError("not one string")
    return data


def _write_ringed(world: World) -> str:
    _, _, rows, columns = Frame.of(world)
    return str(Frame(-1, -1, rows + 2, columns + 2).fill(world.live, 0, 1))


def _read_ringed(data: object, given: World) -> Reading:
    got = world_in(data, DIGITS)
    inner = Frame(1, 1, Frame.of(got).rows - 2, Frame.of(got).columns - 2)
    if len(inner.crop(got.live)) < got.population:
        raise ValueError("a cell of the ring is alive")
    return sized(from_rows(inner.fill(got.live, 0, 1)), given)


KATA = Form(
    "kata",
    "the kata's text",
    Grid,
    lambda world: literal(kata.write(world).strip()),
    lambda data, given: sized(loads(_text(data), "kata"), given),
    STARS,
    tidy="{}.strip()",
    types=("str", "size"),
)
RING = replace(
    LISTS,
    option="ring",
    name="lists with a spare ring of dead cells",
    write=_write_ringed,
    read=_read_ringed,
)
