"""Reads what the recorder wrote. A record may come from anyone, so each entry is checked."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path, PureWindowsPath

from gameoflife.dojo.debrief.recorder import RECORD, VERSION, ignored_by_git
from gameoflife.dojo.submission.submission import Submission

Sources = Mapping[str, str | None]  # A file that was too large to keep has no text.


@dataclass(frozen=True)
class Run:
    number: int
    time: datetime
    light: str  # red or green
    tests: Mapping[str, str] | None  # passed, failed or skipped; a command names no tests
    is_partial: bool  # Tests were chosen, or it stopped early. Perhaps all ran even so.
    files: Sources
    private: frozenset[str] = frozenset()  # files that git ignores, and an older recorder kept

    def __str__(self) -> str:
        return f"{self.time:%H:%M} (run {self.number})"

    @property
    def letter(self) -> str:
        return self.light[0].upper()

    @property
    def failures(self) -> list[str]:
        """The tests that failed. A name without "::" is a file that could not be imported."""
        return [name for name, outcome in (self.tests or {}).items() if outcome == "failed"]

    @property
    def unimported(self) -> list[str]:
        return [name for name in self.failures if "::" not in name]


@dataclass(frozen=True)
class Record:
    runs: tuple[Run, ...]
    notes: tuple[str, ...]  # a sentence for each entry or file that was left out


def read_record(folder: Path) -> Record:
    runs: list[Run] = []
    notes = []
    for path in sorted((folder / RECORD).glob("[!.]*.json")):
        try:
            runs.append(_read_run(len(runs) + 1, json.loads(path.read_bytes())))
        except NotImplementedError:
            notes.append(f"{RECORD}/{path.name} needs a newer gameoflife, and is left out.")
        except (OSError, ValueError, RecursionError):
            notes.append(f"{RECORD}/{path.name} is damaged, and is left out.")
    for name in sorted({name for run in runs for name, text in run.files.items() if text is None}):
        notes.append(f"{name} was too large to record, so changes to it are not seen.")
    private = frozenset(ignored_by_git(folder, {name for run in runs for name in run.files}))
    return Record(tuple(replace(run, private=private) for run in runs), tuple(notes))


def today(submission: Submission) -> Sources:
    """Its Python files, as the recorder would keep them."""
    sources = {name: submission.source(name) for name in submission.names}
    return {name: source.decode("utf-8", "surrogateescape") for name, source in sources.items()}


def changed_files(before: Sources, after: Sources) -> list[str]:
    return sorted({name for name, _ in before.items() ^ after.items()})


def as_bytes(text: str) -> bytes:
    """A recorded file as it was on the disk."""
    return text.encode("utf-8", "surrogateescape")


def _read_run(number: int, entry: object) -> Run:
    match entry:
        case {"version": int(version)} if version > VERSION:
            raise NotImplementedError
        case {
            "version": 1,
            "time": str(text),
            "light": "red" | "green" as light,
            "partial": bool(is_partial),
            "tests": dict() | None as tests,
            "files": dict(files),
        }:
            time = datetime.fromisoformat(text)
            has_outcomes = all(
                outcome in ("passed", "failed", "skipped") for outcome in (tests or {}).values()
            )
            if time.tzinfo and has_outcomes and all(_is_a_file(*file) for file in files.items()):
                return Run(number, time, light, tests, is_partial, files)
    raise ValueError


def _is_a_file(name: str, text: object) -> bool:
    """The files are written out again to be checked, and must stay inside their folder."""
    path = PureWindowsPath(name)  # It knows both kinds of slash.
    if isinstance(text, str):
        as_bytes(text)  # This refuses a text that no file could have held.
    is_inside = bool(path.name) and not path.anchor and ".." not in path.parts and "\0" not in name
    return is_inside and isinstance(text, str | None)
