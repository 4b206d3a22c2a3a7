"""run any test command, and record the run for the debrief"""

import os
import re
import shutil
import subprocess
import sys
from argparse import REMAINDER, ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from gameoflife.cli.output import tell
from gameoflife.dojo.debrief import recorder
from gameoflife.formats.errors import quote

# Before Python 3.12, the exit status of unittest does not show that it found no test.
_UNITTEST_FOUND_NONE = re.compile(rb"^Ran 0 tests in \S+\s+(OK|NO TESTS RAN)\s*\Z", re.MULTILINE)
_PYTEST_FOUND_NONE = 5


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s -- COMMAND..."
    parser.add_argument(
        "words",
        nargs=REMAINDER,
        metavar="COMMAND",
        help="the run is green if its exit status is 0",
    )


def execute(options: Namespace) -> int:
    words = options.words[1:] if options.words[:1] == ["--"] else options.words
    if not words:
        raise ValueError("give the command that runs your tests: record -- python -m unittest")
    program = shutil.which(words[0])  # On Windows, only this finds that npm is npm.cmd.
    if not program:
        raise ValueError(f"there is no program {quote(words[0])} that can be run")
    command = [program, *words[1:]]
    if not recorder.is_on():
        return _run(command, {}, listens=False)[0]

    recording = recorder.Recording(Path.cwd())
    is_pytest = "pytest" in [Path(word).stem for word in words]
    may_be_unittest = "unittest" in words or (words[-1].endswith(".py") and not is_pytest)
    status, ending = _run(command, {"GAMEOFLIFE_RUN": recording.id}, listens=may_be_unittest)
    if _UNITTEST_FOUND_NONE.search(ending) or (is_pytest and status == _PYTEST_FOUND_NONE):
        tell("No test was found, so this run is not recorded.")
    elif not recording.is_saved():  # A starter's pytest has done it, with the names of the tests.
        tell(recording.save("red" if status else "green"))
    return status


def _run(command: list[str], settings: dict[str, str], listens: bool) -> tuple[int, bytes]:
    """The exit status, as a shell would give it. If it `listens`, also the end of stderr."""
    stderr = subprocess.PIPE if listens else None
    with subprocess.Popen(command, env=os.environ | settings, stderr=stderr) as process:
        try:
            ending, status = _pass_on(process), process.wait()
        except KeyboardInterrupt:
            with suppress(subprocess.TimeoutExpired):  # It may want to say where it was.
                sys.stderr.buffer.write(process.communicate(timeout=1)[1] or b"")
            process.kill()
            return 130, b""
    return 128 - status if status < 0 else status, ending


def _pass_on(process: subprocess.Popen[bytes]) -> bytes:
    """Show what it writes to stderr as it comes, and keep the end."""
    ending = b""
    while process.stderr and (text := os.read(process.stderr.fileno(), 2**16)):
        sys.stderr.buffer.write(text)
        sys.stderr.buffer.flush()
        ending = (ending + text)[-1000:]
    return ending
