"""From what a student handed in to a folder like the one that they worked in."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gameoflife.dojo.check.solutions.function import MissingError, split_target
from gameoflife.dojo.grade import locating
from gameoflife.dojo.grade.entries import Entry, File, files_in, labels
from gameoflife.dojo.grade.layout import Layout, Project, without_bulk
from gameoflife.dojo.grade.names import portable
from gameoflife.dojo.grade.unused import Ran, Unused
from gameoflife.dojo.grade.zips import Unpacker
from gameoflife.dojo.process.temporary import temporary_folder
from gameoflife.dojo.wording import some


@dataclass
class Kata:
    folder: Path
    layout: Layout
    function: str
    handed_in: list[File]  # in all attempts
    left_out: list[str]  # a sentence about each zip or file that was not copied
    notes: tuple[str, ...] = ()  # for the student: what was taken as what, and what was not
    doubts: tuple[str, ...] = ()  # for the teacher too

    @property
    def solution(self) -> str:
        """The file, counted from the folder."""
        return str(next(iter(self.layout)))

    def find_unused(self, ran: Ran) -> None:
        unused = Unused(self.handed_in, self.layout, self.function, ran)
        self.notes = *_taken_as(self.layout), *unused.notes()
        self.doubts = *unused.doubts(), *self.left_out


@contextmanager
def staged(submission: Entry, target: str) -> Iterator[Kata]:
    """A temporary copy. It raises MissingError if no file, or more than one, is the solution."""
    file, function = split_target(target)
    with temporary_folder() as unpacked, temporary_folder() as temporary:
        unpacker, place = Unpacker(unpacked), PurePosixPath(file)
        every = list(unpacker.with_zips_opened(files_in(submission)))
        last = max((entry.attempt for entry in submission.entries()), default="")
        files = [it for it in every if it.attempt == last]
        refused = [why for it, why in unpacker.refused.items() if it.attempt == last]
        candidates = locating.candidates(files, place)
        if not candidates:
            raise MissingError(refused[0] if refused else _nowhere(place, submission, every))

        layout, bulk = without_bulk(_layout(files, candidates, place, submission.is_from_a_site))
        folder = temporary / portable(submission.name)
        _copy(layout, folder)

        left_out = [f"Not graded: {why}." for why in refused]
        if bulk:
            left_out.append(f"Left out, since the folder is too large for a kata: {labels(bulk)}.")
        kata = Kata(folder, layout, function, every, left_out)
        kata.find_unused(Ran())  # Nothing has run yet, and perhaps nothing will.
        yield kata


def _nowhere(place: PurePosixPath, submission: Entry, files: list[File]) -> str:
    entries = submission.entries()
    code_first = sorted(files, key=lambda file: file.path.suffix not in (".py", ".ipynb"))
    shown = [file.label for file in code_first if not file.is_hidden]
    found = shown or [entry.name for entry in entries if entry.name]
    where = " in the last attempt" if len({entry.attempt for entry in entries}) > 1 else ""
    return f"there is no file {place}{where}; found: {some(found) or 'nothing'}"


def _layout(
    files: list[File], candidates: list[File], place: PurePosixPath, is_from_a_site: bool
) -> Layout:
    solution = locating.the_one(candidates, place)
    if solution.path != place:
        place = locating.place_for(solution, place, files)
    project = Project(solution, place)
    if not is_from_a_site:  # A site knows whose each file is.
        files = project.without_strangers(files, candidates)
    return project.layout(files, [file for file in candidates if file in files])


def _copy(layout: Layout, folder: Path) -> None:
    for path, file in layout.items():
        copy = folder.joinpath(*map(portable, path.parts))
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not copy.exists():  # On Windows, Life.py must not replace life.py.
            shutil.copy(file.source, copy)


def _taken_as(layout: Layout) -> Iterator[str]:
    for path, file in layout.items():
        if file.is_python and file.label != str(path):
            yield f"{file.label} was taken as {path}."
