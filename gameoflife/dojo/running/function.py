"""A solution in Python: a function, a method or a generator. One process serves all its games."""

import ast
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gameoflife import World
from gameoflife.dojo.running import drafts
from gameoflife.dojo.running.forms import FORMS, Form, forms_with
from gameoflife.dojo.running.location import Location, locations, syntax_nodes
from gameoflife.dojo.running.outline import Outline
from gameoflife.dojo.running.process import Process
from gameoflife.dojo.running.solution import (
    ALL_DEAD,
    Answer,
    Failure,
    LoadError,
    Solution,
    answer_from,
)

_WORKER = Path(__file__).with_name("worker.py")

Reply = dict[str, Any]


class MissingError(ValueError):
    """The file or the function is not there."""


def split_target(target: str) -> tuple[str, str]:
    """The file, and the name in it."""
    match = re.fullmatch(r"(.+\.py):(.*)", target)
    return (match[1], match[2]) if match else (target, "")


class Function(Solution):
    forms = FORMS

    def __init__(self, target: str, timeout: float, folder: Path = Path()) -> None:
        self.name, self._timeout, self._folder = target, timeout, folder.resolve()
        self._typed_file, self._function = split_target(target)
        self._file = (folder / self._typed_file).resolve()
        if not self._file.is_file():
            top = self._file.parent
            files = [*sorted(top.glob("*.py")), *sorted(top.glob("*/*.py"))]
            nearby = _some([file.relative_to(top).as_posix() for file in files])
            raise MissingError(f"there is no file {self._typed_file}; Python files there: {nearby}")
        if self._file.suffix != ".py":
            raise ValueError(f"{target} is not Python; check a program with: check -- COMMAND")
        self._process: Process | None = None
        self._location = Location(self._file.parent, self._file.stem)
        self._outline = Outline()
        self._calls: dict[Form, drafts.Call] = {}  # how it last answered in each form

    def __enter__(self) -> "Function":
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def play(self, world: World, form: Form) -> Iterator[Answer | Failure]:
        self.load()
        reply = self._ask("start", form.argument(world), form.module)
        while not isinstance(reply, Failure):
            answer = self._answer(reply, world, form)
            yield answer
            if isinstance(answer, Failure) or not self._calls[form].can_go_on(form):
                return
            # It was promised our form. If it cannot take its own, such as tuples, that is fine.
            may_crash = reply["style"] == "returns" and not reply["same_type"]
            reply = self._ask("next")
            if isinstance(reply, Failure):
                if may_crash and not reply.is_costly:
                    return
            elif "ended" in reply:
                return
        yield reply._replace(where=reply.where or self._outline.definition)

    def as_test(self, start: World, expected: World, generations: int, form: Form) -> list[str]:
        test = self.draft_test(start, expected, generations, form)
        return [*test.imports, *test.definition()]

    def draft_test(
        self, start: World, expected: World, generations: int, form: Form
    ) -> drafts.DraftTest:
        call = self._calls.get(form, drafts.Call("returns", form, same_type=False))
        return self._drafts().test(start, expected, generations, form, call)

    def adapter_draft(self) -> list[str]:
        return [] if self._file.name == "adapter.py" else self._drafts().adapter()

    def forms_with(self, dead: object, alive: object) -> list[Form]:
        return forms_with(dead, alive)

    def constants(self) -> list[object]:
        nodes = [node for file in self.own_files() for node in syntax_nodes(file)]
        values = [node.value for node in nodes if isinstance(node, ast.Constant)]
        return [value for value, _ in Counter(values).most_common()]

    def own_files(self) -> list[Path]:
        """The learner's files that it has imported."""
        return [Path(file) for file in self._latest().files if file.endswith(".py")]

    def called_functions(self) -> set[str]:
        """The names of all that ran since it was loaded with `watch`."""
        return set(self._latest().called)

    def load(self, watch: bool = False) -> None:
        """Import the file, unless that has been done."""
        if self._process:
            return
        failures = []
        for location in locations(self._file, self._folder):
            arguments = [_WORKER, self._file, *location, self._function]
            self._process = Process([sys.executable, *map(str, arguments)], self._folder)
            reply = self._ask("load", watch)
            if not isinstance(reply, Failure):
                self._location, self._outline = location, Outline.from_reply(reply)
                self._require_function()
                names = " ".join(self._outline.parameters)
                self.sounds_like_pairs = "live" in names or "living" in names
                return
            self.stop()
            failures.append(reply)
            if reply.is_costly:
                break
        raise LoadError(failures[0])

    def stop(self) -> None:
        if self._process:
            self._process.stop()
        self._process = None

    def _latest(self) -> Outline:
        if self._process and not isinstance(reply := self._ask("describe"), Failure):
            self._outline = Outline.from_reply(reply)
        return self._outline

    def _require_function(self) -> None:
        if self._outline.found:
            return
        self.stop()
        names = list(self._outline.functions)
        for name, kind in self._outline.classes.items():
            names += [f"{name}.{method}" for method in kind.methods]
        problem = "needs :FUNCTION after it"
        if self._function:
            problem = f"has no function {self._function}"
        raise MissingError(f"{self._typed_file} {problem}; functions there: {_some(names)}")

    def _ask(self, *request: object) -> Reply | Failure:
        assert self._process
        line = self._process.ask(json.dumps(request), self._timeout)
        if isinstance(line, Failure):
            self.stop()
            return line
        reply: Reply = json.loads(line)
        if "what" not in reply:
            return reply
        what = reply["what"].replace(f"{self._folder}{os.sep}", "")
        return Failure(what, reply["where"], reply["error"])

    def _answer(self, reply: Reply, given: World, form: Form) -> Answer | Failure:
        style = reply["style"]
        try:
            got, own_form = _read(reply["data"], form)
        except ValueError as error:
            verb = {"returns": "returns", "yields": "yields"}.get(style, "leaves its argument as")
            what = f"{verb} {reply['shown']} ({error})"
            return Failure(what, self._outline.definition, is_unreadable=True)

        if style != "nothing" or form not in self._calls:
            self._calls[form] = drafts.Call(style, own_form, reply["same_type"])
        self.keeps_a_game = style == "yields" or "." in self._function
        self.spoils_its_argument |= reply.get("spoils", False)
        doubt = ""
        if style == "nothing":
            doubt = "returns no grid and does not change its argument, as when a return is missing"
        elif not got.live and (form.may_be_misread or not reply["same_type"]):
            doubt = ALL_DEAD
        return answer_from(got, given, doubt)

    def _drafts(self) -> drafts.Drafts:
        return drafts.Drafts(self._location, self._folder, self._function, self._outline)


def _read(data: object, form: Form) -> tuple[World, Form]:
    """It may answer in another form than it was given. If none fits, ours names the fault."""
    errors = []
    for each in [form, *(other for other in FORMS if other.on_plane == form.on_plane)]:
        try:
            return each.read(data), each
        except ValueError as error:
            errors.append(error)
    raise errors[0]


def _some(names: list[str]) -> str:
    return ", ".join(names[:8]) or "none"
