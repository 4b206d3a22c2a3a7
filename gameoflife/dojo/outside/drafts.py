"""The draft of an adapter. It lists what there is to call. Only the learner knows how."""

import ast
from collections.abc import Iterable

from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.imports import import_module, import_names, path_lines
from gameoflife.dojo.check.solutions.outline import ClassOutline, Outline
from gameoflife.dojo.check.verdict import Doubt, Draft
from gameoflife.dojo.outside.rules import sounds_like_a_rule
from gameoflife.dojo.submission.submission import ADAPTER
from gameoflife.dojo.wording import indented

_MOST_CLASSES = 5
_ON_THE_PLANE = "# If your world has no edge, take and give a set of (row, column) pairs."


def draft_for(outline: Outline) -> Draft:
    first = outline.function.partition(".")[0]
    names = [*dict.fromkeys([first, *outline.classes])][:_MOST_CLASSES]
    imports = import_names(outline, *names)
    listed = [line for name in names for line in _members(name, outline.classes.get(name))]
    call = _signature(outline.function, [parameter.name for parameter in outline.parameters])

    function, parameters, body = "adapter", "grid", [_ON_THE_PLANE]
    if sounds_like_a_rule(outline):
        function, parameters = "rule", "alive, count"
        body = [
            "# `alive` is True or False, and `count` is from 0 to 8.",
            f"return ...  # Call {call}. Give True for alive, and False for dead.",
        ]
    elif outline.needs_an_object:
        body += [
            f"game = ...  # Make a {first} with the cells of grid. You may add lines.",
            "while True:",
            f"    ...  # Make one step. If that returns a new {first}, keep it in game.",
            "    yield ...  # The cells of game, as rows of 0 and 1.",
        ]
    elif outline.parameters:
        body += [f"return ...  # Call {call}. Give its result as rows of 0 and 1."]
    else:
        imports = import_module(outline, "mine")
        body += [
            "...  # Put grid where your code looks for it.",
            f"mine.{call}",
            "return ...  # Its cells, as rows of 0 and 1.",
        ]
    head = [*path_lines(outline), *imports, "", *listed, ""]
    return Draft(function, [*head, f"def {function}({parameters}):", *indented(body)])


def unfinished_draft(examiner: Examiner) -> Doubt | None:
    outline = examiner.solution.outline()
    is_a_draft = outline.function in ("adapter", "rule") and outline.definition.startswith(ADAPTER)
    holders = ast.Expr, ast.Assign, ast.Return, ast.Yield, ast.keyword
    values = [node.value for node in outline.body if is_a_draft and isinstance(node, holders)]
    gaps = [it.lineno for it in values if isinstance(it, ast.Constant) and it.value is ...]
    if not gaps or not examiner.first_wrong():
        return None
    advice = "Put your own code in place of each `...`."
    return Doubt(f"is a draft, with a gap in line {min(gaps)}", advice, needs_adapter=False)


def _members(name: str, kind: ClassOutline | None) -> list[str]:
    if not kind or kind.is_an_enum:
        return []
    name = _signature(name, [parameter.name for parameter in kind.parameters])
    members = [_signature(*method) for method in kind.methods.items()]
    return [f"# {name} has:", *(f"#     {member}" for member in members or ["no public method"])]


def _signature(name: str, parameters: Iterable[str]) -> str:
    return f"{name}({', '.join(parameters)})"
