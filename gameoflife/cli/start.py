"""put an exercise in a new folder"""

import os
import shlex
import shutil
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from gameoflife.cli.output import tell
from gameoflife.dojo.exercises import starters
from gameoflife.dojo.exercises.coach import with_coach
from gameoflife.dojo.exercises.edits import Files
from gameoflife.formats.errors import printable


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    parser.add_argument("--unittest", action="store_true", help="for a machine without pytest")
    parser.add_argument(
        "--coach", action="store_true", help="add gameoflife.pyz: all our commands, in one file"
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--plane", action="store_true", help="the kata on the endless plane, for a coderetreat")
    add("--legacy", action="store_true", help="inherited code to test, mend and refactor")
    add("--step", metavar="N", help="the walkthrough at move N, or 'done' for its answer")


def execute(options: Namespace) -> int:
    folder = options.folder
    starter = _starter(options)
    starters.lay_out(with_coach(starter) if options.coach else starter, folder)
    command = _test_command(folder, options.unittest)
    print(printable(f"Read {folder / 'README.md'}, and run the tests with:"))
    line = subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
    print(f"  {printable(line)}")
    if line.startswith('"'):
        tell("in PowerShell, put & and a space before that command")
    if command[0] == "pytest" and not shutil.which("pytest"):
        tell("pytest was not found; install it, or start the kata with --unittest")
    return 0


def _starter(options: Namespace) -> Files:
    if options.unittest and (options.legacy or options.step is not None):
        raise ValueError("--unittest is not allowed with --legacy or --step, which need pytest")
    if options.legacy:
        return starters.legacy()
    if options.step is not None:
        return starters.walkthrough_at(options.step)
    return starters.kata(options.plane, options.unittest)


def _test_command(folder: Path, unittest: bool) -> list[str]:
    python = _python()
    path = str(folder.absolute() if str(folder).startswith("-") else folder)
    if unittest:
        return [python, "-m", "unittest", "discover", "-s", path]
    return [python, "-m", "pytest", path] if find_spec("pytest") else ["pytest", path]


def _python() -> str:
    """A short name for this Python, if one finds it. Windows answers "python" with python.EXE."""
    here = Path(sys.executable)
    for name in here.name.removesuffix(".exe"), "python", "python3":
        if (found := shutil.which(name)) and found.lower() == str(here).lower():
            return name
    return sys.executable
