"""Python that we write for a learner: a test to paste, and the draft of an adapter."""

import json
import keyword
import os
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gameoflife import Bounded, World
from gameoflife.dojo.running.forms import Form
from gameoflife.dojo.running.location import Location
from gameoflife.dojo.running.outline import ClassOutline, Outline


class Call(NamedTuple):
    """How a function gave its answer."""

    style: str  # "returns", "yields", "changes" its argument, or does "nothing"
    form: Form
    same_type: bool  # as its argument

    def can_go_on(self, given: Form) -> bool:
        """A function can be handed its own result only if that is written like its argument."""
        return self.style == "yields" or self.form.read is given.read


class DraftTest(NamedTuple):
    imports: list[str]
    name: str
    body: list[str]
    is_for_unittest: bool = False

    def for_unittest(self) -> "DraftTest":
        return self._replace(imports=[*self.imports, "import unittest"], is_for_unittest=True)

    def definition(self) -> list[str]:
        if not self.is_for_unittest:
            return [f"def test_{self.name}():", *(f"    {line}" for line in self.body)]
        head = [f"class Test_{self.name}(unittest.TestCase):", "    def test(self):"]
        return [*head, *(f"        {line}" for line in self.body)]


class Drafts(NamedTuple):
    location: Location
    folder: Path  # where the learner runs their tests
    function: str
    outline: Outline

    def test(
        self, start: World, expected: World, generations: int, form: Form, call: Call
    ) -> DraftTest:
        name = "live" if form.on_plane else "grid"
        owner, _, method = self.function.rpartition(".")
        body = [f"{name} = {form.argument(start)}"]
        function = self.function
        if owner in self.outline.classes and not self.outline.classes[owner].parameters:
            body.append(f"solver = {owner}()")
            function = f"solver.{method}"
        result = name
        if call.style == "yields":
            body += [f"game = {function}({name})", *["next(game)"] * (generations - 1)]
            result = "next(game)"
        elif call.style == "changes":
            body += [f"{function}({name})"] * generations
        else:
            body += [f"{name} = {function}({name})"] * (generations - 1)
            result = f"{function}({name})"
        if not (call.same_type and call.form == form and form.wrap == "{}"):
            result = call.form.tidy.format(result)
        body.append(f"assert {result} == {call.form.write(expected)}")

        imports = [f"import {form.module}"] if form.module else []
        imports += self._import(owner or self.function)
        return DraftTest(imports, _test_name(start, body), body)

    def adapter(self) -> list[str]:
        """It lists what there is to call. How to call it is left to the learner."""
        classes, name = self.outline.classes, self.function.partition(".")[0]
        others = [other for other in classes if other != name][:4]
        imports = self._import(name, *others)
        body = [
            "# If your world has no edge, take and give a set of (row, column) pairs instead.",
            "rows, columns = len(grid), len(grid[0])",
        ]
        body += [f"# There is also {_summary(other, classes[other])}" for other in others]
        if name in classes:
            parameters, methods = classes[name]
            body += [
                f"game = {name}({_blanks(parameters)})",
                *(f"# It has game.{call}" for call in _calls(methods)),
                "...  # Put the live cells of grid into the game.",
                "while True:",
                "    ...  # Go on by one generation.",
                "    yield ...  # The game's cells, as rows of 0 and 1.",
            ]
        elif self.outline.parameters:
            call = f"{name}({_blanks(self.outline.parameters)})"
            body += [f"result = {call}", "return result  # As rows of 0 and 1."]
        else:
            module = self.location.module if _is_name(self.location.module) else "mine"
            names = self.outline.globals or ["GRID"]
            variable = f"{module}.{names[0]}"
            imports = self._import_module(module)
            body = [f"{variable} = grid", f"{module}.{name}()", f"return {variable}"]
        return [*imports, "", "def adapter(grid):", *(f"    {line}" for line in body)]

    def _import(self, *names: str) -> list[str]:
        if all(map(_is_name, self.location.module.split("."))):
            return [*self._path(), f"from {self.location.module} import {', '.join(names)}"]
        return [*self._import_module("mine"), *(f"{name} = mine.{name}" for name in names)]

    def _import_module(self, name: str) -> list[str]:
        module = self.location.module
        if module == name:
            return [*self._path(), f"import {name}"]
        # This also works for a file such as my-life.py, which "import" cannot name.
        call = f"importlib.import_module({json.dumps(module, ensure_ascii=False)})"
        return [*self._path(), "import importlib", f"{name} = {call}"]

    def _path(self) -> list[str]:
        """Nothing, if tests can import from the root already."""
        root = self.location.root
        if root == self.folder or any(root.glob("test*.py")):
            return []
        path = Path(os.path.relpath(root, self.folder)) if root.drive == self.folder.drive else root
        return [
            "import sys",
            f"sys.path.insert(0, {json.dumps(path.as_posix(), ensure_ascii=False)})",
        ]


def _test_name(start: World, body: list[str]) -> str:
    """Two tests of the same name would hide each other, so each gets a number of its own."""
    number = zlib.crc32("".join(body).encode()) % 100_000
    if isinstance(start.boundary, Bounded):
        return f"grid_{start.boundary.rows}x{start.boundary.columns}_no_{number}"
    return f"world_no_{number}"


def _blanks(parameters: Sequence[str]) -> str:
    return ", ".join(f"{parameter}=..." for parameter in parameters)


def _calls(methods: dict[str, list[str]]) -> list[str]:
    return [f"{name}({', '.join(parameters)})" for name, parameters in methods.items()]


def _summary(name: str, kind: ClassOutline) -> str:
    constructor = f"{name}({', '.join(kind.parameters)})"
    if not kind.methods:
        return constructor
    return f"{constructor}, with {', '.join(_calls(kind.methods))}"


def _is_name(text: str) -> bool:
    return text.isidentifier() and not keyword.iskeyword(text)
