"""All that we can tell about how the code in a folder was written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gameoflife.dojo.exercises.given import Given
from gameoflife.dojo.history.cycles import History, follow
from gameoflife.dojo.history.record import Record, Sources, read_record
from gameoflife.dojo.history.recorder import read_sources
from gameoflife.dojo.history.rightness import Rightness, trace
from gameoflife.dojo.parts.report import design_topics
from gameoflife.dojo.parts.switches import EdgeDesign
from gameoflife.dojo.parts.task import Checked
from gameoflife.dojo.review.edge import find_edge
from gameoflife.dojo.review.report import topics
from gameoflife.dojo.review.review import Review, review
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.topic import Topic


@dataclass(frozen=True)
class Debrief:
    history: History | None  # None, if no run is recorded
    rightness: Sequence[Rightness]  # for each part; none without a record or a solution
    notes: tuple[str, ...]  # what could not be read, as sentences
    review: Review
    design: EdgeDesign | None  # None, unless the solution is the kata

    @property
    def topics(self) -> list[Topic]:
        """About the design and the tests."""
        return [*(design_topics(self.design) if self.design else []), *topics(self.review)]


def debrief(
    submission: Submission,
    checked: Checked | None,
    design: EdgeDesign | None,
    card: str | None = None,
    show: Callable[[str], None] = lambda progress: None,
) -> Debrief:
    first = next(iter(checked.verdicts)) if checked else None
    edge = find_edge(submission, first.target, first.options) if first else None
    record = read_record(submission.folder)
    history: History | None = None
    rightness: Sequence[Rightness] = ()
    if record.runs:
        today = _today(submission.folder, record)
        history = follow(record, today, submission.tests.naming, Given(record.runs[0].files))
        rightness = trace(history.steps, today, submission, checked, show) if checked else ()
    return Debrief(
        history, rightness, record.notes, review(submission, edge, card, history), design
    )


def _today(folder: Path, record: Record) -> Sources:
    try:
        return read_sources(folder)
    except OSError:  # A file that cannot be read today does not cost the whole record.
        return record.runs[-1].files
