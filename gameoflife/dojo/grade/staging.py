"""From what a student handed in to a folder like the one that they worked in."""

import filecmp
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gameoflife.dojo.check.solutions.function import MissingError
from gameoflife.dojo.grade import locating
from gameoflife.dojo.grade.entries import Entry, File, files_in, portable, unnumbered
from gameoflife.dojo.grade.zips import Unpacker, ZipError
from gameoflife.dojo.history.recorder import RECORD
from gameoflife.dojo.process.temporary import temporary_folder
from gameoflife.dojo.submission.workspace import MOST_FILES, MOST_MEGABYTES
from gameoflife.dojo.wording import some

Layout = dict[PurePosixPath, File]  # which file is to lie where


@dataclass(frozen=True)
class Kata:
    folder: Path
    solution: str  # the file, counted from the folder
    notes: tuple[str, ...]  # for the student: what was taken as what, and what was not
    doubts: tuple[str, ...]  # for the teacher


@contextmanager
def staged(submission: Entry, solution: str) -> Iterator[Kata]:
    """A temporary copy. It raises MissingError if no file, or more than one, is the solution."""
    with temporary_folder() as unpacked, temporary_folder() as temporary:
        place, files = PurePosixPath(solution), list(files_in(submission))
        is_in_place = any(file.path == place for file in files)
        if not is_in_place:
            files = _with_zips_opened(files, Unpacker(unpacked))
        candidates = locating.candidates(files, place)
        if not candidates:
            found = locating.described(files) or [entry.name for entry in submission.entries()]
            raise MissingError(f"there is no file {solution}; found: {some(found) or 'nothing'}")
        chosen = _only([file for file in candidates if file.path == place] or candidates, place)
        if not is_in_place:
            place = locating.place_for(chosen, place, files)

        layout, left_out = _without_bulk(_layout(files, chosen, place))
        folder = temporary / portable(submission.name)
        _copy(layout, folder)
        others = [file for file in candidates if file != chosen]
        yield Kata(folder, str(place), _notes(layout, others, left_out), _doubts(others + left_out))


def _with_zips_opened(files: list[File], unpacker: Unpacker) -> list[File]:
    opened = []
    for file in files:
        if file.path.suffix.lower() != ".zip" or file.is_hidden:
            opened.append(file)
            continue
        try:
            inside = files_in(Entry("", unpacker.unpack(file.source, file.label)))
        except ZipError as error:
            raise MissingError(str(error)) from None
        opened += [
            File(file.path / inner.path, f"{file.label}/{inner.label}", inner.source)
            for inner in inside
        ]
    return opened


def _only(files: list[File], path: PurePosixPath) -> File:
    if len(files) > 1:
        raise MissingError(f"more than one file could be {path}: {_labels(files)}")
    return files[0]


def _layout(files: list[File], solution: File, place: PurePosixPath) -> Layout:
    """The folders that lead to the solution are merged into one, so that its tests find it."""
    home = solution.path.parents[len(place.parts) - 1]
    moved = [(_merged(file.path, home), file) for file in files if file != solution]
    claims = Counter(unnumbered(str(path)) for path in {place, *dict(moved)})
    layout = {place: solution}
    for path, file in moved:
        if file.is_python and claims[plain := unnumbered(str(path))] == 1:
            path = PurePosixPath(plain)
        first = layout.setdefault(path, file)
        if file.is_python and not filecmp.cmp(first.source, file.source, shallow=False):
            _only([first, file], path)
    return layout


def _merged(path: PurePosixPath, home: PurePosixPath) -> PurePosixPath:
    shared = next(folder for folder in path.parents if home.is_relative_to(folder))
    return path.relative_to(shared)


def _without_bulk(layout: Layout) -> tuple[Layout, list[File]]:
    """From too large a folder, large files are left out, and those that come in hundreds."""
    sizes = {
        path: layout[path].source.stat().st_size for path in layout if RECORD not in path.parts
    }
    entries = {entry for path in sizes for entry in (path, *path.parents[:-1])}
    if len(entries) <= MOST_FILES and sum(sizes.values()) <= MOST_MEGABYTES * 2**20:
        return layout, []
    kinds = {path: (path.parent.parts[:1], path.suffix) for path in sizes}
    counts = Counter(kinds.values())
    left_out = {path for path, size in sizes.items() if size > 100_000 or counts[kinds[path]] > 100}
    left_out.discard(next(iter(layout)))  # the solution
    return {path: layout[path] for path in layout if path not in left_out}, [
        layout[path] for path in sorted(left_out)
    ]


def _copy(layout: Layout, folder: Path) -> None:
    for path, file in layout.items():
        copy = folder.joinpath(*map(portable, path.parts))
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not copy.exists():  # On Windows, Life.py must not replace life.py.
            shutil.copy(file.source, copy)


def _notes(layout: Layout, others: list[File], left_out: list[File]) -> tuple[str, ...]:
    python = {str(path): file for path, file in layout.items() if file.is_python}
    notes = [
        f"{file.label} was taken as {path}." for path, file in python.items() if file.label != path
    ]
    if others:
        notes.append(f"Not taken as the solution: {_labels(others)}.")
    if left_out:
        notes.append(f"Left out, since the folder is too large for a kata: {_labels(left_out)}.")
    return tuple(notes)


def _doubts(left_out: list[File]) -> tuple[str, ...]:
    doubt = f"Not graded, but may hold a solution or tests: {_labels(left_out)}."
    return (doubt,) if left_out else ()


def _labels(files: list[File]) -> str:
    return some([file.label for file in files])
