"""Where results and messages go."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gameoflife.formats.errors import printable

TICK = 0.2  # seconds between two reports of progress


def tell(message: str) -> None:
    """One line on standard error."""
    print(f"gameoflife: {printable(message)}", file=sys.stderr)


def save(path: Path, texts: Iterable[str]) -> None:
    """Replace a file whole or not at all. A device or a pipe is simply written to."""
    try:
        if path.exists() and not path.is_file():
            _write(path, "w", texts)
        else:
            _replace(Path(os.path.realpath(path)), texts)
    except OSError as error:
        error.filename = str(path)  # The user has never heard of the draft.
        raise


def _replace(path: Path, texts: Iterable[str]) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    draft = path.with_name(f".gameoflife-{os.urandom(8).hex()}")
    try:
        _write(draft, "x", texts)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _write(path: Path, mode: str, texts: Iterable[str]) -> None:
    with path.open(mode, encoding="utf-8", newline="\n") as file:
        file.writelines(texts)


@contextmanager
def progress_line(every: float = 0, prefix: str = "") -> Iterator[Callable[[str], None]]:
    """One line on a terminal, which each call writes over, at most once in `every` seconds."""
    shown, due = "", time.monotonic() + every

    def write(text: str) -> None:
        nonlocal shown
        if text != shown and sys.stderr.isatty():
            print(f"\r{text.ljust(len(shown))}\r", end="", file=sys.stderr, flush=True)
            shown = text

    def show(text: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + every
            write(prefix + text)

    try:
        yield show
    finally:
        write("")
