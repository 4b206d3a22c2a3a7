"""A solution that is a program in any language. It is started afresh for each world."""

import errno
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from gameoflife import World
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.solutions.forms import STARS, Form, Reading, sized
from gameoflife.dojo.check.solutions.outcomes import Answer, Call, Outcome, Unreadable
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.process.failures import Exit, Failure, OutOfMemory
from gameoflife.dojo.process.process import KILLED, Process
from gameoflife.formats import FormatError, kata, life106, loads
from gameoflife.formats.text import decode

_NO_MEMORY = r"MemoryError|out of memory|bad_alloc"
_NOT_FOUND = r"(?i)no such file|(cannot|could not|can't) (find|open)|unable to access|no module"
_NO_PROGRAM = "cannot run by itself; put the program that runs it first"
_NO_RUNNER = "names a missing program in its first line, or has Windows line ends (CRLF)"


def _read_grid(text: str, given: World) -> Reading:
    if "\x1b" in text:
        raise FormatError("it has an escape code, as for a colour")
    # We know that "1 1" above a single digit is the size, and not a row.
    world = loads(re.sub(r"(?m)^1 1[ \t]*\n(?=\s*[01]\Z)", "", text))
    if not Grid.holds(world):
        raise FormatError("it has no size")
    return sized(world, given)


def _read_pairs(text: str, given: World) -> Reading:
    return loads(text, "life106").live if text.strip() else frozenset()


def _write_grid(world: World) -> str:
    return kata.heading(1) + kata.write(world)


FORMS = [
    Form("kata", "the kata's text", Grid, _write_grid, _read_grid, STARS),
    Form("pairs", "Life 1.06", Plane, life106.write, _read_pairs),
]


class Program(Solution):
    def __init__(
        self, command: Sequence[str], timeout: float, on_run: Callable[[], None] = lambda: None
    ) -> None:
        self._on_run = on_run
        self.name = " ".join([Path(command[0]).name, *command[1:]])
        self._command, self._timeout = [*_executable(command[0]), *command[1:]], timeout

    def play(self, world: World, form: Form) -> Iterator[Outcome]:
        self._on_run()
        with self._start(form.write(world)) as process:
            outcome = process.wait(self._timeout) or self._outcome(process, world, form)
        yield outcome

    def restart(self) -> None:
        """No process lives longer than one answer."""

    def _start(self, text: str) -> Process:
        try:
            return Process(self._command, text=text)
        except FileNotFoundError:  # We have found the file itself.
            raise ValueError(f"{self._command[0]} {_NO_RUNNER}") from None
        except OSError as error:
            if error.errno != errno.ENOEXEC:
                raise
            raise ValueError(f"{self._command[0]} {_NO_PROGRAM}") from None

    def _outcome(self, ended: Process, given: World, form: Form) -> Outcome:
        if not ended.status:
            return _answer(ended.stdout.read_bytes(), given, form)
        errors = ended.stderr.read_bytes().decode("utf-8", "replace")
        self._require_script(errors)
        if ended.status == KILLED or re.search(_NO_MEMORY, errors):
            return OutOfMemory()
        return _crash(ended.status, errors)

    def _require_script(self, errors: str) -> None:
        """If Python, Java or a shell could not read its script, the solution never ran."""
        complaints = [line for line in errors.splitlines() if re.search(_NOT_FOUND, line)]
        for argument in self._command[1:]:
            if argument.startswith("-") or "\n" in argument or len(argument) > 200:
                continue
            if not Path(argument).exists() and any(Path(argument).name in c for c in complaints):
                raise ValueError(f"{Path(self._command[0]).name} cannot find {argument}")


def _executable(name: str) -> list[str]:
    """Before Python 3.12, `which` tries the endings of Windows only for a name without a folder."""
    endings = [*filter(None, os.environ.get("PATHEXT", "").split(";")), ""]
    found = next(filter(None, (shutil.which(name + ending) for ending in endings)), None)
    file = found or name
    if file.lower().endswith(".py") and Path(file).is_file() and (os.name == "nt" or not found):
        return [sys.executable, file]
    if not found:
        hint = f"; the file {name} {_NO_PROGRAM}" if Path(name).is_file() else ""
        raise ValueError(f"there is no command {name}{hint}")
    return [found]


def _answer(output: bytes, given: World, form: Form) -> Outcome:
    try:
        got = form.read(decode(output).string if output.strip() else "", given)
    except FormatError as error:
        got = Unreadable("writes", "no grid", str(error))
    return got if isinstance(got, Failure) else Answer(got, Call("writes", container="same"))


def _crash(status: int, stderr: str) -> Exit:
    """Python ends a trace with the error and Java starts with it, but neither indents it."""
    lines = [line[:500] for line in stderr.splitlines() if line.strip()]
    errors = [
        line for line in lines if re.match(r"(?i)(?!\s).*(error|exception|panic)\w*[: ]", line)
    ]
    trace = "\n".join(lines[:200])
    python = re.findall(r'File "(?:.*[/\\])?(.+)", (line \d+)', trace)
    others = re.findall(r"\b\w+\.\w+:\d+", trace)
    where = ", ".join(python[-1]) if python else "".join(others[:1])
    return Exit(status, "".join((errors or lines)[-1:]), where=where)
