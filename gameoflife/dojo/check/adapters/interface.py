"""What a class offers, as code: the calls that its tests make, and those that it would allow.

In all of this code, the object is called `game`.
"""

import ast
import re
from collections.abc import Iterable, Sequence

from gameoflife.dojo.check.adapters.templates import CELL, Axes, axis_of, templates, uses
from gameoflife.dojo.check.solutions.outline import (
    ClassOutline,
    Outline,
    Parameter,
    constants_in,
    needed,
)
from gameoflife.dojo.check.solutions.symbols import cell_texts, likely_symbols
from gameoflife.dojo.submission.python_file import syntax_tree

_STEP = re.compile(r"(?i)tick|step|next|evol|advance|update|gen(eration)?$|iterat|turn$|cycle")


class Interface:
    def __init__(self, outline: Outline, calls: Sequence[str]) -> None:
        self.outline, self.name = outline, outline.owner
        self.own = outline.classes[self.name]
        self.others = {name: kind for name, kind in outline.classes.items() if name != self.name}
        # The fewer arguments a call has, the less it says about one test alone.
        self.seen = sorted(filter(_is_whole, calls), key=lambda call: call.count("="))
        axes = [axis_of(parameter.name) for parameter in self.own.parameters]
        self._size = [axis for axis in axes if axis is not None]

    @property
    def has_a_size(self) -> bool:
        return sorted(self._size) == [0, 1]

    def for_any_world(self, calls: Iterable[str], axes: Axes) -> list[str]:
        """A class that takes its width first will mostly take its x first too."""
        across_first = self._size == [1, 0]
        found = [template for call in calls for template in templates(call, axes, across_first)]
        return list(dict.fromkeys(found))

    def steps(self) -> dict[str, bool]:
        """Each call that may go on by a generation, and whether its name says that it does."""
        named = []
        for name in without_arguments(self.own):
            if name == "__next__":
                named.append("next(game, game)")
            elif _STEP.search(name):
                named.append(f"game.{name}()")
        for name, parameters in self.outline.functions.items():
            if _STEP.search(name) and len(needed(parameters)) == 1:
                named.append(f"{name}(game)")
        seen = [call for call in self.seen if re.fullmatch(r"game\.\w+\([^,]*\)", call)]
        return {call: call in named for call in seen + named}

    def views(self) -> list[str]:
        """Each may hold all the cells. What is public comes first."""
        methods = filter(self.outline.gives_a_value, without_arguments(self.own))
        members = [f"{name}()" for name in methods if not _STEP.search(name)] + self.own.attributes
        members.sort(key=lambda member: member.startswith("_"))
        return ["game", *(f"game.{member}" for member in members)]

    def places(self) -> list[str]:
        """Each may give the cell at `y` and `x`."""
        calls = [call for call in self.seen if is_a_method_call(call)]
        for name in filter(self.outline.gives_a_value, self.own.methods):
            calls += self.made_up(f"game.{name}", self.own.methods[name])
        calls = self.for_any_world(calls, CELL)
        asked = [call for call in calls if uses(call, "y") and not uses(call, "live")]
        return asked + [view + index for view in self.views() for index in ("[y][x]", "[y, x]")]

    def positions(self) -> list[str]:
        """Each may stand for the position `y` and `x`."""
        classes = [name for name, kind in self.others.items() if len(needed(kind.parameters)) == 2]
        return ["(y, x)", *(f"{name}(y, x)" for name in classes)]

    def states(self) -> list[str]:
        """Each may stand for a live cell."""
        enums = [f"{name}.{state}" for name, kind in self.others.items() for state in kind.states]
        given = [text for call in self.seen for text in _constants(call) if isinstance(text, str)]
        drawn = [character for text in given for character in text if not character.isspace()]
        texts = cell_texts([*drawn, *given]) + cell_texts(constants_in(self.outline.reached))
        return enums + [repr(text) for text in dict.fromkeys(texts)]

    def made_up(self, function: str, parameters: Sequence[Parameter]) -> list[str]:
        """Calls as a test might make them: with two numbers, one other argument, or both."""
        names = [parameter.name for parameter in parameters]
        numbers = [name for name in names if axis_of(name) is not None]
        if len(numbers) != 2:
            numbers = needed(parameters)[:2] if len(needed(parameters)) > 1 else []
        given = [f"{name}=0" for name in numbers]
        calls = [given]
        for name in names:
            if name not in numbers:
                calls += [[*given, f"{name}={value}"] for value in self._example_arguments()]
        return [f"{function}({', '.join(arguments)})" for arguments in calls]

    def _example_arguments(self) -> list[str]:
        cells = [position.replace("y, x", "0, 0") for position in self.positions()]
        worlds = ["[[0, 0, 1]]"]
        for cell in cells:
            worlds += ["{" + cell + "}", f"[{cell}]"]
        for dead, alive in likely_symbols(self.outline):
            worlds.append(repr([[dead, alive]]))
            if isinstance(dead, str) and isinstance(alive, str):
                worlds += [repr([dead + alive]), repr(f"{dead}\n{alive}")]
        return [*worlds, *cells, "True", *self.states()]


def is_a_method_call(code: str) -> bool:
    return bool(re.match(r"game\.\w+\(", code))


def without_arguments(kind: ClassOutline) -> list[str]:
    return [name for name, parameters in kind.methods.items() if not needed(parameters)]


def _constants(call: str) -> list[object]:
    return constants_in(list(ast.walk(syntax_tree(call))))


def _is_whole(call: str) -> bool:
    """False if it has an argument that we cannot make."""
    return ... not in _constants(call)
