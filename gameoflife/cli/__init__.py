"""The command line. Each command is a file with `configure(parser)` and `execute(options)`."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from gameoflife import __version__
from gameoflife.cli import check, fate, patterns, play, run, serve, start
from gameoflife.cli.output import tell

__all__ = ["main"]

_COMMANDS = {
    "run": run,
    "fate": fate,
    "play": play,
    "serve": serve,
    "patterns": patterns,
    "start": start,
    "check": check,
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command line, and return its exit status."""
    if arguments is None:
        arguments = sys.argv[1:]
        _prepare_process()
    try:
        status = _execute(arguments)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes once more at exit, and would complain of the closed pipe then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        tell(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
    except ValueError as error:
        tell(str(error))
    except MemoryError:
        tell("there is not enough memory for this world")
    return 2


def _execute(arguments: Sequence[str]) -> int:
    try:
        options = _parser().parse_args(arguments, argparse.Namespace(arguments=arguments))
    except SystemExit:  # after --help or --version
        return 0
    if options.command is None:
        raise ValueError(f"choose a command from {', '.join(_COMMANDS)}, or see --help")
    status: int = _COMMANDS[options.command].execute(options)
    return status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def _parser() -> argparse.ArgumentParser:
    # Without abbreviations, a new flag cannot break a script that shortened an old one.
    parser = _Parser(prog="gameoflife", description="Conway's Game of Life.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"gameoflife {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, module in _COMMANDS.items():
        summary = module.__doc__
        module.configure(
            commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        )
    return parser


def _prepare_process() -> None:
    """Survive any console's encoding, and clean up after `kill` or a hang-up as after Ctrl-C."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    for ending in signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM):
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, signal.default_int_handler)
