"""A solution in Python: a function, a method or a generator. One process serves all its games."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from gameoflife import World
from gameoflife.dojo.check.solutions.asking import Reply, Request, outcomes, requests, unless_failed
from gameoflife.dojo.check.solutions.forms import Form
from gameoflife.dojo.check.solutions.outcomes import LoadError, Outcome
from gameoflife.dojo.check.solutions.outline import ClassOutline, Outline, Parameter
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.process.failures import Crash, Failure
from gameoflife.dojo.process.process import Process, importing_from, start_python
from gameoflife.dojo.process.temporary import scripts
from gameoflife.dojo.submission.location import Location, locations
from gameoflife.dojo.submission.naming import Style
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import SuiteRun
from gameoflife.dojo.wording import some


class MissingError(ValueError):
    """The file or the function is not there."""


def split_target(target: str) -> tuple[str, str]:
    """The file, and the name in it."""
    match = re.fullmatch(r"(.+\.py):(.*)", target)
    return (match[1], match[2]) if match else (target, "")


class Function(Solution):
    def __init__(
        self, target: str, timeout: float, folder: Path = Path(), settings: Mapping[str, str] = {}
    ) -> None:
        self.name, self._timeout, self._folder = target, timeout, folder.resolve()
        self._settings = settings
        self._typed_file, self._function = split_target(target)
        self._file = (folder / self._typed_file).resolve()
        self._require_file()
        if self._file.suffix != ".py":
            raise ValueError(f"{target} is not Python; check a program with: check -- COMMAND")
        self._process: Process | None = None  # that has imported the file
        self._outline: Outline | None = None
        self._undo = ExitStack()

    def outline(self) -> Outline:
        if not self._outline:
            self._load()
        assert self._outline
        return self._outline

    @cached_property
    def watched(self) -> SuiteRun:
        """A run of those of its own tests that may call it."""
        return self.submission.calls_of(self._name_in_folder, self._function)

    def style(self) -> Style:
        run = self.watched
        if not run.files:
            run = self.submission.calls_of(self._name_in_folder, self._function, collects=True)
        return self.submission.style(run)

    def play(self, world: World, form: Form, other: str = "") -> Iterator[Outcome]:
        """An `other` function of its file may play in its place, in the same process."""
        replies = map(self._ask, requests(world, form, other or self._function))
        for outcome in outcomes(replies, world, form):
            if isinstance(outcome, Failure) and not outcome.where:
                outcome = replace(outcome, where=self.outline().definition)
            yield outcome

    def evaluate(self, expression: str, program: str = "") -> Any:
        """As in worker.py. None if it fails."""
        reply = self._ask(["evaluate", expression, program])
        return None if isinstance(reply, Failure) else reply["value"]

    def import_anew(self) -> None:
        """The learner's files forget all, as after a restart. But Python need not start again."""
        if self._process and isinstance(failure := self._ask(["load_anew"]), Failure):
            raise LoadError(failure)

    def restart(self) -> None:
        self._undo.close()
        self._process = None

    @cached_property
    def submission(self) -> Submission:
        """The folder in which the learner works or, if the solution lies elsewhere, its own."""
        location = self.outline().location
        assert location
        is_here = self._folder in self._file.parents
        return Submission(self._folder if is_here else location.root, self._timeout)

    @property
    def _name_in_folder(self) -> str:
        return self._file.relative_to(self.submission.folder).as_posix()

    def _load(self) -> None:
        self._require_file()
        failures = []
        known = self._outline and self._outline.location  # from before a restart
        for location in [known] if known else locations(self._file, self._folder):
            worker = self._undo.enter_context(scripts("process/worker.py")) / "worker.py"
            arguments = [*map(str, [self._file, *location, self._function])]
            process = start_python(worker, arguments, self._folder, self._settings)
            self._process = self._undo.enter_context(process)
            reply = self._ask(["load", not self._outline])
            if not isinstance(reply, Failure):
                self._outline = self._outline or self._outline_from(reply, location)
                return
            self.restart()
            failures.append(reply)
            if reply.is_costly:
                break
        raise LoadError(failures[0])

    def _ask(self, request: Request) -> Reply | Failure:
        if not self._process:
            self._load()
        assert self._process
        line = self._process.ask(json.dumps(request), self._timeout)
        reply = line if isinstance(line, Failure) else unless_failed(json.loads(line))
        if isinstance(reply, Crash):
            return replace(reply, message=reply.message.replace(f"{self._folder}{os.sep}", ""))
        if isinstance(reply, Failure):
            self.restart()
        return reply

    def _outline_from(self, reply: Reply, location: Location) -> Outline:
        self._require_function(reply)
        sources = {}
        for file in map(Path, reply["files"]):
            with suppress(OSError):
                sources[file] = file.read_bytes()
        return Outline(
            self._function,
            self._folder,
            location,
            _parameters(reply["parameters"]),
            reply["definition"],
            {name: _class(about) for name, about in reply["classes"].items()},
            reply["values"],
            sources,
        )

    def _require_file(self) -> None:
        if not self._file.is_file():
            top = self._file.parent
            files = [*sorted(top.glob("*.py")), *sorted(top.glob("*/*.py"))]
            nearby = some([file.relative_to(top).as_posix() for file in files]) or "none"
            raise MissingError(f"there is no file {self._typed_file}; Python files there: {nearby}")

    def _require_function(self, reply: Reply) -> None:
        if reply["found"]:
            return
        self.restart()
        names = list(reply["functions"])
        for name, about in reply["classes"].items():
            names += [name, *(f"{name}.{method}" for method in about["methods"])]
        problem = "needs :FUNCTION after it"
        if self._function:
            problem = f"has no function {self._function}"
        raise MissingError(
            f"{self._typed_file} {problem}; functions there: {some(names) or 'none'}"
        )


@contextmanager
def in_a_copy(
    submission: Submission, target: str, changed: Mapping[Path, bytes] = {}
) -> Iterator[Function]:
    """The function in a fresh copy of its folder, in which some files may be `changed`."""
    with submission.workspace.copy(changed) as copy:
        settings = importing_from(*submission.workspace.python_path(copy))
        with Function(target, submission.timeout, copy, settings) as function:
            yield function


def _class(about: Reply) -> ClassOutline:
    return ClassOutline(**about)._replace(parameters=_parameters(about["parameters"]))


def _parameters(data: list[Any]) -> list[Parameter]:
    return [Parameter(*parameter) for parameter in data]
