"""Files and folders that look the same whether they came in a folder or in a zip."""

import ast
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from gameoflife.dojo.grade.names import unnumbered
from gameoflife.dojo.submission.files import is_a_loop, is_an_environment, is_clutter
from gameoflife.dojo.submission.python_file import imported_by, parse
from gameoflife.dojo.wording import some


@dataclass(frozen=True)
class Entry:
    name: str
    content: "Path | list[Entry]"  # where it is on the disk, or what a folder of a zip holds
    label: str = ""  # its name in the download, if the site has changed that
    attempt: str = ""  # when it was handed in, if the site keeps each attempt

    @property
    def is_folder(self) -> bool:
        # Unlike Path.is_dir, this raises no error for a path that may not be read.
        return isinstance(self.content, list) or os.path.isdir(self.content)  # noqa: PTH112

    @property
    def is_from_a_site(self) -> bool:
        return isinstance(self.content, list) and any(entry.label for entry in self.content)

    def is_at(self, path: Path) -> bool:
        return isinstance(self.content, Path) and self.content.resolve() == path.resolve()

    def entries(self) -> list["Entry"]:
        """What this folder holds, in order of name."""
        found = self.content
        if isinstance(found, Path):
            found = [Entry(path.name, path) for path in found.iterdir() if not is_a_loop(path)]
        return sorted(
            (entry for entry in found if not is_clutter(entry.name)), key=lambda entry: entry.name
        )


@dataclass(frozen=True)
class File:
    path: PurePosixPath  # as the student had it
    label: str  # as the teacher sees it in the download
    source: Path  # where it is on the disk
    attempt: str = ""

    @property
    def is_hidden(self) -> bool:
        return any(name.startswith(".") for name in self.path.parts)

    @property
    def is_python(self) -> bool:
        return self.path.suffix == ".py" and not self.is_hidden

    @property
    def plain_name(self) -> str:
        """The same for life.py and for Life (1).py."""
        return unnumbered(self.path.name).casefold()

    @cached_property
    def text(self) -> str:
        """As much as we need, with the same line ends from any system."""
        with self.source.open(encoding="utf-8-sig", errors="replace") as text:
            return text.read(2**20 if self.is_python else 2**16)

    @cached_property
    def mentions(self) -> set[str]:
        """The modules that it imports, and the files that its strings may name."""
        if not self.is_python:
            return set()
        tree = parse(self.text.encode())
        strings = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
        names = {PurePosixPath(it).name for it in strings if isinstance(it, str) and "." in it}
        return imported_by(tree) | names


def files_in(folder: Entry, *above: str) -> Iterator[File]:
    """The files in and below a folder, outside environments. Their paths begin with `above`."""
    for entry in folder.entries():
        path = PurePosixPath(*above, entry.name)
        if entry.is_folder:
            if not is_an_environment([inner.name for inner in entry.entries()]):
                yield from files_in(entry, *path.parts)
        elif isinstance(entry.content, Path) and entry.content.is_file():
            yield File(path, entry.label or str(path), entry.content, entry.attempt)


def labels(files: Iterable[File], most: int = 8) -> str:
    return some([file.label for file in files], most)
