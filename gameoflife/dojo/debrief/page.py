"""A debrief as one page, for the projector or the printer. It has no script, and loads nothing."""

import html
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from gameoflife.dojo.debrief.debrief import Debrief
from gameoflife.dojo.history.cycles import History, RecordedStep
from gameoflife.dojo.history.record import Sources
from gameoflife.dojo.history.report import (
    NO_RECORD,
    diff,
    facts,
    heading,
    letter,
    proof,
    rightness_facts,
)
from gameoflife.dojo.history.rightness import Rightness, unnoticed_breaks
from gameoflife.dojo.submission.topic import Topic, label
from gameoflife.formats.errors import printable

_PIXELS_A_MINUTE = 24
_KEY = "R is red, G is green. A longer bar is a longer time. Choose a run to open it."
_TAGS = {"+": "ins", "-": "del"}


def page(debrief: Debrief) -> str:
    frame = (files("gameoflife.dojo.debrief") / "page.html").read_text(encoding="utf-8")
    return frame.replace("<!-- body -->", "\n".join(_body(debrief)))


def _body(debrief: Debrief) -> Iterator[str]:
    history = debrief.history
    if history:
        yield from _time_line(history)
    yield from _topics(facts(history) if history else [Topic(NO_RECORD)])
    yield from _topics(map(Topic, debrief.notes))
    if debrief.rightness:
        yield from _rightness(debrief.rightness)
    yield "<h2>The design and the tests</h2>"
    yield from _topics(debrief.topics)
    if history:
        yield from _runs(history)


def _topics(topics: Iterable[Topic]) -> list[str]:
    return [line for topic in topics for line in _topic(topic)]


def _rightness(traced: Sequence[Rightness]) -> Iterator[str]:
    yield "<h2>When was it right?</h2>"
    for rightness in traced:
        yield from _topics(rightness_facts(rightness))
    for broke in unnoticed_breaks(traced):
        yield f"<section><p><strong>{heading(broke, traced)}</strong></p>"
        yield _diff(broke.before.files, broke.run.files)
        yield "<pre>" + "\n".join(map(_text, proof(broke))) + "</pre></section>"


def _topic(topic: Topic) -> Iterator[str]:
    """Each finding stands beside its line of code."""
    if not topic.findings:
        yield f"<p>{_text(topic.text)} <em>{_text(topic.question)}</em></p>"
        return
    yield f"<p>{_text(topic.text)}</p><table>"
    for finding, count in Counter(topic.findings).items():
        place, code = f"{_text(finding.file)}:{finding.line}", f"<code>{_text(finding.code)}</code>"
        words = _text(label(finding)) + (f", {count} times" if count > 1 else "")
        yield f"<tr><td>{place}</td><td>{code}</td><td>{words}</td></tr>"
    yield f"</table><p><em>{_text(topic.question)}</em></p>"


def _time_line(history: History) -> Iterator[str]:
    """Each light is a link to its run. The bar after it is as long as the time to the next."""
    yield '<nav aria-label="The runs along a time line">'
    steps = history.steps
    for step, after in zip(steps, [*steps[1:], steps[-1]], strict=True):
        run, width = step.run, round((after.clock - step.clock) / 60 * _PIXELS_A_MINUTE)
        if step.pause:
            yield "<span>break</span>"
        yield (
            f'<a class="{run.light}" href="#run-{run.number}" title="{_title(step)}" '
            f'aria-label="{_title(step)}"><b>{letter(run)}</b>'
            f'<i style="width:{width}px"></i><small>{run.number}</small></a>'
        )
    yield f'</nav><p class="key">{_KEY}</p>'


def _runs(history: History) -> Iterator[str]:
    yield "<h2>Each run</h2>"
    # Of the first run show all but the recorder, which the pair did not write.
    before: Sources = {"conftest.py": history.steps[0].run.files.get("conftest.py")}
    for step in history.steps:
        run = step.run
        yield f'<details class="{run.light}"><summary><b>{letter(run)}</b> {_title(step)}</summary>'
        yield f'<div id="run-{run.number}">'  # A browser opens the details that a link leads into.
        if run.is_partial:
            yield "<p>Perhaps not all tests ran.</p>"
        for name in run.failures:
            what = "Fails" if "::" in name else "Cannot be imported"
            yield f"<p>{what}: <code>{_text(name)}</code></p>"
        yield _diff(before, run.files)
        yield '<a href="#top">Back to the time line</a></div></details>'
        before = run.files


def _title(step: RecordedStep) -> str:
    return f"Run {step.run.number} at {step.run.time:%H:%M:%S}, {step.run.light}: {step.name}"


def _diff(before: Sources, after: Sources) -> str:
    lines = []
    for line in diff(before, after):
        tag = _TAGS.get(line[0], "span")
        lines.append(f"<{tag}>{_text(line)}</{tag}>")
    return "<pre>" + "\n".join(lines) + "</pre>" if lines else "<p>No line changed.</p>"


def _text(text: str) -> str:
    return html.escape(printable(text))
