"""Judging a whole class: one row for each submission."""

import csv
import io
from collections.abc import Iterable, Mapping
from pathlib import Path

from gameoflife.formats.errors import printable

COLUMNS = ["name", "verdict", "mistakes", "tests", "faults_planted", "faults_caught"]


def submissions(folder: Path, reports: Path | None) -> list[Path]:
    """The subfolders in order of name, without hidden ones and our own reports."""
    found = [
        path
        for path in folder.iterdir()
        if path.is_dir() and not path.name.startswith(".")
        if path.name not in ("__pycache__", "__MACOSX")
        if not (reports and path.resolve() == reports.resolve())
    ]
    if not found:
        raise ValueError(f"{folder} has no subfolders; give each submission a folder of its own")
    return sorted(found, key=lambda path: path.name)


def as_csv(rows: Iterable[Mapping[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows([_field(row.get(column)) for column in COLUMNS] for row in rows)
    return text.getvalue()


def _field(value: object) -> str:
    if isinstance(value, list):
        value = " ".join(value)
    text = "" if value is None else printable(str(value))[:1000]
    # A spreadsheet would run this as a formula. An apostrophe keeps it text.
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text
