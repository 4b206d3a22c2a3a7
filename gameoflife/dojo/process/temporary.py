"""Temporary folders for someone else's code to run in."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

_TRIES = 20
_PAUSE = 0.1  # seconds


@contextmanager
def temporary_folder() -> Iterator[Path]:
    temporary = TemporaryDirectory(prefix="gameoflife-", ignore_cleanup_errors=True)
    try:
        yield Path(temporary.name)
    finally:
        _remove(temporary)


@contextmanager
def scripts(*names: str) -> Iterator[Path]:
    """A folder with copies of our own files, for another Python to run. Ours may be in a zip."""
    with temporary_folder() as folder:
        require_room(folder)
        for name in names:
            (folder / Path(name).name).write_bytes(our_file(name))
        yield folder


@cache
def our_file(name: str) -> bytes:
    """Such as "process/worker.py". To open a zip for each process would be slow."""
    return (files("gameoflife.dojo") / name).read_bytes()


def require_room(folder: Path) -> None:
    """On a full disk a right solution could not write its answer, and would look wrong."""
    try:
        (folder / "room").write_bytes(bytes(2**16))
    except OSError as error:
        cause = f"cannot write to the temporary folder: {error.strerror}"
        raise OSError(error.errno, cause, str(folder.parent)) from None


def _remove(temporary: TemporaryDirectory[str]) -> None:
    """Windows cannot remove a folder while a process, even a dying one, still uses it."""
    for _ in range(_TRIES):
        with suppress(RecursionError):  # That is how Python 3.10 fails on such a folder.
            temporary.cleanup()
        if not Path(temporary.name).exists():
            return
        time.sleep(_PAUSE)
