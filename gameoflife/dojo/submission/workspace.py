"""Copies of a learner's folder. Their code runs only in a copy, so nothing of theirs changes."""

import os
import re
import stat
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from gameoflife.dojo.process.temporary import require_room, temporary_folder
from gameoflife.dojo.submission.files import is_wanted, walk

MOST_FILES = 2000
MOST_MEGABYTES = 50
_MOST_BESIDE = 200  # files in a folder beside the learner's, for it to be copied too

# The files from which pytest takes its settings, each with the words that it must hold.
_PYTEST_SETTINGS = {
    "pytest.ini": "",
    ".pytest.ini": "",
    "pytest.toml": "",
    ".pytest.toml": "",
    "pyproject.toml": "[tool.pytest",
    "tox.ini": "[pytest]",
    "setup.cfg": "[tool:pytest]",
}


class FolderError(ValueError):
    """The folder cannot be copied."""


class Workspace:
    """It reads all the files at once. So one that is saved later changes no copy."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        above = _folders_above(self.folder)
        self.depth = len(above)  # how many folders above it pytest may need
        self._top = (above[-1] if above else self.folder).parent
        self.inside = list(islice(walk(self.folder), MOST_FILES + 1))
        size = sum(path.stat().st_size for path in self.inside if path.is_file())
        if len(self.inside) > MOST_FILES or size > MOST_MEGABYTES * 2**20:
            limit = f"over {MOST_FILES:,} files or {MOST_MEGABYTES} MB"
            raise FolderError(f"{self.folder} is too large for a kata ({limit})")
        paths = [path for parent in above for path in _needed_in(parent, self.folder)] + self.inside
        self._folders = {self.folder, *(path if path.is_dir() else path.parent for path in paths)}
        try:
            self.contents = {path: path.read_bytes() for path in paths if path.is_file()}
            self._modes = {path: path.stat().st_mode for path in self.contents}
        except OSError as error:
            raise FolderError(f"{error.filename} cannot be read") from None

    @property
    def hides_a_module(self) -> bool:
        """Whether a file at its top has the name of one of Python's own modules."""
        files = [
            path for path in self.inside if path.parent == self.folder and path.suffix == ".py"
        ]
        return any(file.stem in sys.stdlib_module_names for file in files)

    @contextmanager
    def copy(self, changed: Mapping[Path, bytes] = {}) -> Iterator[Path]:
        """A fresh one each time. A link becomes a file, so that nothing is written through it."""
        with temporary_folder() as temporary:
            require_room(temporary)
            top = temporary.resolve() / "copy"
            for folder in self._folders:
                (top / folder.relative_to(self._top)).mkdir(parents=True, exist_ok=True)
            for path, content in self.contents.items():
                twin = top / path.relative_to(self._top)
                twin.write_bytes(content)
                twin.chmod(self._modes[path] | stat.S_IWUSR)
            copy = top / self.folder.relative_to(self._top)
            for file, source in changed.items():
                (copy / file).write_bytes(source)
            yield copy

    def python_path(self, copy: Path) -> list[str]:
        """If the learner's folders are on Python's path, those of the copy must come before."""
        entries = [Path(entry).resolve() for entry in sys.path]
        inside = [
            entry.relative_to(self.folder) for entry in entries if entry.is_relative_to(self.folder)
        ]
        return [str(copy / entry) for entry in inside if (copy / entry).is_dir()]


def _folders_above(folder: Path) -> list[Path]:
    """Up to the one with pytest's settings or, if there is none, the nearest with a conftest.py."""
    chain = [folder, *folder.parents]
    with_settings = [at for at, parent in enumerate(chain) if any(_settings_in(parent))]
    with_conftest = [
        at for at, parent in enumerate(chain) if at and os.access(parent / "conftest.py", os.R_OK)
    ]
    return chain[1 : (with_settings or with_conftest or [0])[0] + 1]


def _settings_in(folder: Path) -> Iterator[Path]:
    for name, words in _PYTEST_SETTINGS.items():
        with suppress(OSError):
            if words.encode() in (folder / name).read_bytes():
                yield folder / name


def _needed_in(parent: Path, folder: Path) -> Iterator[Path]:
    """Its settings and its conftest.py, and whatever those name. It may also hold a whole class."""
    files = [*_settings_in(parent), *parent.glob("conftest.py"), *parent.glob("__init__.py")]
    text = " ".join(file.read_text("utf-8", "replace") for file in files)
    words = set(re.findall(r"[\w-]+", text))
    yield from files
    for path in parent.iterdir() if files else []:
        if path.stem in words and not folder.is_relative_to(path) and is_wanted(path):
            inside = list(islice(walk(path), _MOST_BESIDE + 1))
            yield from [path, *inside] if len(inside) <= _MOST_BESIDE else []
