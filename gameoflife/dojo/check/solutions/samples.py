"""What a learner's tests gave their function, and which of our forms look like that."""

import ast
import re
from contextlib import suppress
from typing import Any, NamedTuple

from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.solutions.forms import Form
from gameoflife.dojo.submission.python_file import last_name, syntax_tree


class Sample(NamedTuple):
    """One world from a test."""

    types: tuple[str, ...]  # as in Form. An empty container has only its own.
    rows: list[list[object]]  # or pairs
    dtype: str = ""  # of an array, if NumPy would not choose it

    @property
    def cells(self) -> list[object]:
        return [cell for row in self.rows for cell in row]

    def fits(self, form: Form) -> bool:
        if form.types[: len(self.types)] != self.types:
            return False
        if form.asks is Plane:
            return all([type(number) for number in row] == [int, int] for row in self.rows)
        return {*map(repr, self.cells)} <= {*map(repr, form.symbols)}  # To Python, True == 1.


def arguments_of(call: str) -> list[ast.expr]:
    match syntax_tree(call).body:
        case [ast.Expr(ast.Call(_, arguments, keywords))]:
            return [*arguments, *(keyword.value for keyword in keywords)]
    return []


def is_foreign(argument: ast.expr) -> bool:
    """A dict, or an object of the learner's own. No form of ours can stand in for those."""
    if isinstance(argument, ast.Call):
        return last_name(argument) not in ("set", "frozenset", "array")
    return isinstance(argument, ast.Dict)


def sample_of(argument: ast.expr) -> Sample | None:
    """None unless it is a plain world, with rows of one type and one length."""
    with suppress(ValueError, TypeError):
        match argument:
            case ast.Call(ast.Attribute(attr="array"), [rows, ast.Constant(str(dtype))]):
                kind = bool if dtype == "bool" else int
                grid: Any = [list(map(kind, row)) for row in ast.literal_eval(rows)]
                return Sample(("ndarray",), grid, "" if dtype in ("bool", "int64") else dtype)
            case ast.Call(ast.Name("frozenset"), [cells]):
                return _sample_of(frozenset(ast.literal_eval(cells)))
        return _sample_of(ast.literal_eval(argument))
    return None


def _sample_of(world: Any) -> Sample | None:
    if isinstance(world, str):
        text = re.sub(r"\A\d+ \d+\n", "", world)
        rows, types = text.split("\n"), ["str", "rows" if text == world else "size"]
    else:
        rows = list(world)
        types = [type(world).__name__, *{type(row).__name__ for row in rows}]
    if len(types) > 2 or len({len(row) for row in rows}) > 1:
        return None
    return Sample(tuple(types), [list(row) for row in rows])
