"""Where results and messages go."""

import errno
import os
import re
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


def save(name: str | Path, texts: Iterable[str]) -> None:
    """Replace a file whole or not at all. A device or a pipe is simply written to."""
    require_writable(name)
    path = Path(name)
    try:
        if (descriptor := _descriptor(path)) is not None:
            with open(descriptor, "w", encoding="utf-8", closefd=False) as stream:
                stream.writelines(texts)
        elif path.exists() and not path.is_file():
            _write(path, "w", texts)
        else:
            _replace(Path(os.path.realpath(path)), texts)
    except OSError as error:
        error.filename = str(path)  # Name the user's file, and not our draft of it.
        raise


def require_writable(name: str | Path) -> None:
    path = Path(name)
    if _descriptor(path) is not None:
        return
    # A Path forgets a slash at the end, so we look at the name as it was typed.
    if path.is_dir() or str(name).endswith(("/", os.sep, "/.")):
        raise IsADirectoryError(errno.EISDIR, "this names a folder; give the name of a file", name)
    if not path.exists() and not path.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only", name)


def _descriptor(path: Path) -> int | None:
    """/dev/stdout and the like stand for a stream that is open already, perhaps to append."""
    for _ in range(10):
        folder = os.path.realpath(path.parent)
        if re.fullmatch(rf"/(dev|proc/{os.getpid()})/fd", folder) and path.name.isdecimal():
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _replace(path: Path, texts: Iterable[str]) -> None:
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
