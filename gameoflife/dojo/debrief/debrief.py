"""All that we can tell about how the code in a folder was written."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.history.cycles import History, follow
from gameoflife.dojo.history.record import Record, Sources, read_record
from gameoflife.dojo.history.recorder import read_sources
from gameoflife.dojo.history.rightness import Rightness, trace
from gameoflife.dojo.review.code import read_code
from gameoflife.dojo.review.edge import find_edge
from gameoflife.dojo.review.review import Design, review


@dataclass(frozen=True)
class Debrief:
    history: History | None  # None, if no run is recorded
    rightness: Rightness | None  # None, without a record or a solution
    notes: tuple[str, ...]  # what could not be read, as sentences
    design: Design


def debrief(
    folder: Path,
    target: str | None,
    options: Options,
    timeout: float,
    card: str | None = None,
    show: Callable[[str], None] = lambda progress: None,
) -> Debrief:
    code = read_code(folder)
    edge = find_edge(code, target, options, timeout) if target else None
    record = read_record(folder)
    history, rightness = None, None
    if record.runs:
        today = _today(folder, record)
        history = follow(record, today)
        rightness = trace(record.runs, today, target, options, timeout, show) if target else None
    return Debrief(history, rightness, record.notes, review(code, edge, card, history))


def _today(folder: Path, record: Record) -> Sources:
    try:
        return read_sources(folder)
    except OSError:  # A file that cannot be read today does not cost the whole record.
        return record.runs[-1].files
