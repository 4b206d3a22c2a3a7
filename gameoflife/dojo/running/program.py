"""A solution that is a program in any language. It is started afresh for each world."""

import errno
import json
import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from gameoflife import World
from gameoflife.dojo.running.forms import Form
from gameoflife.dojo.running.process import Process
from gameoflife.dojo.running.solution import ALL_DEAD, Answer, Failure, Solution, answer_from
from gameoflife.formats import FormatError, kata, life106, loads
from gameoflife.formats.errors import quote
from gameoflife.formats.text import decode

_NOT_FOUND = r"(?i)no such file|(cannot|could not|can't) (find|open)|unable to access|no module"
_SHELLS = {"sh", "bash", "dash", "zsh"}
_NO_PROGRAM = "cannot run by itself; put the program that runs it first"
_CRLF = "has Windows line ends (CRLF); save it with LF"


def _read_grid(text: str) -> World:
    # We know that "1 1" above a single digit is the size, and not a row.
    world = loads(re.sub(r"(?m)^1 1[ \t]*\n(?=\s*[01]\Z)", "", text))
    if not world.boundary.finite:
        raise FormatError("it has no size")
    return world


_GRID = Form("the kata's text", lambda world: kata.heading(1) + kata.write(world), _read_grid)
_PLANE = Form("Life 1.06", life106.write, lambda text: loads(text, "life106"), on_plane=True)


class Program(Solution):
    forms = (_GRID, _PLANE)

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self.name = " ".join([Path(command[0]).name, *command[1:]])
        self._command, self._timeout = [*_executable(command[0]), *command[1:]], timeout

    def play(self, world: World, form: Form) -> Iterator[Answer | Failure]:
        with self._start(form.write(world)) as process:
            outcome = process.wait(self._timeout) or self._outcome(process, world, form)
        yield outcome

    def as_test(self, start: World, expected: World, generations: int, form: Form) -> list[str]:
        result = form.write(expected).replace(kata.heading(1), kata.heading(2))
        return [f"input    = {json.dumps(form.write(start))}", f"expected = {json.dumps(result)}"]

    def stop(self) -> None:
        """No process lives longer than one answer."""

    def _start(self, text: str) -> Process:
        try:
            return Process(self._command, text=text)
        except OSError as error:
            if error.errno != errno.ENOEXEC:
                raise
            raise ValueError(f"{self._command[0]} {_NO_PROGRAM}") from None

    def _outcome(self, ended: Process, given: World, form: Form) -> Answer | Failure:
        if not ended.status:
            return _answer(ended.stdout.read_bytes(), given, form)
        errors = ended.stderr.read_bytes().decode("utf-8", "replace")
        self._require_script(errors)
        return _crash(ended.status, errors)

    def _require_script(self, errors: str) -> None:
        """If Python, Java or a shell could not read its script, the solution never ran."""
        complaints = [line for line in errors.splitlines() if re.search(_NOT_FOUND, line)]
        for argument in self._command[1:]:
            if argument.startswith("-") or "\n" in argument or len(argument) > 200:
                continue
            if not Path(argument).exists() and any(Path(argument).name in c for c in complaints):
                raise ValueError(f"{Path(self._command[0]).name} cannot find {argument}")
            if Path(self._command[0]).stem in _SHELLS and _has_crlf(Path(argument)):
                raise ValueError(f"{argument} {_CRLF}")


def _executable(name: str) -> list[str]:
    """Before Python 3.12, `which` tries the endings of Windows only for a name without a folder."""
    endings = [*filter(None, os.environ.get("PATHEXT", "").split(";")), ""]
    found = next(filter(None, (shutil.which(name + ending) for ending in endings)), None)
    file = found or name
    if file.lower().endswith(".py") and Path(file).is_file() and (os.name == "nt" or not found):
        return [sys.executable, file]
    if not found:
        raise ValueError(f"there is no command {name}; {_found_instead(name)}")
    if os.name != "nt" and _is_crlf_script(Path(found)):
        raise ValueError(f"{name} {_CRLF}")
    return [found]


def _answer(output: bytes, given: World, form: Form) -> Answer | Failure:
    if form.on_plane and not output.strip():
        return Answer(frozenset(), doubt="prints nothing")
    text = ""
    try:
        text = decode(output).string
        got = form.read(text)
        outcome = answer_from(got, given, "" if got.live else ALL_DEAD)
    except FormatError as error:
        outcome = Failure(f"writes no grid ({error})")
    if isinstance(outcome, Failure) and (prompt := _prompt(text, given, form)):
        return Failure(f"prints {quote(prompt)} before its answer; send that to standard error")
    return outcome


def _prompt(text: str, given: World, form: Form) -> str | None:
    """The words at the start of the text, if it is a good answer without them."""
    for end in re.finditer(r"[:>?] *|[^\W\doxOX_] +|\n", text[:500]):
        with suppress(FormatError):
            is_good = isinstance(answer_from(form.read(text[end.end() :]), given), Answer)
            if is_good and re.search(r"[>?]|[^\W\d_]{3}", text[: end.end()]):
                return text[: end.end()].strip()
    return None


def _is_crlf_script(file: Path) -> bool:
    return _first_line(file).startswith(b"#!") and _has_crlf(file)


def _has_crlf(file: Path) -> bool:
    return _first_line(file).endswith(b"\r\n")


def _first_line(file: Path) -> bytes:
    with suppress(OSError), file.open("rb") as stream:
        return stream.readline(1000)
    return b""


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
    what = f"ends with status {status}"
    if lines:
        what += ": " + (errors or lines)[-1]
    return Failure(what, where)


def _found_instead(name: str) -> str:
    if Path(name).is_file():
        return "that is a file: put the program that runs it first, or ./ if it runs by itself"
    commands = {path.name for folder in os.get_exec_path() for path in Path(folder).glob("*")}
    alike = get_close_matches(name, sorted(commands))
    return f"similar ones on the PATH: {', '.join(alike) or 'none'}"
