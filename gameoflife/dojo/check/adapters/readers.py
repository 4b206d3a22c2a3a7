"""The ways in which the cells of `game` may be read, as code. Most of them will not work."""

from collections.abc import Iterator
from itertools import permutations, product

from gameoflife.dojo.check.adapters.interface import Interface, without_arguments
from gameoflife.dojo.check.adapters.templates import CELL, crossed
from gameoflife.dojo.check.solutions.outline import ClassOutline

_ROWS = """[
    [{} for x in range(columns)]
    for y in range(rows)
]"""


def grid_readers(interface: Interface) -> list[str]:
    """Each gives rows."""
    return [_ROWS.format(condition) for condition in _conditions(interface)]


def plane_readers(interface: Interface) -> list[str]:
    """Each gives pairs. A list of them all is best, since it hides no stray cell."""
    pairs = product(interface.views(), ["y, x", "x, y"])
    lists = [_set_of(f"(y, x) for {pair} in {view}") for view, pair in pairs]
    nearby = [
        _set_of(f"(y, x) for y, x in around(live) if {each}") for each in _conditions(interface)
    ]
    return [*lists, *_lists_of_objects(interface), *nearby]


def _conditions(interface: Interface) -> list[str]:
    """Each says whether the cell at `y` and `x` is alive."""
    views, states = interface.views(), interface.states()
    members = [member for kind in interface.others.values() for member in _questions(kind)]
    places = interface.places()
    places += [f"{text}.splitlines()[y][x]" for text in ["str(game)", *views]]
    places += [f"{view}.get((y, x))" for view in views]

    conditions = []
    for place in places:
        conditions.append(f"bool({place})")
        conditions += [f"{place} == {state}" for state in states]
        conditions += [f"bool({place}.{member})" for member in members]
    conditions += [f"{cell} in {view}" for view in views for cell in interface.positions()]
    conditions += [crossed(condition, CELL) for condition in conditions]
    conditions += [f"(y, x) in {pairs}" for pairs in _lists_of_objects(interface)]
    return list(dict.fromkeys(conditions))


def _lists_of_objects(interface: Interface) -> Iterator[str]:
    """Each gives pairs, from objects that know their position. Some of those may be dead."""
    for kind, view in product(interface.others.values(), interface.views()):
        fields = [f"cell.{parameter.name}" for parameter in kind.parameters[:2]]
        filters = ["", *(f" if cell.{question}" for question in _questions(kind))]
        for (one, other), only in product(permutations(fields, 2), filters):
            yield _set_of(f"({one}, {other}) for cell in {view}{only}")


def _questions(kind: ClassOutline) -> list[str]:
    """What a cell of this class may be asked."""
    members = [f"{name}()" for name in without_arguments(kind)] + kind.attributes
    return [member for member in members if member not in kind.states]


def _set_of(items: str) -> str:
    return "{" + items + "}"
