"""A solution that is a Python function. One process serves all its runs."""

import json
import re
import sys
from pathlib import Path
from typing import Any

from gameoflife.dojo.checker.process import Process
from gameoflife.dojo.checker.solution import Failure, LoadError, Solution, of_right_shape
from gameoflife.dojo.checker.yardstick import Grid, as_grid

_WORKER = Path(__file__).with_name("worker.py")


class Function(Solution):
    takes_its_own_result = True

    def __init__(self, target: str, timeout: float) -> None:
        match = re.fullmatch(r"(.+\.py):(.*)", target)
        file, self._function = match.groups() if match else (target, "")
        self.name, self._file, self._timeout = target, Path(file), timeout
        self._process: Process | None = None
        self._replies_read = 0  # bytes
        self._style = "lists"
        if not self._file.is_file():
            nearby = sorted(path.name for path in self._file.parent.glob("*.py"))
            raise ValueError(f"there is no file {file}; Python files there: {_some(nearby)}")
        if self._file.suffix != ".py":
            raise ValueError(f"{file} is not Python; check a program with: check -- COMMAND")

    def run(self, grid: Grid, generations: int) -> Grid | Failure:
        process = self._process or self._load()
        process.send(json.dumps([grid, generations]) + "\n")
        reply = self._reply(process)
        if isinstance(reply, Failure):
            return reply
        # Returning None and changing nothing is no sign of meaning to change the argument.
        if reply["style"] != "changes" or as_grid(reply["rows"]) != grid:
            self._style = reply["style"]
        return of_right_shape(reply["rows"], grid)

    def as_test(self, given: Grid, expected: Grid, generations: int) -> list[str]:
        call = ("" if self._style == "changes" else "grid = ") + f"{self._function}(grid)"
        result = "[list(row) for row in grid]" if self._style == "other" else "grid"
        return [
            f"from {self._file.stem} import {self._function}",
            f"def test_a_grid_of_{len(given)}_by_{len(given[0])}():",
            f"    grid = {json.dumps(given)}",
            *[f"    {call}"] * generations,
            f"    assert {result} == {json.dumps(expected)}",
        ]

    def stop(self) -> None:
        if self._process:
            self._process.stop()
        self._process, self._replies_read = None, 0

    def _load(self) -> Process:
        command = [sys.executable, str(_WORKER), str(self._file), self._function]
        process = self._process = Process(command)
        reply = self._reply(process)
        if isinstance(reply, Failure):
            raise LoadError(reply)
        if "instead" in reply:
            name = self._function
            problem = f"has no function {name}" if name else "needs :FUNCTION after it"
            problem += " (a class needs an adapter)" * ("." in name or not reply["instead"])
            raise ValueError(f"{self._file} {problem}; functions there: {_some(reply['instead'])}")
        return process

    def _reply(self, process: Process) -> dict[str, Any] | Failure:
        def unread() -> bytes:
            with process.stdout.open("rb") as replies:
                replies.seek(self._replies_read)
                return replies.read()

        failure = process.wait(self._timeout, until=lambda: unread().endswith(b"\n"))
        line = unread()
        if failure or not line.endswith(b"\n"):
            failure = failure or Failure(f"ends abruptly with status {process.status}")
            self.stop()
            return failure
        self._replies_read += len(line)
        reply: dict[str, Any] = json.loads(line)
        if "what" in reply:  # An object's address would make each report differ from the last.
            return Failure(re.sub(r" at 0x[0-9a-fA-F]+", "", reply["what"]), reply.get("where", ""))
        return reply


def _some(names: list[str]) -> str:
    return ", ".join(names[:8]) or "none"
