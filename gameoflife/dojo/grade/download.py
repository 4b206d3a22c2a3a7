"""Whose files are whose, in a class folder or in a download from a course site."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from gameoflife.dojo.grade import sites
from gameoflife.dojo.grade.entries import Entry, files_in
from gameoflife.dojo.grade.names import is_a_usual_folder, is_a_zip, unnumbered
from gameoflife.dojo.grade.zips import Unpacker
from gameoflife.dojo.process.temporary import temporary_folder


@dataclass(frozen=True)
class Download:
    submissions: tuple[Entry, ...] = ()  # a folder for each student, in order of name
    strays: tuple[str, ...] = ()  # the files that belong to nobody


@contextmanager
def opened(path: Path, solution: str, reports: Path | None = None) -> Iterator[Download]:
    """`solution` is the file that each student was to hand in. `reports` is no student."""
    with temporary_folder() as temporary:
        top = Entry("", path if path.is_dir() else Unpacker(temporary).unpack(path, str(path)))
        download = _Sorter(PurePosixPath(solution), reports).whole_class(top)
        if not download.submissions:
            names = "no files named as Moodle, Canvas or Blackboard names them"
            raise ValueError(f"{path} has no subfolders, and {names}")
        yield download


@dataclass(frozen=True)
class _Sorter:
    """Tells a student's folder from a folder of students."""

    solution: PurePosixPath
    reports: Path | None

    def whole_class(self, top: Entry) -> Download:
        download = self._shared_out(top)
        if len(download.submissions) == 1:
            inner = self._students_in(download.submissions[0])
            if inner.submissions:
                download = Download(inner.submissions, download.strays + inner.strays)
        return self._by_sections(download)

    def _by_sections(self, download: Download) -> Download:
        """One student may have two solutions. If half of the folders do, they are sections."""
        folders = [(folder, self._students_in(folder)) for folder in download.submissions]
        if 2 * sum(self._has_several(inner) for _, inner in folders) < len(folders):
            return download
        students, strays = [], list(download.strays)
        for folder, inner in folders:
            own = [replace(it, name=f"{folder.name}/{it.name}") for it in inner.submissions]
            students += own or [folder]
            strays += [f"{folder.name}/{name}" for name in inner.strays]
        return Download(tuple(students), tuple(strays))

    def _students_in(self, folder: Entry) -> Download:
        """None, if it is one student's. A folder that cannot be read will cost one row later."""
        with suppress(OSError, RecursionError):
            names = {unnumbered(entry.name).casefold() for entry in folder.entries()}
            if folder.is_from_a_site or self.solution.parts[0].casefold() in names:
                return Download()
            inner = self._shared_out(folder)
            has_code = any(name.endswith(".py") for name in inner.strays)
            is_a_project = has_code or any(is_a_usual_folder(it.name) for it in inner.submissions)
            if inner.submissions and (not is_a_project or self._has_several(inner)):
                return inner
        return Download()

    def _has_several(self, download: Download) -> bool:
        students = [it for it in download.submissions if not is_a_usual_folder(it.name)]
        return sum(map(self._may_have_a_solution, students)) > 1

    def _may_have_a_solution(self, folder: Entry) -> bool:
        with suppress(OSError, RecursionError):
            names = (file.plain_name for file in files_in(folder))
            return any(it == self.solution.name.casefold() or is_a_zip(it) for it in names)
        return False

    def _shared_out(self, top: Entry) -> Download:
        entries = [
            entry
            for entry in top.entries()
            if not entry.name.startswith(".") and not (self.reports and entry.is_at(self.reports))
        ]
        students = sites.students(entries)
        if any(entry.is_folder for entry in entries) and not any(map(_has_code, students)):
            students = []  # marks_2026_01_final.csv only looks like a name of Canvas's.
        owned = {entry.label for student in students for entry in student.entries()}
        others = [entry for entry in entries if entry.name not in owned]
        students += [entry for entry in others if entry.is_folder]
        strays = tuple(entry.name for entry in others if not entry.is_folder)
        return Download(tuple(sorted(students, key=lambda student: student.name)), strays)


def _has_code(student: Entry) -> bool:
    return any(
        entry.is_folder or entry.name.lower().endswith((".py", ".ipynb", ".zip"))
        for entry in student.entries()
    )
