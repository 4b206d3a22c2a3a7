"""All that we can tell about how the code in a folder was written."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.debrief.cycles import History, follow
from gameoflife.dojo.debrief.record import Record, Sources, read_record
from gameoflife.dojo.debrief.recorder import read_sources
from gameoflife.dojo.debrief.review import Review, review
from gameoflife.dojo.debrief.review_report import topics
from gameoflife.dojo.debrief.rightness import Rightness, trace
from gameoflife.dojo.exercises.given import Given
from gameoflife.dojo.kata.report import design_topics
from gameoflife.dojo.kata.switches import EdgeDesign
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.topic import Topic


@dataclass(frozen=True)
class Debrief:
    history: History | None  # None, if no run is recorded
    rightness: Sequence[Rightness]  # for each part; none without a record or a solution
    notes: tuple[str, ...]  # what could not be read, as sentences
    review: Review
    design: EdgeDesign | None  # None, unless the solution is the kata
    topics: Sequence[Topic]  # about the design and the tests


class Past(NamedTuple):
    record: Record
    today: Sources


def read_past(folder: Path) -> Past:
    record = read_record(folder)
    try:
        return Past(record, read_sources(folder))
    except OSError:  # A file that cannot be read today does not cost the whole record.
        return Past(record, record.runs[-1].files if record.runs else {})


def debrief(
    submission: Submission,
    past: Past,
    checked: Checked | None,
    design: EdgeDesign | None,
    card: str | None = None,
    show: Callable[[str], None] = lambda progress: None,
) -> Debrief:
    record, today = past
    given = Given(record.runs[0].files if record.runs else today)
    history = follow(record, today, submission.tests.naming, given) if record.runs else None
    rightness: Sequence[Rightness] = ()
    if history and checked:
        rightness = trace(history.steps, today, submission, checked, show)
    reviewed = review(submission, checked, card, history)
    to_say = [_asking_only_them(topic, submission, given) for topic in _topics(reviewed, design)]
    return Debrief(history, rightness, record.notes, reviewed, design, to_say)


def _topics(reviewed: Review, design: EdgeDesign | None) -> Iterator[Topic]:
    """The customer asks everyone a question. We ask it only if there are switches to talk about."""
    for topic in design_topics(design) if design else []:
        yield topic if topic.findings else topic._replace(question="")
    yield from topics(reviewed)


def _asking_only_them(topic: Topic, submission: Submission, given: Given) -> Topic:
    """Lines that all came with the starter are still listed, but raise no question."""
    files = {file.name: file for file in submission.files}
    ours = [given.holds(files[finding.file], finding.line) for finding in topic.findings]
    return topic._replace(question="") if ours and all(ours) else topic
