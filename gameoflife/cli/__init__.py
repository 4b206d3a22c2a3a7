"""The command line. Each command is a file with `configure(parser)` and `execute(options)`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from gameoflife import __version__
from gameoflife.cli.output import tell
from gameoflife.cli.streams import drop_unwritable_output, is_closed_pipe, prepare_process

__all__ = ["main"]

_KATA = ["start", "next", "check", "check-tests", "debrief", "record", "grade"]
_SIMULATOR = ["run", "fate", "play", "serve", "patterns"]
_COMMANDS = [*_KATA, *_SIMULATOR]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command line, and return its exit status."""
    if arguments is None:
        arguments = sys.argv[1:]
        prepare_process()
    cause: object
    try:
        status = _execute(arguments)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        drop_unwritable_output()
        if is_closed_pipe(error):
            return 0
        cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error
    except ValueError as error:
        cause = error
    except MemoryError:
        cause = "there is not enough memory for this world"
    tell(str(cause))  # Only after the `except` is the memory of the failed work free again.
    return 2


def _execute(arguments: Sequence[str]) -> int:
    try:
        options = _parser(arguments).parse_args(arguments, argparse.Namespace(arguments=arguments))
    except SystemExit:  # after --help or --version
        return 0
    if options.command is None:
        raise ValueError(f"choose a command from {', '.join(_COMMANDS)}, or see --help")
    status: int = options.execute(options)
    return status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    # Without abbreviations, a new flag cannot break a script that shortened an old one.
    about = "Conway's Game of Life: a kata with feedback, and a simulator."
    parser = _Parser(prog="gameoflife", description=about, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"gameoflife {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    # A command does not wait for the others to be imported.
    is_named = bool(arguments) and arguments[0] in _COMMANDS
    for name in arguments[:1] if is_named else _COMMANDS:
        module = import_module(f"gameoflife.cli.{name.replace('-', '_')}")
        summary = module.__doc__
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(execute=module.execute)
        module.configure(command)
    return parser
