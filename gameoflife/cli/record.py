"""run any test command, and record the run for the debrief"""

import os
import shutil
import subprocess
from argparse import REMAINDER, ArgumentParser, Namespace
from pathlib import Path

from gameoflife.cli.output import tell
from gameoflife.dojo.history import recorder
from gameoflife.formats.errors import quote


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s -- COMMAND..."
    parser.add_argument(
        "words",
        nargs=REMAINDER,
        metavar="COMMAND",
        help="exit status 0 is green, and any other red",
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
        return _run(command, {})

    recording = recorder.Recording(Path.cwd())
    status = _run(command, {"GAMEOFLIFE_RUN": recording.id})
    if not recording.is_saved():  # A starter's pytest has done it, with the names of the tests.
        tell(recording.save("red" if status else "green"))
    return status


def _run(command: list[str], settings: dict[str, str]) -> int:
    """The exit status, as a shell would give it."""
    try:
        status = subprocess.call(command, env=os.environ | settings)
    except KeyboardInterrupt:
        return 130
    return 128 - status if status < 0 else status
