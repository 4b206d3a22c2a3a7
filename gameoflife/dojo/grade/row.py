"""From a submission to its row. Whatever goes wrong on the way costs that row alone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from gameoflife.dojo.check.solutions.function import MissingError, split_target
from gameoflife.dojo.grade.entries import Entry
from gameoflife.dojo.grade.staging import staged
from gameoflife.dojo.mutation.score import Score
from gameoflife.dojo.parts.switches import EdgeDesign
from gameoflife.dojo.submission.workspace import FolderError
from gameoflife.formats.errors import printable


@dataclass(frozen=True)
class Row:
    name: str
    verdict: str
    mistakes: tuple[str, ...] = ()
    tests: str | None = None
    faults_planted: int | None = None
    faults_caught: int | None = None
    doubt: str = ""  # why a person should look at it, although it is right or wrong
    parts_right: int | None = None  # These two are counted if no solution was named.
    switches: int | None = None


Judge = Callable[[Path, str], tuple[Row, str]]  # from a folder and a target to a row and a report


def graded(submission: Entry, target: str, judge: Judge) -> tuple[Row, str]:
    """A submission's row, and the report for its student."""
    file, function = split_target(target)
    notes: tuple[str, ...] = ()
    try:
        with staged(submission, file) as kata:
            notes = kata.notes
            row, report = judge(kata.folder, f"{kata.solution}:{function}")
        row = replace(row, doubt=row.doubt or kata.doubt)
    except Exception as error:
        verdict = "missing" if isinstance(error, MissingError) else "no answer"
        row = Row(submission.name, verdict, (cause_of(error),))
        report = printable(f"{verdict.capitalize()}: {cause_of(error)}.")
    return row, "\n".join([*map(printable, notes), "", report]).lstrip("\n")


def cause_of(error: Exception) -> str:
    if isinstance(error, MissingError | FolderError):
        return str(error)
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return f"gameoflife itself failed with {type(error).__name__}: {error}".rstrip(": ")


def as_row(name: str, score: Score, design: EdgeDesign | None = None) -> Row:
    verdict, status = score.verdict, score.tests.status
    mistakes, doubt = tuple(score.checked.mistakes), ""
    if verdict.suggested_size:
        mistakes += (f"It may be meant for --size {verdict.suggested_size}.",)
        doubt = f"perhaps meant for --size {verdict.suggested_size}"
    elif verdict.word == "right" and status == "pass" and not score.planted:
        doubt = "the tests pass, but could not be scored"
    row = Row(name, verdict.word, mistakes, status, len(score.planted) or None, score.caught, doubt)
    if not design:
        return row
    row = replace(row, parts_right=len(score.checked.right))
    if design.doubts:
        return replace(row, doubt=doubt or "the switches could not be counted")
    return replace(row, switches=len(design.switches))
