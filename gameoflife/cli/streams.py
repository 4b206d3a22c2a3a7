"""The standard streams may be closed, full, or in any encoding. None of that is a traceback."""

import errno
import io
import os
import signal
import sys
import warnings
from contextlib import suppress
from pathlib import Path

_ON_WINDOWS = os.name == "nt"


class _ClosedOutput(io.StringIO):
    def write(self, text: str) -> int:
        raise OSError(errno.EBADF, "standard output is closed")


def prepare_process() -> None:
    if sys.stdout is None:
        sys.stdout = _ClosedOutput()
    if sys.stderr is None:
        sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")

    # We parse learners' files many times. Their own Python tells them of doubtful syntax.
    warnings.simplefilter("ignore", SyntaxWarning)

    # Clean up after `kill`, or a closed terminal, as after Ctrl-C.
    for ending in signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM):
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, signal.default_int_handler)

    # Without memory, even closing a generator fails. One line about it is enough.
    def report(unraisable: "sys.UnraisableHookArgs") -> None:
        if unraisable.exc_type is not MemoryError:
            sys.__unraisablehook__(unraisable)

    sys.unraisablehook = report


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it "Invalid argument", and names no file."""
    is_windows_way = error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (_ON_WINDOWS and is_windows_way)


def drop_unwritable_output() -> None:
    """Python flushes once more at exit, and would report the same error again."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
