"""The ways in which cells may be put into a class, as code. Most of them will not work."""

import re
from collections.abc import Iterator

from gameoflife.dojo.check.adapters.interface import Interface, is_a_method_call
from gameoflife.dojo.check.adapters.templates import CELL, SIZE, crossed, uses

_SETTER = re.compile(r"(?i)set|add|live|life|revive|toggle|spawn|seed|populate|put|place|load|with")


def builders(interface: Interface, only_seen: bool) -> Iterator[str]:
    """Each makes `game`. With `only_seen`, they do only what its tests do."""
    makers = [call for call in interface.seen if not call.startswith("game.")]
    changes = [call for call in interface.seen if call.startswith("game.")]
    assignments = []
    if not only_seen:
        makers += interface.made_up(interface.name, interface.own.parameters)
        for name, parameters in interface.own.factories.items():
            makers += interface.made_up(f"{interface.name}.{name}", parameters)
        for name in filter(_SETTER.search, interface.own.methods):
            changes += interface.made_up(f"game.{name}", interface.own.methods[name])
        assignments = list(map(_for_each_cell, _assignments(interface)))

    setters = [way for call in interface.for_any_world(changes, CELL) for way in _setters(call)]
    for maker in interface.for_any_world(makers, SIZE):
        if uses(maker, "grid", "live"):
            yield f"game = {maker}"
        else:
            yield from (f"game = {maker}\n{setter}" for setter in setters + assignments)


def _setters(change: str) -> list[str]:
    """A call may change the game, or give a new one."""
    lines = [change, f"game = {change}"] if is_a_method_call(change) else [change]
    if uses(change, "grid", "live"):
        return lines
    return list(map(_for_each_cell, lines)) if uses(change, "y") else []


def _assignments(interface: Interface) -> Iterator[str]:
    """Each brings the cell at `y` and `x` to life, with no setter."""
    lines = []
    for place in interface.places():
        if place.endswith("]"):
            lines += [f"{place} = {state}" for state in ["1", "True", *interface.states()]]
        for kind in interface.others.values():
            lines += [f"{place}.{name} = True" for name in kind.attributes if not kind.states]
            lines += [f"{place}.{name}()" for name in filter(_SETTER.search, kind.methods)]
    lines += [f"{view}.add({cell})" for view in interface.views() for cell in interface.positions()]
    for line in lines:
        if "._" not in line:  # Beside what is private, the class may keep more up to date.
            yield from (line, crossed(line, CELL))


def _for_each_cell(line: str) -> str:
    return f"for y, x in live:\n    {line}"
