"""Copies of a learner's folder. Their code runs only in a copy, so nothing of theirs changes."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gameoflife.dojo.running.temporary import temporary_folder

_MOST_FILES = 2000
_MOST_MEGABYTES = 50
_SKIPPED = {".git", ".hg", ".tox", ".idea", "__pycache__", "node_modules"}


class FolderError(ValueError):
    """The folder cannot be copied."""


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._files: list[Path] = []
        size = 0
        for entries, path in enumerate(_walk(self.folder), 1):
            if path.is_file():
                if not os.access(path, os.R_OK):
                    raise FolderError(f"{path} cannot be read")
                self._files.append(path.relative_to(self.folder))
                size += path.stat().st_size
            if entries > _MOST_FILES or size > _MOST_MEGABYTES * 2**20:
                limit = f"over {_MOST_FILES:,} files or {_MOST_MEGABYTES} MB"
                raise FolderError(f"{self.folder} is too large for a kata ({limit})")

    @contextmanager
    def copy(self) -> Iterator[Path]:
        """A fresh one each time. A link becomes a file, so that nothing is written through it."""
        with temporary_folder() as temporary:
            copy = (temporary / (self.folder.name or "kata")).resolve()
            copy.mkdir()
            for file in self._files:
                (copy / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(self.folder / file, copy / file)
            yield copy


def _walk(top: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(top, followlinks=True):
        folders[:] = [name for name in folders if _is_wanted(Path(parent, name))]
        yield from (Path(parent, name) for name in folders + files)


def _is_wanted(folder: Path) -> bool:
    is_a_cache = folder.name.startswith(".") and folder.name.endswith("_cache")
    is_an_environment = any(os.path.lexists(folder / it) for it in ["pyvenv.cfg", "conda-meta"])
    is_a_loop = folder.parent.resolve().is_relative_to(folder.resolve())
    return not (folder.name in _SKIPPED or is_a_cache or is_an_environment or is_a_loop)
