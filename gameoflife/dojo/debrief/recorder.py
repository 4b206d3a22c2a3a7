"""Records each run of the tests, for the debrief. You need not read or change this file.

A starter holds it as conftest.py, so it uses the standard library alone.
"""

from __future__ import annotations

import json
import os
import subprocess
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta, timezone
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

RECORD = ".gameoflife-record"
VERSION = 1
STAMP = "%Y%m%d-%H%M%S-%f"
MOST_BYTES = 300_000  # of source, in one run
MOST_FILES = 2000
SOURCE = ".py .java .kt .scala .clj .js .mjs .cjs .jsx .ts .tsx .c .h .cc .cpp .hpp .cs .fs .go .rs"
SOURCE += " .swift .dart .rb .php .pl .lua .r .jl .hs .ml .ex .exs .erl .feature"
NOT_SOURCE = "__pycache__ site-packages node_modules vendor build dist target obj coverage htmlcov"


def pytest_configure(config: Any) -> None:
    """Pytest calls this before it imports the tests."""
    listings = ["collectonly", "setuponly", "setupplan", "showfixtures", "show_fixtures_per_test"]
    runs_no_tests = any(config.getoption(name, False) for name in listings)
    is_a_worker = hasattr(config, "workerinput")  # of pytest-xdist
    if is_on() and not runs_no_tests and not is_a_worker:
        config.pluginmanager.register(Listener(Path(__file__).parent, config.rootpath))


def is_on() -> bool:
    return os.environ.get("GAMEOFLIFE_RECORD") != "off"


class Listener:
    """Hears from pytest how each test ends."""

    def __init__(self, folder: Path, root: Path) -> None:
        self.folder, self.root = folder.resolve(), root
        # `gameoflife record -- pytest` hands its id down, so that the run is kept only once.
        self.recording = Recording(self.folder, os.environ.get("GAMEOFLIFE_RUN"))
        self.reports: dict[str, list[Any]] = {}
        self.line = ""

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.reports[nodeid] = []

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.reports.setdefault(report.nodeid, []).append(report)

    def pytest_collectreport(self, report: Any) -> None:
        if not report.passed:
            self.reports[report.nodeid] = [report]

    def pytest_sessionfinish(self, session: Any) -> None:
        tests = {}
        for name, reports in self.reports.items():
            file, colons, test = name.partition("::")
            path = (self.root / file).resolve()
            if self.folder in path.parents:
                tests[path.relative_to(self.folder).as_posix() + colons + test] = outcome(reports)
        if tests:
            light = "red" if "failed" in tests.values() else "green"
            self.line = self.recording.save(light, tests, self.is_partial(session))

    def pytest_unconfigure(self, config: Any) -> None:
        if self.line and (terminal := config.pluginmanager.get_plugin("terminalreporter")):
            terminal.write_line(self.line)

    def is_partial(self, session: Any) -> bool:
        """Were only some tests chosen, or did the run stop early?"""
        choices = ["keyword", "markexpr", "deselect", "ignore", "lf", "stepwise"]
        has_a_choice = any(session.config.getoption(name, False) for name in choices)
        stopped_early = len(self.reports) < session.testscollected
        return has_a_choice or stopped_early or self.leaves_out_a_file(session.config)

    def leaves_out_a_file(self, config: Any) -> bool:
        chosen = {(config.invocation_params.dir / argument).resolve() for argument in config.args}
        files = [self.folder / name for name in self.recording.files]
        tests = [file for file in files if any(map(file.match, config.getini("python_files")))]
        return any(chosen.isdisjoint([file, *file.parents]) for file in tests)


def outcome(reports: list[Any]) -> str:
    was_stopped = not reports or reports[-1].when in ("setup", "call")  # by Ctrl-C
    if was_stopped or any(report.failed for report in reports):
        return "failed"
    has_passed = any(report.passed and report.when == "call" for report in reports)
    return "passed" if has_passed else "skipped"


