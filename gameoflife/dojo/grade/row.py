"""From a submission to its row. Whatever goes wrong on the way costs that row alone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from gameoflife.dojo.check.solutions.function import MissingError, split_target
from gameoflife.dojo.grade.entries import Entry
from gameoflife.dojo.grade.look import from_the_walkthrough, look
from gameoflife.dojo.grade.staging import staged
from gameoflife.dojo.grade.unused import Ran
from gameoflife.dojo.kata.design import Design
from gameoflife.dojo.mutation.score import Score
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
    look: tuple[str, ...] = ()  # why a person should look at it
    parts_right: int | None = None  # These four are filled in if no solution was named.
    switches: int | None = None
    one_step: str | None = None
    cycles: int | None = None


# From a folder and a target to a row, a report, and the files that ran.
Judge = Callable[[Path, str], tuple[Row, str, Ran]]


def graded(submission: Entry, target: str, judge: Judge) -> tuple[Row, str]:
    """A submission's row, and the report for its student."""
    function = split_target(target)[1]
    kata, report, ours = None, "", list[str]()
    try:
        with staged(submission, target) as kata:
            ours += from_the_walkthrough(kata.folder / kata.solution)
            row, report, ran = judge(kata.folder, f"{kata.solution}:{function}")
            kata.find_unused(ran)
    except Exception as error:
        verdict = "missing" if isinstance(error, MissingError) else "no answer"
        cause = cause_of(error)
        row = Row(submission.name, verdict, (cause,), look=(f"{verdict.capitalize()}: {cause}.",))
    if kata:
        row = replace(row, look=(*row.look, *ours, *kata.doubts))
    notes = "\n".join(map(printable, kata.notes if kata else ()))
    return row, "\n\n".join(text for text in [_warning(row), notes, report] if text)


def _warning(row: Row) -> str:
    """A report is never surer than its row."""
    lines = ["This result is not final. Your teacher should look at:"]
    lines += [printable(f"  {doubt}") for doubt in row.look]
    return "\n".join(lines) if row.look else ""


def cause_of(error: Exception) -> str:
    if isinstance(error, MissingError | FolderError):
        return str(error)
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return f"gameoflife itself failed with {type(error).__name__}: {error}".rstrip(": ")


def as_row(name: str, score: Score, design: Design | None, cycles: int | None) -> Row:
    return Row(
        name,
        verdict=score.verdict.word,
        mistakes=tuple(score.checked.mistakes),
        tests=score.tests.status,
        faults_planted=len(score.planted) or None,
        faults_caught=score.caught,
        look=look(score, design),
        parts_right=len(score.checked.right) if design else None,
        switches=len(design.switches) if design and not design.doubts else None,
        one_step={True: "yes", False: "no", None: None}[design.one_step] if design else None,
        cycles=cycles,
    )
