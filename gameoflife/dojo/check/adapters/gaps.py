"""The draft of an adapter. It lists what there is to call, and leaves the rest as gaps."""

from collections.abc import Sequence
from typing import NamedTuple

from gameoflife.dojo.check.imports import import_module, import_names, is_a_name, path_lines
from gameoflife.dojo.check.solutions.outline import ClassOutline, Outline, Parameter
from gameoflife.dojo.check.solutions.rules import sounds_like_a_rule
from gameoflife.dojo.wording import indented


class Draft(NamedTuple):
    function: str
    lines: list[str]
    is_proven: bool = False  # It has no gaps, and the cells that it puts in were read back.


def draft_with_gaps(outline: Outline) -> Draft:
    classes, name = outline.classes, outline.function.partition(".")[0]
    others = [other for other in classes if other != name][:4]
    imports = path_lines(outline) + import_names(outline, name, *others)
    body = [f"# There is also {_summary(other, classes[other])}" for other in others]
    call = f"{outline.function}({_blanks(outline.parameters)})"
    if name in classes:
        body += [f"game = {name}({_blanks(classes[name].parameters)})"]
        body += [*_optional(classes[name].parameters)]
        body += [f"# It has {member}" for member in _members(classes[name], "game.")]
        call = call.replace(name, "game", 1)
    elif outline.parameters:
        body += _optional(outline.parameters)

    if sounds_like_a_rule(outline):
        body = ["# `alive` is True or False, and `count` is from 0 to 8.", *body]
        body += [f"result = {call}", "return result  # As True for alive, and False for dead."]
        return Draft("rule", [*imports, "", "def rule(alive, count):", *indented(body)])
    if name in classes:
        body += [
            "...  # Put the live cells of grid into the game.",
            "while True:",
            "    ...  # Go on by one generation.",
            "    yield ...  # The game's cells, as rows of 0 and 1.",
        ]
    elif outline.parameters:
        body += [f"result = {call}", "return result  # As rows of 0 and 1."]
    else:
        assert outline.location
        module = outline.location.module if is_a_name(outline.location.module) else "mine"
        imports = path_lines(outline) + import_module(outline, module)
        body += [f"# There is {module}.{variable}" for variable in outline.globals]
        body += ["...  # Put grid where your code looks for it.", f"{module}.{name}()"]
        body += ["return ...  # Its cells, as rows of 0 and 1."]
    head = [
        "# If your world has no edge, take and give a set of (row, column) pairs instead.",
        "rows, columns = len(grid), len(grid[0])",
    ]
    return Draft("adapter", [*imports, "", "def adapter(grid):", *indented(head + body)])


def _blanks(parameters: Sequence[Parameter]) -> str:
    return ", ".join(f"{parameter.name}=..." for parameter in parameters)


def _optional(parameters: Sequence[Parameter]) -> list[str]:
    names = [parameter.name for parameter in parameters if parameter.is_optional]
    return [f"# You may leave out: {', '.join(names)}"] if names else []


def _summary(name: str, kind: ClassOutline) -> str:
    if kind.states:
        return f"{name}, with {', '.join(kind.states)}"
    members = ", ".join(_members(kind))
    return _signature(name, kind.parameters) + (f", with {members}" if members else "")


def _members(kind: ClassOutline, owner: str = "") -> list[str]:
    methods = {**kind.methods, **kind.factories}
    names = [_signature(name, parameters) for name, parameters in methods.items()] + kind.attributes
    public = [owner + name for name in names if not name.startswith("_")]
    return public + (["next(game)"] if owner and "__next__" in methods else [])


def _signature(name: str, parameters: Sequence[Parameter]) -> str:
    return f"{name}({', '.join(parameter.name for parameter in parameters)})"
