"""What a learner's Python holds: as worker.py describes it, and as its source reads."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.submission.location import Location
from gameoflife.dojo.submission.python_file import Def, parse
from gameoflife.dojo.submission.usage import used_by


class Parameter(NamedTuple):
    name: str
    annotation: str
    is_optional: bool


class ClassOutline(NamedTuple):
    parameters: list[Parameter]  # of its constructor
    methods: Mapping[str, list[str]]  # the public ones, with the names of their parameters
    is_an_enum: bool


@dataclass(frozen=True)
class Outline:
    """It is empty for a program."""

    function: str = ""  # the name after the colon
    folder: Path = Path()  # where the learner works
    location: Location | None = None
    parameters: Sequence[Parameter] = ()
    definition: str = ""  # its first line, and where that is
    classes: Mapping[str, ClassOutline] = field(default_factory=dict)
    values: Mapping[str, object] = field(default_factory=dict)  # named numbers and strings
    # The learner's own files that have been imported. The one that defines the function is first.
    sources: Mapping[Path, bytes] = field(default_factory=dict)

    @property
    def owner(self) -> str:
        """The class that it is, or that it is a method of. Otherwise nothing."""
        name = self.function.partition(".")[0]
        return name if name in self.classes else ""

    @property
    def needs_an_object(self) -> bool:
        """A class, or a method that has its world from its object and not as an argument."""
        return bool(self.owner) and (self.function == self.owner or not self.parameters)

    @property
    def needed(self) -> list[str]:
        """The parameters that cannot be left out."""
        return [parameter.name for parameter in self.parameters if not parameter.is_optional]

    @property
    def imported(self) -> list[Path]:
        """Those of the `sources` that are in the folder, counted from it."""
        return [
            file.relative_to(self.folder) for file in self.sources if self.folder in file.parents
        ]

    @cached_property
    def modules(self) -> list[ast.Module]:
        return [parse(source) for source in self.sources.values()]

    @cached_property
    def body(self) -> list[ast.AST]:
        """Every node of the function itself."""
        name = self.function.rpartition(".")[2]
        own = [node for node in self.used if isinstance(node, Def) and node.name == name]
        return list(ast.walk(own[0])) if own else []

    @cached_property
    def used(self) -> list[ast.AST]:
        """Every node that the function can reach by name. So drawing code is no evidence."""
        statements = used_by(self.function.split("."), self.modules)
        return [node for statement in statements for node in ast.walk(statement)]

    @cached_property
    def reached(self) -> list[ast.AST]:
        """Every node of the function's own file, and of each file that it can reach."""
        used = set(self.used)
        files = [list(ast.walk(module)) for module in self.modules]
        return [node for nodes in files if nodes is files[0] or used & set(nodes) for node in nodes]

    def constants(self) -> list[object]:
        """Those that the function can reach, by name or as they are written."""
        named = [self.values[name] for name in names_in(self.used) if name in self.values]
        return named + constants_in(self.used)


def words_of(name: str) -> set[str]:
    """Of is_alive, or of isAlive."""
    return set(re.sub(r"([a-z])([A-Z])", r"\1_\2", name).lower().split("_"))


def names_in(nodes: Sequence[ast.AST]) -> list[str]:
    names = [getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes]
    return [name for name in dict.fromkeys(names) if name]


def constants_in(nodes: Sequence[ast.AST]) -> list[object]:
    found: list[object] = []
    for node in nodes:
        match node:
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
                found.append(-number)
            case ast.Constant(value):
                found.append(value)
    return found
