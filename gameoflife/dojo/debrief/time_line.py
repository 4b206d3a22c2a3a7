"""The runs along a time line, with a mark at each run that is worth a look."""

from collections.abc import Collection, Iterator

from gameoflife.dojo.debrief.history import History, is_timed, seconds_before
from gameoflife.dojo.debrief.steps import RecordedStep
from gameoflife.dojo.wording import duration

_PIXELS_A_MINUTE = 24
_SIGNS = {
    "broke unnoticed": "!",
    "gone while failing": "✕",
    "changed while failing": "~",
    "passed at once": "=",
}


def time_line(history: History, unnoticed: Collection[int]) -> Iterator[str]:
    """Each light is a link to its run. The bar after it is as long as the time to the next."""
    steps, longest = history.steps, history.longest_red
    yield '<nav aria-label="The runs along a time line">'
    for step, after in zip(steps, [*steps[1:], None], strict=True):
        run, seconds = step.run, seconds_before(after) if after and is_timed(after) else 0
        if not is_timed(step) and seconds_before(step) > 0:
            yield f"<span>{duration(seconds_before(step))} later</span>"
        words, signs = title(step, unnoticed), "".join(map(_sign, _marks(step, unnoticed)))
        flags = ["end of the longest red"] if longest and step is longest.end else []
        flags += ["broke unnoticed"] if run.number in unnoticed else []
        flag = f"<strong>{'; '.join(flags)}</strong>" if flags else ""
        yield (
            f'<a class="{run.light}" href="#run-{run.number}" title="{words}" aria-label="{words}">'
            f'<b>{run.letter}</b><i style="width:{round(seconds / 60 * _PIXELS_A_MINUTE)}px"></i>'
            f"<small>{run.number}{signs}</small>{flag}</a>"
        )
    used = {mark for step in steps for mark in _marks(step, unnoticed)}
    signs = " ".join(f"{_sign(mark)} {mark} &emsp;" for mark in _SIGNS if mark in used)
    yield "</nav>"
    yield '<p class="key">R is red, G is green. A longer bar is a longer time.</p>'
    yield f'<p class="key">{signs} <span class="screen">Choose a run to open it.</span></p>'


def title(step: RecordedStep, unnoticed: Collection[int]) -> str:
    words = "; ".join(dict.fromkeys([step.name, *_marks(step, unnoticed)]))
    return f"Run {step.run.number} at {step.run.time:%H:%M:%S}, {step.run.light}: {words}"


def _marks(step: RecordedStep, unnoticed: Collection[int]) -> list[str]:
    is_a_break = step.run.number in unnoticed
    happened = [is_a_break, step.ended("went"), step.ended("changed"), step.news.at_once]
    return [mark for mark, has_happened in zip(_SIGNS, happened, strict=True) if has_happened]


def _sign(mark: str) -> str:
    return f'<mark class="{mark.split()[0]}">{_SIGNS[mark]}</mark>'
