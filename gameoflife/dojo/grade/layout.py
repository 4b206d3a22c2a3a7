"""Which of a student's files go into the folder that is graded, and where."""

from collections import Counter
from pathlib import PurePosixPath

from gameoflife.dojo.debrief.recorder import RECORD
from gameoflife.dojo.grade.entries import File
from gameoflife.dojo.grade.locating import is_the_starters
from gameoflife.dojo.grade.names import is_a_usual_folder, is_a_zip, unnumbered
from gameoflife.dojo.submission.naming import Naming, is_named_for_tests
from gameoflife.dojo.submission.workspace import MOST_FILES, MOST_MEGABYTES

Layout = dict[PurePosixPath, File]  # which file is to lie where. The solution comes first.


class Project:
    """The files that go with a solution. Its home is the folder in which the student worked."""

    def __init__(self, solution: File, place: PurePosixPath) -> None:
        self._solution, self._place = solution, place

    def without_strangers(self, files: list[File], candidates: list[File]) -> list[File]:
        """A folder beside the home, with tests or a solution, may be another student's."""
        home = self._home_of(self._solution)
        work = [file for file in files if _is_a_test(file) or file in candidates]
        beside = [it for it in map(self._branch, work) if not it.is_relative_to(home)]
        strange = [it for it in beside if it.suffix != ".py" and not _is_usual(it)]
        return [file for file in files if self._branch(file) not in strange]

    def layout(self, files: list[File], candidates: list[File]) -> Layout:
        """The folders that lead to the solution are merged into one, so that its tests find it."""
        twins = [file for file in candidates if file.text == self._solution.text]
        rivals = {self._branch(file) for file in candidates if file not in twins}
        rivals = {it for it in rivals if it.name not in self._solution.mentions}
        others = [it for it in files if it not in twins and self._branch(it) not in rivals]
        others.sort(key=self._distance)  # Of two files for one place, the nearer is kept.

        homes = [self._home_of(twin) for twin in twins]
        moved = [(_merged(file.path, homes), file) for file in _without_spares(others)]
        claims = Counter(unnumbered(str(path)) for path in {self._place, *dict(moved)})
        layout = {self._place: self._solution}
        for path, file in moved:
            if file.is_python and claims[plain := unnumbered(str(path))] == 1:
                path = PurePosixPath(plain)
            layout.setdefault(path, file)
        return layout

    def _home_of(self, solution: File) -> PurePosixPath:
        return solution.path.parents[min(len(self._place.parts), len(solution.path.parts)) - 1]

    def _branch(self, file: File) -> PurePosixPath:
        """The folder, or the file itself, at which its path leaves the way to the solution."""
        fork = _fork(file.path, self._solution.path.parent)
        return PurePosixPath(*file.path.parts[: len(fork.parts) + 1])

    def _distance(self, file: File) -> tuple[int, int]:
        return -len(self._branch(file).parts), len(file.path.parts)


def without_bulk(layout: Layout) -> tuple[Layout, list[File]]:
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
    kept = {path: file for path, file in layout.items() if path not in left_out}
    return kept, [layout[path] for path in sorted(left_out)]


def _fork(path: PurePosixPath, home: PurePosixPath) -> PurePosixPath:
    """The deepest folder that holds both."""
    return next(folder for folder in path.parents if home.is_relative_to(folder))


def _merged(path: PurePosixPath, homes: list[PurePosixPath]) -> PurePosixPath:
    *folders, name = path.parts[max(len(_fork(path, home).parts) for home in homes) :]
    return PurePosixPath(*(folder for folder in folders if not is_a_zip(folder)), name)


def _without_spares(files: list[File]) -> list[File]:
    """pytest refuses two files of one name. A copy can go, and so can the starter's."""
    kept: dict[str, list[File]] = {}
    spares = set()
    tests = [file for file in files if file.is_python and Naming().takes_file(file.plain_name)]
    for file in sorted(tests, key=is_the_starters):
        namesakes = kept.setdefault(file.plain_name, [])
        is_a_copy = any(file.text == other.text for other in namesakes)
        if is_a_copy or (namesakes and is_the_starters(file)):
            spares.add(file)
        else:
            namesakes.append(file)
    return [file for file in files if file not in spares]


def _is_usual(branch: PurePosixPath) -> bool:
    return is_a_usual_folder(branch.name) or is_named_for_tests(branch.name)


def _is_a_test(file: File) -> bool:
    return file.is_python and is_named_for_tests(str(file.path))
