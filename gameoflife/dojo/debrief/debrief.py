"""All that we can tell about how the code in a folder was written."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.history.cycles import History, follow
from gameoflife.dojo.history.record import Record, Sources, read_record
from gameoflife.dojo.history.recorder import read_sources
from gameoflife.dojo.history.rightness import Rightness, trace
from gameoflife.dojo.review.edge import find_edge
from gameoflife.dojo.review.review import Review, review
from gameoflife.dojo.submission.submission import Submission


@dataclass(frozen=True)
class Debrief:
    history: History | None  # None, if no run is recorded
    rightness: Rightness | None  # None, without a record or a solution
    notes: tuple[str, ...]  # what could not be read, as sentences
    review: Review


def debrief(
    submission: Submission,
    target: str | None,
    options: Options,
    card: str | None = None,
    show: Callable[[str], None] = lambda progress: None,
) -> Debrief:
    edge = find_edge(submission, target, options) if target else None
    record = read_record(submission.folder)
    history, rightness = None, None
    if record.runs:
        today = _today(submission.folder, record)
        history = follow(record, today, submission.tests.naming)
        rightness = trace(record.runs, today, submission, target, options, show) if target else None
    return Debrief(history, rightness, record.notes, review(submission, edge, card, history))


def _today(folder: Path, record: Record) -> Sources:
    try:
        return read_sources(folder)
    except OSError:  # A file that cannot be read today does not cost the whole record.
        return record.runs[-1].files
