"""The ways in which a class may be built, stepped and read, as code. Most of them will not work.

What its tests do comes first. Then comes what its signatures would allow.
"""

import ast
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

from gameoflife.dojo.check.adapters.templates import (
    CELL,
    SIZE,
    Axes,
    axis_of,
    crossed,
    templates,
    uses,
)
from gameoflife.dojo.check.solutions.outline import (
    ClassOutline,
    Outline,
    Parameter,
    Signatures,
    constants_in,
)
from gameoflife.dojo.check.solutions.symbols import cell_texts, likely_symbols

_STEP = re.compile(
    r"(?i)tick|step|next|evol|advance|update|gen(eration)?$|iterat|turn$|cycle|progress"
)
_SETTER = re.compile(r"(?i)set|add|live|life|revive|toggle|spawn|seed|populate|put|place|load|with")


class Pieces:
    """In all of them, the object is called `game`."""

    def __init__(self, outline: Outline, calls: Sequence[str]) -> None:
        self._outline, self._name = outline, outline.owner
        self._class = outline.classes[self._name]
        self._others = {name: kind for name, kind in outline.classes.items() if name != self._name}
        self._calls = sorted(filter(_is_whole, calls), key=lambda call: call.count("="))
        axes = [
            axis
            for parameter in self._class.parameters
            if (axis := axis_of(parameter.name)) is not None
        ]
        self.has_a_size = sorted(axes) == [0, 1]
        self._across_first = axes == [1, 0]

    def builders(self, only_seen: bool) -> Iterator[str]:
        """Each makes `game`, with the cells in it."""
        makers = [call for call in self._calls if not call.startswith("game.")]
        changes = [call for call in self._calls if call.startswith("game.")]
        if not only_seen:
            makers += self._made_up(self._name, self._class.parameters)
            makers += self._calls_of(self._name, self._class.factories)
            changes += self._calls_of("game", self._class.methods, _SETTER.search)
        setters = [line for change in self._templates(changes, CELL) for line in _setters(change)]
        if not only_seen:
            setters += [_for_each_cell(line) for line in self._assignments()]
        for maker in self._templates(makers, SIZE):
            if uses(maker, "grid", "live"):
                yield f"game = {maker}"
            else:
                yield from (f"game = {maker}\n{setter}" for setter in setters)

    def steps(self) -> Iterator[tuple[str, bool]]:
        """Each call that may go on by a generation, and whether its name says that it does."""
        methods = [name for name, each in self._class.methods.items() if not _needed(each)]
        named = [f"game.{name}()" for name in methods if _STEP.search(name) and name != "__next__"]
        named += [
            f"{name}(game)"
            for name, each in self._outline.functions.items()
            if _STEP.search(name) and len(_needed(each)) == 1
        ]
        named += ["next(game, game)"] if "__next__" in methods else []
        seen = [call for call in self._calls if re.fullmatch(r"game\.\w+\([^,]*\)", call)]
        for call in dict.fromkeys([*seen, *named]):
            yield call, call in named

    def grid_readers(self) -> list[str]:
        """Each gives rows."""
        rows = "[\n    [{} for x in range(columns)]\n    for y in range(rows)\n]"
        return [rows.format(test) for test in self._tests_for_life()]

    def plane_readers(self) -> list[str]:
        """Each gives pairs. A list of them all is best, since it hides no stray cell."""
        nearby = [
            f"{{(y, x) for y, x in around(live) if {test}}}" for test in self._tests_for_life()
        ]
        pairs = [
            f"{{(y, x) for {pair} in {view}}}"
            for view in self._views()
            for pair in ("y, x", "x, y")
        ]
        return pairs + self._listings() + nearby

    def _tests_for_life(self) -> list[str]:
        """Each says whether the cell at `y` and `x` is alive."""
        texts = [view + ".splitlines()" for view in ["str(game)", *self._views()]]
        places = self._places() + [f"{text}[y][x]" for text in texts]
        places += [f"{view}.get((y, x))" for view in self._views()]
        tests = [truth.format(place) for place in places for truth in self._truths()]
        tests += [f"{cell} in {view}" for view in self._views() for cell in self._positions()]
        tests += [crossed(test, CELL) for test in tests]
        return list(dict.fromkeys(tests + [f"(y, x) in {pairs}" for pairs in self._listings()]))

    def _places(self) -> list[str]:
        """Each gives the cell at `y` and `x`."""
        asked = self._calls_of("game", self._class.methods, self._outline.gives_a_value)
        calls = [call for call in [*self._calls, *asked] if re.match(r"game\.\w+\(", call)]
        found = [
            call
            for call in self._templates(calls, CELL)
            if uses(call, "y") and not uses(call, "live")
        ]
        return found + [view + index for view in self._views() for index in ("[y][x]", "[y, x]")]

    def _views(self) -> list[str]:
        """Each may hold all the cells. What is public comes first."""
        methods = [name for name, each in self._class.methods.items() if not _needed(each)]
        asked = [
            f"{name}()"
            for name in methods
            if self._outline.gives_a_value(name) and not _STEP.search(name)
        ]
        members = sorted([*asked, *self._class.attributes], key=lambda name: name.startswith("_"))
        return ["game", *(f"game.{member}" for member in members)]

    def _listings(self) -> list[str]:
        """Each gives pairs, from objects that know their position."""
        found = []
        for kind, view in product(self._others.values(), self._views()):
            if len(kind.parameters) > 1:
                one, other = (f"cell.{parameter.name}" for parameter in kind.parameters[:2])
                for pair, test in product(
                    [f"{one}, {other}", f"{other}, {one}"], ["", *_members(kind)]
                ):
                    found.append(f"{{({pair}) for cell in {view}{test and f' if cell.{test}'}}}")
        return found

    def _truths(self) -> list[str]:
        """Each turns a cell into True or False."""
        members = [member for kind in self._others.values() for member in _members(kind)]
        return [
            "bool({})",
            *(f"{{}} == {state}" for state in self._states() if not {*state} & {*"{}"}),
            *(f"bool({{}}.{member})" for member in members),
        ]

    def _assignments(self) -> Iterator[str]:
        """Each brings the cell at `y` and `x` to life, with no setter."""
        kinds = self._others.values()
        changes = [f" = {state}" for state in ["1", "True", *self._states()]]
        changes += [
            f".{name} = True" for kind in kinds for name in kind.attributes if not kind.states
        ]
        changes += [f".{name}()" for kind in kinds for name in kind.methods if _SETTER.search(name)]
        lines = [
            place + change
            for place, change in product(self._places(), changes)
            if place[-1] == "]" or change[0] == "."
        ]
        lines += [f"{view}.add({cell})" for view in self._views() for cell in self._positions()]
        for line in lines:
            if "._" not in line:  # Its author may keep more than that up to date.
                yield from (line, crossed(line, CELL))

    def _states(self) -> list[str]:
        """What may stand for a live cell."""
        enums = [f"{name}.{state}" for name, kind in self._others.items() for state in kind.states]
        given = [node for call in self._calls for node in ast.walk(ast.parse(call))]
        pictures = [text for text in constants_in(given) if isinstance(text, str)]
        symbols = [*"".join("".join(pictures).split()), *pictures]
        texts = cell_texts([*symbols]) + cell_texts(constants_in(self._outline.reached))
        return enums + [repr(text) for text in dict.fromkeys(texts)]

    def _positions(self) -> list[str]:
        classes = [
            name for name, kind in self._others.items() if len(_needed(kind.parameters)) == 2
        ]
        return ["(y, x)", *(f"{name}(y, x)" for name in classes)]

    def _calls_of(
        self, owner: str, methods: Signatures, is_wanted: Callable[[str], object] = bool
    ) -> list[str]:
        return [
            call
            for name, parameters in methods.items()
            if is_wanted(name)
            for call in self._made_up(f"{owner}.{name}", parameters)
        ]

    def _made_up(self, function: str, parameters: Sequence[Parameter]) -> list[str]:
        """Calls as a test might make them: with two numbers, one other argument, or both."""
        names = [parameter.name for parameter in parameters]
        numbers = [name for name in names if axis_of(name) is not None]
        if len(numbers) != 2:
            numbers = _needed(parameters)[:2] if len(_needed(parameters)) > 1 else []
        given = [f"{name}=0" for name in numbers]
        last = [
            f"{name}={value}" for name in names if name not in numbers for value in self._examples()
        ]
        return [
            f"{function}({', '.join(arguments)})"
            for arguments in [given, *([*given, each] for each in last)]
        ]

    def _examples(self) -> list[str]:
        cells = [position.replace("y, x", "0, 0") for position in self._positions()]
        worlds = [
            "[[0, 0, 1]]",
            *(f"{{{cell}}}" for cell in cells),
            *(f"[{cell}]" for cell in cells),
        ]
        for dead, alive in likely_symbols(self._outline):
            worlds.append(repr([[dead, alive]]))
            if isinstance(dead, str) and isinstance(alive, str):
                worlds += [repr([dead + alive]), repr(f"{dead}\n{alive}")]
        return [*worlds, *cells, "True", *self._states()]

    def _templates(self, calls: Iterable[str], axes: Axes) -> list[str]:
        return list(
            dict.fromkeys(
                each for call in calls for each in templates(call, axes, self._across_first)
            )
        )


def _setters(change: str) -> list[str]:
    """It may change the game, or give a new one."""
    is_a_call = re.match(r"game\.\w+\(", change)
    lines = [change, f"game = {change}"] if is_a_call else [change]
    if uses(change, "grid", "live"):
        return lines
    return list(map(_for_each_cell, lines)) if uses(change, "y") else []


def _for_each_cell(line: str) -> str:
    return f"for y, x in live:\n    {line}"


def _members(kind: ClassOutline) -> list[str]:
    """What a cell may be asked."""
    methods = [f"{name}()" for name, parameters in kind.methods.items() if not _needed(parameters)]
    return [name for name in [*methods, *kind.attributes] if name not in kind.states]


def _needed(parameters: Sequence[Parameter]) -> list[str]:
    return [parameter.name for parameter in parameters if not parameter.is_optional]


def _is_whole(call: str) -> bool:
    """False if it has an argument that we cannot make."""
    return ... not in constants_in(list(ast.walk(ast.parse(call))))
