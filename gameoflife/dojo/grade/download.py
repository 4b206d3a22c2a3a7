"""Whose files are whose, in a class folder or in a download from a course site."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from gameoflife.dojo.grade.entries import Entry, unnumbered
from gameoflife.dojo.grade.zips import Unpacker
from gameoflife.dojo.process.temporary import temporary_folder

_IN_MOODLE = "_assignsubmission_"
_MOODLE = re.compile(r"(?P<who>.+?_\d+)_assignsubmission_[a-z]+_(?P<file>.+)")
_BLACKBOARD = re.compile(r"(?P<who>.+?_.+?)_attempt_\d{4}(-\d\d){5}(_(?P<file>.+)|\.txt)")
_CANVAS = re.compile(r"(?P<who>.+?_\d+)_\d+_(?P<file>.+)")


@dataclass(frozen=True)
class Download:
    submissions: tuple[Entry, ...]  # a folder for each student, in order of name
    strays: tuple[str, ...]  # the files that belong to nobody


@contextmanager
def opened(path: Path, solution: str, reports: Path | None = None) -> Iterator[Download]:
    """`solution` is the file that each student was to hand in. `reports` is no student."""
    with temporary_folder() as temporary:
        top = Entry("", path if path.is_dir() else Unpacker(temporary).unpack(path, str(path)))
        download = _shared_out(top, reports)
        if len(download.submissions) == 1 and _holds_the_class(download.submissions[0], solution):
            inner = _shared_out(download.submissions[0], reports)
            download = Download(inner.submissions, download.strays + inner.strays)
        if not download.submissions:
            sites = "no files named as Moodle, Canvas or Blackboard names them"
            raise ValueError(f"{path} has no subfolders, and {sites}")
        yield download


def _shared_out(top: Entry, reports: Path | None) -> Download:
    entries = [entry for entry in top.entries() if not entry.name.startswith(".")]
    folders = [
        entry for entry in entries if entry.is_folder and not (reports and entry.is_at(reports))
    ]
    files = [entry for entry in entries if not entry.is_folder]
    flat = _flat_submissions(files)
    owned = {file.label for student in flat for file in student.entries()}
    if folders and not any(name.endswith((".py", ".ipynb", ".zip")) for name in owned):
        flat, owned = [], set()  # marks_2026_01_final.csv only looks like a name of Canvas's.
    strays = tuple(file.name for file in files if file.name not in owned)
    return Download(tuple(sorted(folders + flat, key=lambda student: student.name)), strays)


def _flat_submissions(files: list[Entry]) -> list[Entry]:
    """A folder for each student that the files' names tell of."""
    assignment = _assignment(files)
    students = defaultdict(list)
    for file in files:
        if match := _MOODLE.fullmatch(file.name):
            who = match["who"]
        elif match := _BLACKBOARD.fullmatch(file.name):
            who = match["who"].removeprefix(assignment)
        elif match := _CANVAS.fullmatch(file.name):
            who = match["who"].replace("_LATE_", "_")
        else:
            continue
        students[who].append(Entry(match["file"] or "receipt.txt", file.content, file.name))
    return [Entry(who, own) for who, own in students.items()]


def _assignment(files: list[Entry]) -> str:
    """Blackboard's ASSIGNMENT_USER may hold more underscores. Only a second user shows where."""
    names = {match["who"] for file in files if (match := _BLACKBOARD.fullmatch(file.name))}
    first = min(names, default="")
    starts = [first[: underscore.end()] for underscore in re.finditer("_", first)]
    shared = [start for start in starts if all(name.startswith(start) for name in names)]
    return max(shared, default="") if len(names) > 1 else min(shared, default="")


def _holds_the_class(folder: Entry, solution: str) -> bool:
    """A folder that stands alone is either around the class, or a class of one."""
    entries = folder.entries()
    names = {unnumbered(entry.name).casefold() for entry in entries}
    is_from_a_site = _IN_MOODLE in folder.name or any(entry.label for entry in entries)
    if is_from_a_site or solution.split("/")[0].casefold() in names:
        return False
    if _flat_submissions(entries) or any(_IN_MOODLE in name for name in names):
        return True
    return (
        len({student.name for student in _shared_out(folder, None).submissions} - {"src", "tests"})
        > 1
    )
