"""The one object that knows a learner's folder."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

from gameoflife.dojo.process import spy
from gameoflife.dojo.process.pool import Pool
from gameoflife.dojo.submission.files import is_their_python, walk
from gameoflife.dojo.submission.naming import Style, is_named_for_tests, looks_like_tests
from gameoflife.dojo.submission.python_file import Def, PythonFile, first_line
from gameoflife.dojo.submission.suite import (
    NO_TESTS,
    CollectedTest,
    Runner,
    Suite,
    SuiteRun,
    has_pytest,
)
from gameoflife.dojo.submission.usage import callers, importers
from gameoflife.dojo.submission.workspace import MOST_FILES, FolderError, Workspace

ADAPTER = "adapter.py"

_MOST_BYTES = 2**20  # of one Python file
_TIMEOUTS_FOR_A_SUITE = 6  # The whole suite may take as long as this many answers.


class Submission:
    """The folder as it was when this object was made. A file's name is such as "a/b.py".

    A folder that is too large to keep has no workspace. Its files are read when they are needed.
    """

    def __init__(self, folder: Path, timeout: float = 5) -> None:
        self.folder, self.timeout = folder.resolve(), timeout
        self._workspace: Workspace | None = None
        with suppress(FolderError):
            self._workspace = Workspace(self.folder)

    @property
    def workspace(self) -> Workspace:
        """It raises the FolderError that says why there is none."""
        return self._workspace or Workspace(self.folder)

    @cached_property
    def names(self) -> list[str]:
        """Of its Python files."""
        inside = self._workspace.inside if self._workspace else walk(self.folder)
        paths = (path.relative_to(self.folder) for path in inside if not path.is_dir())
        names = [path.as_posix() for path in islice(filter(is_their_python, paths), MOST_FILES + 1)]
        if len(names) > MOST_FILES:
            limit = f"over {MOST_FILES:,} Python files"
            raise FolderError(f"{self.folder} is too large for a kata ({limit})")
        return names

    @property
    def files(self) -> list[PythonFile]:
        return [file for file in self._parsed if isinstance(file, PythonFile)]

    @property
    def unread(self) -> list[str]:
        """For each Python file that is not among the `files`, its name and why."""
        return [why for why in self._parsed if isinstance(why, str)]

    @property
    def unread_names(self) -> list[str]:
        read = {file.name for file in self.files}
        return [name for name in self.names if name not in read]

    def read(self, name: str | Path) -> bytes:
        kept, path = self._workspace.contents if self._workspace else {}, self.folder / name
        return kept[path] if path in kept else path.read_bytes()

    def source(self, name: str) -> bytes:
        """Nothing, if it is too large or cannot be read."""
        with suppress(OSError):
            source = self.read(name)
            return source if len(source) <= _MOST_BYTES else b""
        return b""

    @cached_property
    def tests(self) -> SuiteRun:
        """One run of all its tests."""
        try:
            return self._run_tests(self.names) if self.names else NO_TESTS
        except FolderError as error:
            return SuiteRun(cause=str(error))

    def tests_without(self, left_out: Sequence[str]) -> SuiteRun:
        """They are named as in the `failures` of a run."""
        return self._run_tests(self.names, left_out=left_out) if left_out else self.tests

    def calls_of(self, name: str, function: str, collects: bool = False) -> SuiteRun:
        """A run of the tests that may call this function or method, in that file. It is watched.

        If none may, then nothing is run, unless it `collects` the tests that import the file.
        """
        try:
            assert self.workspace  # It refuses a huge folder, before we search that.
            sources = {name: self.source(name) for name in self.names}
            files = {name: self.source(name) for name in importers(sources, [name])}
            calling, tests = callers(files, function.partition(".")[0])
            calling = set(files) if collects else calling
            if calling - {name} or (calling and looks_like_tests(files[name])):
                changed = {Path(name): self.read(name) + spy.LAST_LINE}
                return self._run_tests(files, changed, only_tests=[*tests], watched=function)
        except FolderError as error:
            return SuiteRun(cause=str(error))
        return NO_TESTS

    def suite(self, runner: Runner, timeout: float) -> Suite:
        uses_numpy = any(b"numpy" in self.source(name) for name in self.names)
        return Suite(self.workspace, runner, timeout, uses_numpy)

    def tests_at(self, file: PythonFile, function: Def) -> list[CollectedTest]:
        """The cases that the test runner made of this function."""
        return [
            test
            for line in range(first_line(function), function.lineno + 1)
            for test in self._tests_by_place.get((file.name, line), [])
        ]

    def is_adapter(self, name: str) -> bool:
        return Path(name).name == ADAPTER

    def is_for_tests(self, name: str) -> bool:
        """No runner can tell us of a helper, such as tests/grids.py. There we go by the name."""
        if is_named_for_tests(name):
            return True
        is_plain = not self.tests.runner.files
        return is_plain and any(test.file == name for test in self.tests.tests)

    def style(self, run: SuiteRun, copy: Path | None = None) -> Style:
        """Of the tests in that run, as they lie in this folder or in a copy of it."""
        names = {*run.files, *(test.file for test in run.tests)}
        text = b"\n".join(map(self.source, names)).decode("utf-8", "replace")
        return Style(
            frozenset(((copy or self.folder) / name).parent for name in names),
            frozenset(re.findall(r"\b(?:def|class) (\w+)", text)),
            any(test.is_unittest for test in run.tests),
            run.naming,
        )

    @cached_property
    def _parsed(self) -> list[PythonFile | str]:
        return [_parsed(self, name) for name in self.names]

    @cached_property
    def _tests_by_place(self) -> dict[tuple[str, int], list[CollectedTest]]:
        places = defaultdict(list)
        for test in self.tests.tests:
            places[test.file, test.line].append(test)
        return places

    def _run_tests(
        self, names: Collection[str], changed: Mapping[Path, bytes] = {}, **settings: object
    ) -> SuiteRun:
        """Only these files may be collected. The first runner that finds any tests decides."""
        ignored = [name for name in self.names if name not in names]
        settings |= {"audits": True, "goes_on": True, "ignored": ignored}

        def run_by(runner: Runner) -> SuiteRun:
            suite = self.suite(runner, _TIMEOUTS_FOR_A_SUITE * self.timeout)
            with Pool(reuses=False) as pool:
                return suite.run(pool.hosts[0], changed, **settings)

        runs = []
        for runner in self._runners(names):
            runs.append(run := run_by(runner))
            if run.status == "fail" and not run.timed_out and self.workspace.depth:
                above = run_by(runner._replace(starts_above=True))
                return above if above.status == "pass" else run
            if run.status != "none" or run.tests or any(run.files.values()):
                return run
        return runs[0]

    def _runners(self, names: Collection[str]) -> Iterator[Runner]:
        """The ways in which a learner may be running their tests, the plainest first."""
        if has_pytest():
            yield Runner("pytest")
            if files := [name for name in names if looks_like_tests(self.source(name))]:
                yield Runner("pytest", files)
        # Of all that unittest can do, pytest lacks only load_tests.
        if not has_pytest() or any(b"load_tests" in self.source(name) for name in names):
            yield Runner("unittest")


def _parsed(submission: Submission, name: str) -> PythonFile | str:
    """The file, or else its name and why it cannot be read."""
    try:
        if len(source := submission.read(name)) > _MOST_BYTES:
            return f"{name}: it is larger than 1 MB"
        return PythonFile(name, source)
    except SyntaxError as error:
        return f"{name}:{error.lineno or 1}: {error.msg}"
    except OSError as error:
        return f"{name}: {error.strerror}"
    except ValueError as error:
        return f"{name}: {error}"
    except (RecursionError, MemoryError):
        return f"{name}: it is nested too deeply"
