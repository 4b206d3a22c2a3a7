"""Python that we write for a learner: a test to paste, and the draft of an adapter."""

import json
import keyword
import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from gameoflife import World
from gameoflife.catalogue.words import OUTCOMES
from gameoflife.dojo.check.solutions.evidence import sounds_like_a_rule
from gameoflife.dojo.check.solutions.forms import ANSWER_FORMS
from gameoflife.dojo.check.solutions.outcomes import Call, Repeated, WrongSize
from gameoflife.dojo.check.solutions.outline import ClassOutline, Outline, Parameter
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Asked
from gameoflife.dojo.submission.naming import Naming, Style

_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]


class DraftTest(NamedTuple):
    imports: list[str]
    name: str
    steps: list[str]
    actual: str
    expected: str
    comment: Sequence[str] = ()


def as_file(tests: Sequence[DraftTest], style: Style) -> list[str]:
    """With their imports, and in the style of the learner's own tests."""
    lines = list(tests[0].imports)
    if style.uses_unittest:
        # Each round of pasting brings a new class, which must not hide an older one.
        name = "".join(word.capitalize() for word in tests[0].name.split("_"))
        lines += ["import unittest", "", f"class {_unused(name, style.names)}(unittest.TestCase):"]
    for test in tests:
        head, check = f"def {test.name}():", f"assert {test.actual} == {test.expected}"
        if style.uses_unittest:
            head, check = (
                f"def {test.name}(self):",
                f"self.assertEqual({test.actual}, {test.expected})",
            )
        definition = [*test.comment, head, *_indented([*test.steps, check])]
        lines += [""] if test.comment else []
        lines += _indented(definition) if style.uses_unittest else definition
    return lines


def draft_test(asked: Asked, example: Trial, style: Style) -> DraftTest:
    """A test that this example fails."""
    form, question, outline, _, _ = asked
    call = asked.call or Call()
    start, generations = example.start, example.generation

    steps, argument = [], form.arguments(start)
    if question.variable:
        steps, argument = [f"{question.variable} = {argument}"], question.variable
    owner, _, method = outline.function.rpartition(".")
    function = outline.function
    if owner in outline.classes and all(it.is_optional for it in outline.classes[owner].parameters):
        steps.append(f"solver = {owner}()")
        function = f"solver.{method}"
    if call.style == "yields":
        steps += [f"game = {function}({argument})", *["next(game)"] * (generations - 1)]
        actual = "next(game)"
    elif call.style in ("changes", "nothing"):
        steps += [f"{function}({argument})"] * generations
        actual = argument
    else:
        steps += [f"{argument} = {function}({argument})"] * (generations - 1)
        actual = f"{function}({argument})"

    answers_as = ANSWER_FORMS[call.other_form] if call.other_form else form
    goal = World(question.right_answer(start, generations), start.boundary, start.rule)
    expected = answers_as.result(goal)
    if isinstance(example.failure, Repeated):
        actual, expected = f"sorted(map(tuple, {actual}))", str(sorted(map(tuple, goal.live)))
    elif call.container == "dict":
        actual = answers_as.tidy.format(answers_as.undict.format(actual))
    elif call.container != "same" or call.other_form or form.wrap != "{}":
        actual = answers_as.tidy.format(actual)

    imports = [f"import {form.module}"] if form.module else []
    imports += _path(outline, style.folders) + _import(outline, owner or outline.function)
    naming = Naming() if style.uses_unittest else style.naming
    name = _unused(naming.function_for(_sentence(asked, example)), style.names)
    return DraftTest(imports, name, steps, actual, expected)


