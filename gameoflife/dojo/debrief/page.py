"""A debrief as one page, for the projector or the printer. It has no script, and loads nothing."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from gameoflife.dojo.debrief.changes import changes
from gameoflife.dojo.debrief.cycles import RecordedStep
from gameoflife.dojo.debrief.debrief import Debrief
from gameoflife.dojo.debrief.history_report import NO_RECORD, facts
from gameoflife.dojo.debrief.record import Run, Sources
from gameoflife.dojo.debrief.rightness import Rightness, UnnoticedBreak, unnoticed_breaks
from gameoflife.dojo.debrief.rightness_report import heading, proof, rightness_facts
from gameoflife.dojo.debrief.time_line import colour, time_line, title
from gameoflife.dojo.debrief.words import RUNS, as_written, letter
from gameoflife.dojo.submission.topic import Topic, label
from gameoflife.formats.errors import printable

_TAGS = {"+": "ins", "-": "del"}


def page(debrief: Debrief) -> str:
    frame = (files("gameoflife.dojo.debrief") / "page.html").read_text(encoding="utf-8")
    return frame.replace("<!-- body -->", "\n".join(_body(debrief)))


def _body(debrief: Debrief) -> Iterator[str]:
    history, traced = debrief.history, debrief.rightness
    breaks = {broke.step.run.number: _break(broke, traced) for broke in unnoticed_breaks(traced)}
    if history:
        yield from time_line(history.steps, breaks)
    yield from _topics(facts(history, most=None) if history else [Topic(NO_RECORD)])
    yield from _topics(map(Topic, debrief.notes))
    if when_right := [fact for rightness in traced for fact in rightness_facts(rightness)]:
        yield "<h2>When was it right?</h2>"
        yield from _topics(when_right)
        yield from breaks.values()
    yield "<h2>The design and the tests</h2>"
    yield from _topics(debrief.topics)
    if history:
        yield "<h2>Each run</h2>"
        for step in history.steps:
            yield from _run(step, title(step, breaks), breaks.get(step.run.number))


def _topics(topics: Iterable[Topic]) -> Iterator[str]:
    """Each finding stands beside its line of code."""
    for topic in topics:
        text, question = _sentence(topic.text), f"<em>{_text(topic.question)}</em>"
        if not topic.findings:
            yield f"<p>{text} {question}</p>"
            continue
        yield f"<p>{text}</p><table>"
        for finding, count in Counter(topic.findings).items():
            place, code = _text(f"{finding.file}:{finding.line}"), _text(finding.code)
            words = _text(label(finding)) + (f", {count} times" if count > 1 else "")
            yield f"<tr><td>{place}</td><td><code>{code}</code></td><td>{words}</td></tr>"
        yield f"</table><p>{question}</p>"


def _break(broke: UnnoticedBreak, traced: Sequence[Rightness]) -> str:
    """A grid that shows the mistake, and then the change that made it, which may be long."""
    grid = "\n".join(map(_text, proof(broke)))
    return (
        f"<section><p><strong>{_sentence(heading(broke, traced))}</strong></p>"
        f"<pre>{grid}</pre>{_changes(broke.before.files, broke.step.run)}</section>"
    )


def _run(step: RecordedStep, summary: str, unnoticed_break: str | None) -> Iterator[str]:
    run, news = step.run, step.news
    yield f'<details class="{colour(step)}"><summary><b>{letter(step)}</b> {summary}</summary>'
    yield f'<div id="run-{run.number}">'  # A browser opens the details that a link leads into.
    if unnoticed_break:
        yield unnoticed_break
    elif not news.is_whole:
        yield "<p>Perhaps not all tests ran.</p>"
    lists = {
        "Cannot be imported": run.unimported,
        "Fails": [name for name in run.failures if name not in run.unimported],
        "Dropped while failing": news.dropped,
        "Passed at once": news.at_once,
    }
    for what, names in lists.items():
        yield from (f"<p>{what}: <code>{_text(as_written(name))}</code></p>" for name in names)
    if not unnoticed_break:
        yield from _what_changed(step)
    yield '<a class="screen" href="#top">Back to the time line</a></div></details>'


def _what_changed(step: RecordedStep) -> Iterator[str]:
    run, since = step.run, step.since
    if since and since.number < run.number - 1:
        yield "<p>" + _sentence(f"Since run {since.number}:") + "</p>"
    # Of the first run show all but the recorder, which the pair did not write.
    yield _changes(since.files if since else {"conftest.py": run.files.get("conftest.py")}, run)


def _changes(before: Sources, run: Run) -> str:
    lines = []
    for line in changes(before, run):
        tag = _TAGS.get(line[0], "span")
        lines.append(f"<{tag}>{_text(line)}</{tag}>")
    return "<pre>" + "\n".join(lines) + "</pre>" if lines else "<p>No recorded file changed.</p>"


def _sentence(text: str) -> str:
    """Each run that it names is a link."""
    link = r'<a href="#run-\g<2>">\g<0></a>'
    return RUNS.sub(lambda runs: re.sub(r"(runs? )?(\d+)", link, runs[0]), _text(text))


def _text(text: str) -> str:
    return html.escape(printable(text))