class Recording:
    """One run. Make it as the run begins: it reads the files at once."""

    def __init__(self, folder: Path, run_id: str | None = None) -> None:
        self.record = folder / RECORD
        self.time = datetime.now().astimezone()
        self.id = run_id or os.urandom(4).hex()
        self.files: dict[str, str | None] = {}
        self.error: OSError | None = None
        try:
            self.files = read_sources(folder)
        except OSError as error:
            self.error = error

    def save(self, light: str, tests: dict[str, str] | None = None, partial: bool = False) -> str:
        """Add the run to the record, and return a line to show."""
        try:
            if self.error:
                raise self.error
            earlier = sorted(self.record.glob("[0-9]" * 8 + "-*-*-*-*.json"))
            name = f"{self.stamp_after(earlier)}-{self.id}-{light}"
            self.write(name, {"light": light, "partial": partial, "tests": tests})
        except (OSError, ValueError) as error:
            return f"This run was not recorded: {error}"
        latest = [path.stem for path in earlier[-17:]] + [name]
        lights = " ".join("G" if each.endswith("green") else "R" for each in latest)
        return f"Recorded. The latest lights, Red or Green: {lights}"

    def stamp_after(self, earlier: list[Path]) -> str:
        """The names of the files give the order of the runs, even if the clock is put back."""
        time = self.time.astimezone(timezone.utc).replace(tzinfo=None)
        if earlier:
            latest = datetime.strptime(earlier[-1].name[:22], STAMP)
            time = max(time, latest + timedelta(microseconds=1))
        return time.strftime(STAMP)

    def is_saved(self) -> bool:
        return any(self.record.glob(f"*-{self.id}-*.json"))

    def write(self, name: str, result: dict[str, object]) -> None:
        """A file of its own, which appears whole or not at all. So no run can harm another."""
        entry = {"version": VERSION, "time": self.time.isoformat(), **result, "files": self.files}
        self.record.mkdir(exist_ok=True)
        (self.record / ".gitignore").write_text("*\n", "utf-8")
        draft = self.record / f"{name}.part"
        draft.write_text(json.dumps(entry, indent=1), "utf-8")
        draft.replace(draft.with_suffix(".json"))


def read_sources(folder: Path) -> dict[str, str | None]:
    """The text of each source file. Past the limit, the largest files have only a name."""
    files: dict[str, str | None] = {}
    size = 0
    for path in sorted(find_sources(folder), key=lambda path: path.stat().st_size):
        size += path.stat().st_size
        text = path.read_bytes().decode("utf-8", "surrogateescape") if size <= MOST_BYTES else None
        files[path.relative_to(folder).as_posix()] = text
    return dict(sorted(files.items()))


def find_sources(folder: Path) -> list[Path]:
    paths: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if holds_source(Path(parent, name))]
        paths += [Path(parent, name) for name in folders + names if not name.startswith(".")]
        if len(paths) > MOST_FILES:
            raise OSError(f"the folder holds over {MOST_FILES:,} files")
    sources = [path for path in paths if path.suffix.lower() in SOURCE.split()]
    files = [path for path in sources if path.is_file() and not path.is_symlink()]
    found = {path.relative_to(folder).as_posix() for path in files}
    return [folder / name for name in sorted(found - ignored_by_git(folder, found))]


def holds_source(folder: Path) -> bool:
    is_an_environment = any(os.path.lexists(folder / name) for name in ["pyvenv.cfg", "conda-meta"])
    return not (
        folder.name.startswith(".") or folder.name in NOT_SOURCE.split() or is_an_environment
    )


def ignored_by_git(folder: Path, names: Collection[str]) -> set[str]:
    """Such files may hold secrets. A line above the folder that ignores all of it is not meant."""
    folder = folder.resolve()
    top = next((top for top in [folder, *folder.parents] if (top / ".git").exists()), None)
    ignored = ask_git(folder, names) if top else None
    if ignored is None or ignored == set(names):
        return set(listed(folder, names, top or folder))
    return ignored


def ask_git(folder: Path, names: Collection[str]) -> set[str] | None:
    command, question = ["git", "check-ignore", "-z", "--stdin"], os.fsencode("\0".join(names))
    try:
        done = subprocess.run(command, cwd=folder, input=question, capture_output=True)
    except OSError:
        return None
    return set(os.fsdecode(done.stdout).split("\0")[:-1]) if done.returncode in (0, 1) else None


def listed(kata: Path, names: Collection[str], top: Path) -> Iterator[str]:
    """Without git, we read each .gitignore up to the top. We skip exceptions, which have a !."""
    for folder in {parent for name in names for parent in (kata / name).parents}:
        if folder.is_relative_to(top) and (folder / ".gitignore").is_file():
            inside = [name for name in names if (kata / name).is_relative_to(folder)]
            paths = {name: f"/{(kata / name).relative_to(folder).as_posix()}/" for name in inside}
            for line in (folder / ".gitignore").read_text("utf-8-sig", "replace").splitlines():
                start = "/" if line.startswith("/") and "**" not in line else "*/"
                glob = line.strip().strip("/").removeprefix("**/").replace("**/", "*")
                found = {name for name in inside if fnmatch(paths[name], f"{start}{glob}/*")}
                if glob and (folder.is_relative_to(kata) or found != set(names)):
                    yield from found
