"""A debrief as one page, for the projector or the printer. It has no script, and loads nothing."""

import html
import re
from collections.abc import Collection, Iterable, Iterator
from importlib.resources import files

from gameoflife.dojo.debrief.breaks import UnnoticedBreak
from gameoflife.dojo.debrief.cards import card_topic
from gameoflife.dojo.debrief.changes import changes
from gameoflife.dojo.debrief.debrief import Debrief, further_topics, main_topics
from gameoflife.dojo.debrief.history import History, is_timed, seconds_before
from gameoflife.dojo.debrief.moves import RecordedMove
from gameoflife.dojo.debrief.record import Run, Sources
from gameoflife.dojo.debrief.rightness_report import heading, proof
from gameoflife.dojo.submission.topic import Topic, label
from gameoflife.dojo.wording import duration
from gameoflife.formats.errors import printable

_RUNS = re.compile(r"(?<![\w\[-])runs? \d+(, \d+)*\b")
_TAGS = {"+": "ins", "-": "del"}
_PIXELS_A_MINUTE = 24
_SIGNS = {
    "broke unnoticed": "!",
    "gone while failing": "✕",
    "changed while failing": "~",
    "passed at once": "=",
}


def page(debrief: Debrief) -> str:
    frame = (files("gameoflife.dojo.debrief") / "page.html").read_text(encoding="utf-8")
    return frame.replace("<!-- body -->", "\n".join(_body(debrief)))


def _body(debrief: Debrief) -> Iterator[str]:
    history, breaks = debrief.history, debrief.breaks
    if history:
        yield from _time_line(history, breaks)
    yield from _topics([*map(heading, breaks.values()), *main_topics(debrief, most=None)])
    yield from _topics(further_topics(debrief, most=None))
    yield from _topics([card_topic(debrief.card)] if debrief.card else [])
    if history:
        yield "<h2>Each run</h2>"
        for move in history.moves:
            yield from _run(move, _title(move, breaks), breaks.get(move.run.number))


def _time_line(history: History, unnoticed: Collection[int]) -> Iterator[str]:
    """Each light is a link to its run. The bar after it is as long as the time to the next."""
    moves, longest = history.moves, history.longest_red
    yield '<nav aria-label="The runs along a time line">'
    for move, after in zip(moves, [*moves[1:], None], strict=True):
        run, seconds = move.run, seconds_before(after) if after and is_timed(after) else 0
        if not is_timed(move) and seconds_before(move) > 0:
            yield f"<span>{duration(seconds_before(move))} later</span>"
        words, signs = _title(move, unnoticed), "".join(map(_sign, _marks(move, unnoticed)))
        flags = ["end of the longest red"] if longest and move is longest.end else []
        flags += ["broke unnoticed"] if run.number in unnoticed else []
        flag = f"<strong>{'; '.join(flags)}</strong>" if flags else ""
        yield (
            f'<a class="{run.light}" href="#run-{run.number}" title="{words}" aria-label="{words}">'
            f'<b>{run.letter}</b><i style="width:{round(seconds / 60 * _PIXELS_A_MINUTE)}px"></i>'
            f"<small>{run.number}{signs}</small>{flag}</a>"
        )
    used = {mark for move in moves for mark in _marks(move, unnoticed)}
    signs = " ".join(f"{_sign(mark)} {mark} &emsp;" for mark in _SIGNS if mark in used)
    yield "</nav>"
    yield '<p class="key">R is red, G is green. A longer bar is a longer time.</p>'
    yield f'<p class="key">{signs} <span class="screen">Choose a run to open it.</span></p>'


def _title(move: RecordedMove, unnoticed: Collection[int]) -> str:
    words = "; ".join(dict.fromkeys([move.name, *_marks(move, unnoticed)]))
    return f"Run {move.run.number} at {move.run.time:%H:%M:%S}, {move.run.light}: {words}"


def _marks(move: RecordedMove, unnoticed: Collection[int]) -> list[str]:
    is_a_break = move.run.number in unnoticed
    happened = [is_a_break, move.ended("went"), move.ended("changed"), move.news.at_once]
    return [mark for mark, has_happened in zip(_SIGNS, happened, strict=True) if has_happened]


def _sign(mark: str) -> str:
    return f'<mark class="{mark.split()[0]}">{_SIGNS[mark]}</mark>'


def _topics(topics: Iterable[Topic]) -> Iterator[str]:
    """Each finding stands beside its line of code."""
    for topic in topics:
        text, question = _sentence(topic.text), f"<em>{_text(topic.question)}</em>"
        if not topic.findings:
            yield f"<p>{text} {question}</p>"
            continue
        yield f"<p>{text}</p><table>"
        for finding in dict.fromkeys(topic.findings):
            place, code = _text(f"{finding.file}:{finding.line}"), _text(finding.code)
            words = _text(label(finding))
            yield f"<tr><td>{place}</td><td><code>{code}</code></td><td>{words}</td></tr>"
        yield f"</table><p>{question}</p>"


def _run(move: RecordedMove, summary: str, broke: UnnoticedBreak | None) -> Iterator[str]:
    run = move.run
    yield f'<details class="{run.light}"><summary><b>{run.letter}</b> {summary}</summary>'
    yield f'<div id="run-{run.number}">'  # A browser opens the details that a link leads into.
    if broke:
        grid = "\n".join(map(_text, proof(broke)))
        yield f"<p><strong>{_sentence(heading(broke).text)}</strong></p><pre>{grid}</pre>"
    if not move.news.is_whole and not run.unimported:
        yield "<p>Not all tests ran.</p>"
    lists = {
        "An error stops the import of": run.unimported,
        "Fails": [name for name in run.failures if name not in run.unimported],
        "Gone while failing": [test.name for test in move.ended("went")],
        "Changed while failing": [test.name for test in move.ended("changed")],
        "Failed before, and passes now": [test.name for test in move.ended("mended")],
        "Passed at once": move.news.at_once,
    }
    for what, names in lists.items():
        yield from (f"<p>{what}: <code>{_text(name)}</code></p>" for name in names)
    # Of the first run show all but the recorder, which the pair did not write.
    recorder = {"conftest.py": run.files.get("conftest.py")}
    yield "<p>The change before this run:</p>" if move.before else "<p>Your files:</p>"
    yield _changes(move.before.run.files if move.before else recorder, run)
    if broke and not broke.is_one_change:
        yield f"<p>All changes since it was last right:</p>{_changes(broke.last_right.files, run)}"
    yield '<a class="screen" href="#top">Back to the time line</a></div></details>'


def _changes(before: Sources, run: Run) -> str:
    lines = []
    for line in changes(before, run):
        tag = _TAGS.get(line[0], "span")
        lines.append(f"<{tag}>{_text(line)}</{tag}>")
    return "<pre>" + "\n".join(lines) + "</pre>" if lines else "<p>No recorded file changed.</p>"


def _sentence(text: str) -> str:
    """Each run that it names is a link."""
    link = r'<a href="#run-\g<2>">\g<0></a>'
    return _RUNS.sub(lambda runs: re.sub(r"(runs? )?(\d+)", link, runs[0]), _text(text))


def _text(text: str) -> str:
    return html.escape(printable(text))
