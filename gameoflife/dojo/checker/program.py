"""A solution that is a program in any language. It is started afresh for each grid."""

import json
import os
import re
import shutil
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from gameoflife.dojo.checker.process import Process
from gameoflife.dojo.checker.solution import Failure, Solution, of_right_shape
from gameoflife.dojo.checker.yardstick import Grid
from gameoflife.formats import FormatError, dumps, from_rows, kata, loads, to_rows
from gameoflife.formats.text import decode


class Program(Solution):
    def __init__(self, command: Sequence[str], timeout: float) -> None:
        executable = shutil.which(command[0])
        if not executable:
            raise ValueError(f"there is no command {command[0]}; {_found_instead(command[0])}")
        self.name = " ".join([Path(command[0]).name, *command[1:]])
        self._command, self._timeout = [executable, *command[1:]], timeout

    def run(self, grid: Grid, generations: int) -> Grid | Failure:
        process = Process(self._command)
        try:
            process.send(_text(grid, generation=1), last=True)
            if failure := process.wait(self._timeout):
                return failure
            if process.status:
                return _crash(process.status, process.stderr.read_text("utf-8", "replace"))
            return _answer(process.stdout.read_bytes(), grid)
        finally:
            process.stop()

    def as_test(self, given: Grid, expected: Grid, generations: int) -> list[str]:
        return [
            f"input    = {json.dumps(_text(given, generation=1))}",
            f"expected = {json.dumps(_text(expected, generation=2))}",
        ]

    def stop(self) -> None:
        """Nothing outlives a run."""


def _text(grid: Grid, generation: int) -> str:
    return kata.heading(generation) + dumps(from_rows(grid), "kata")


def _answer(output: bytes, given: Grid) -> Grid | Failure:
    try:
        text = decode(output).string
        if (len(given), len(given[0])) == (1, 1):  # Here we know that "1 1" is a size, not a row.
            text = re.sub(r"(?m)^1 1[ \t]*\n", "", text)
        return of_right_shape(to_rows(loads(text)), given)
    except FormatError as error:
        return Failure(f"writes no grid ({error})")


def _crash(status: int, stderr: str) -> Failure:
    """Python ends a trace with the error and Java starts with it, but neither indents it."""
    lines = [line[:500] for line in stderr.splitlines() if line.strip()]
    errors = [
        line for line in lines if re.match(r"(?i)(?!\s).*(error|exception|panic)\w*[: ]", line)
    ]
    trace = "\n".join(lines[:200])
    python = re.findall(r'File "(?:.*[/\\])?(.+)", (line \d+)', trace)
    others = re.findall(r"\b\w+\.\w+:\d+", trace)
    where = ", ".join(python[-1]) if python else "".join(others[:1])
    return Failure(": ".join([f"ends with status {status}", *(errors or lines)[-1:]]), where)


def _found_instead(name: str) -> str:
    if Path(name).is_file():
        return "that is a file: put the program that runs it first, or ./ if it runs by itself"
    commands = {path.name for folder in os.get_exec_path() for path in Path(folder).glob("*")}
    alike = get_close_matches(name, sorted(commands))
    return f"similar ones on the PATH: {', '.join(alike) or 'none'}"