def _unused(name: str, taken: Collection[str]) -> str:
    """Two tests of the same name would hide each other."""
    names = (f"{name}_{number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(it for it in names if it not in taken)


def _sentence(asked: Asked, example: Trial) -> str:
    """What the test expects, as its name."""
    world, subject = example.given, asked.question.subject(example.given)
    if isinstance(example.failure, Repeated):
        words = "no cell is given twice"
    elif isinstance(example.failure, WrongSize):
        words = f"a {subject} keeps its size"
    elif example.failure and asked.question.variable:
        words = f"this {subject} has a next generation"
    else:
        place = asked.question.focus(example.focus)
        alive, count = place in world.live, world.neighbourhood(place).live_neighbours
        cell = f"a {'live' if alive else 'dead'} cell {asked.question.where(world, place)}"
        neighbours = f"{_NUMBERS[count]} {'neighbour' if count == 1 else 'neighbours'}"
        words = f"{cell} with {neighbours} {OUTCOMES[alive, place in example.expected]}"
    if example.generation > 1:
        words += f" in generation {_NUMBERS[example.generation]}"
    return "_".join(re.findall(r"\w+", words))


def draft_adapter(outline: Outline) -> tuple[str, list[str]]:
    """Its name and its lines. It lists what there is to call, and leaves the rest as blanks."""
    classes, name = outline.classes, outline.function.partition(".")[0]
    others = [other for other in classes if other != name][:4]
    imports = _path(outline) + _import(outline, name, *others)
    body = [f"# There is also {_summary(other, classes[other])}" for other in others]
    call = f"{outline.function}({_blanks(outline.parameters)})"
    if name in classes:
        body += [f"game = {name}({_blanks(classes[name].parameters)})"]
        body += [*_optional(classes[name].parameters)]
        body += [f"# It has game.{member}" for member in classes[name].members]
        call = call.replace(name, "game", 1)
    elif outline.parameters:
        body += _optional(outline.parameters)

    if sounds_like_a_rule(outline):
        body = ["# `alive` is True or False, and `count` is from 0 to 8.", *body]
        body += [f"result = {call}", "return result  # As True for alive, and False for dead."]
        return "rule", [*imports, "", "def rule(alive, count):", *_indented(body)]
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
        module = outline.location.module if _is_name(outline.location.module) else "mine"
        imports = _path(outline) + _import_module(outline, module)
        body += [f"# There is {module}.{variable}" for variable in outline.globals]
        body += ["...  # Put grid where your code looks for it.", f"{module}.{name}()"]
        body += ["return ...  # Its cells, as rows of 0 and 1."]
    head = [
        "# If your world has no edge, take and give a set of (row, column) pairs instead.",
        "rows, columns = len(grid), len(grid[0])",
    ]
    return "adapter", [*imports, "", "def adapter(grid):", *_indented(head + body)]


def _import(outline: Outline, *names: str) -> list[str]:
    assert outline.location
    if all(map(_is_name, outline.location.module.split("."))):
        return [f"from {outline.location.module} import {', '.join(names)}"]
    return [*_import_module(outline, "mine"), *(f"{name} = mine.{name}" for name in names)]


def _import_module(outline: Outline, name: str) -> list[str]:
    assert outline.location
    module = outline.location.module
    if module == name:
        return [f"import {name}"]
    # This also works for a file such as my-life.py, which "import" cannot name.
    call = f"importlib.import_module({json.dumps(module, ensure_ascii=False)})"
    return ["import importlib", f"{name} = {call}"]


def _path(outline: Outline, homes: Collection[Path] = ()) -> list[str]:
    """Nothing, if the file that is to import the solution lies beside it, in one of the `homes`."""
    assert outline.location
    root, folder = outline.location.root, outline.folder
    if root in (homes or {folder}):
        return []
    path = Path(os.path.relpath(root, folder)) if root.drive == folder.drive else root
    return ["import sys", f"sys.path.insert(0, {json.dumps(path.as_posix(), ensure_ascii=False)})"]


def _blanks(parameters: Sequence[Parameter]) -> str:
    return ", ".join(f"{parameter.name}=..." for parameter in parameters)


def _optional(parameters: Sequence[Parameter]) -> list[str]:
    names = [parameter.name for parameter in parameters if parameter.is_optional]
    return [f"# You may leave out: {', '.join(names)}"] if names else []


def _summary(name: str, kind: ClassOutline) -> str:
    if not kind.is_enum:
        name += f"({', '.join(parameter.name for parameter in kind.parameters)})"
    return f"{name}, with {', '.join(kind.members)}" if kind.members else name


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _is_name(text: str) -> bool:
    return text.isidentifier() and not keyword.iskeyword(text)
