"""A test that we write for a learner, to paste among their own."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from gameoflife import World
from gameoflife.catalogue.words import OUTCOMES
from gameoflife.dojo.check.examiner import Asked
from gameoflife.dojo.check.imports import import_names, path_lines
from gameoflife.dojo.check.solutions.outcomes import Call, Repeated, WrongSize
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.submission.naming import Naming, Style
from gameoflife.dojo.wording import indented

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
    imports = dict.fromkeys(statement for test in tests for statement in test.imports)
    lines = [line for statement in imports for line in statement.splitlines()]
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
        definition = [*test.comment, head, *indented([*test.steps, check])]
        lines += [""] if test.comment else []
        lines += indented(definition) if style.uses_unittest else definition
    return lines


def draft_test(asked: Asked, example: Trial, style: Style) -> DraftTest:
    """A test that this example fails."""
    form, question, outline, _, _ = asked
    call = asked.call or Call()
    start, generations = example.start, example.generation

    steps, argument = [], form.cells(start)
    if question.variable:
        steps, argument = [f"{question.variable} = {argument}"], question.variable
    for name, write in form.extras.items():
        steps += f"{name} = {write(start)}".splitlines()
    arguments = ", ".join([argument, *form.extras])
    owner, _, method = outline.function.rpartition(".")
    function = outline.function
    if owner in outline.classes and all(
        parameter.is_optional for parameter in outline.classes[owner].parameters
    ):
        steps.append(f"solver = {owner}()")
        function = f"solver.{method}"
    calling = f"{function}({arguments})"
    if call.style == "yields":
        steps += [f"game = {calling}", *["next(game)"] * (generations - 1)]
        actual = "next(game)"
    elif call.style in ("changes", "nothing"):
        steps += [calling] * generations
        actual = argument
    else:
        steps += [f"{argument} = {calling}"] * (generations - 1)
        actual = calling

    answers_as = next((it for it in form.others if it.option == call.other_form), form)
    goal = World(question.right_answer(start, generations), start.boundary, start.rule)
    expected = answers_as.result(goal)
    if isinstance(example.failure, Repeated):
        actual, expected = f"sorted(map(tuple, {actual}))", str(sorted(map(tuple, goal.live)))
    elif call.container == "dict":
        actual = answers_as.tidy.format(answers_as.undict.format(actual))
    elif call.container != "same" or call.other_form or form.wrap != "{}":
        actual = answers_as.tidy.format(actual)

    imports = path_lines(outline, style.folders) + import_names(outline, owner or outline.function)
    imports += [form.preamble] if form.preamble else []
    naming = Naming() if style.uses_unittest else style.naming
    name = _unused(naming.function_for(_sentence(asked, example)), style.names)
    return DraftTest(imports, name, steps, actual, expected)


def _unused(name: str, taken: Collection[str]) -> str:
    """Two tests of the same name would hide each other."""
    names = (f"{name}_{number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(candidate for candidate in names if candidate not in taken)


def _sentence(asked: Asked, example: Trial) -> str:
    """What the test expects, as its name."""
    world, subject = example.given, asked.question.subject(example.given)
    if isinstance(example.failure, Repeated):
        words = "no cell is given twice"
    elif isinstance(example.failure, WrongSize):
        words = f"a {subject} keeps its size"
    elif example.failure and asked.question.variable:
        words = f"this {subject} has a next generation"
    elif "rule" in asked.form.extras:
        words = f"the rule decides each cell of a {subject}"
    else:
        place = example.focus
        alive, count = place in world.live, world.neighbourhood(place).live_neighbours
        cell = f"a {'live' if alive else 'dead'} cell {asked.question.where(world, place)}"
        neighbours = f"{_NUMBERS[count]} {'neighbour' if count == 1 else 'neighbours'}"
        words = f"{cell} with {neighbours} {OUTCOMES[alive, place in example.expected]}"
    if example.generation > 1:
        words += f" in generation {_NUMBERS[example.generation]}"
    return "_".join(re.findall(r"\w+", words))
