"""The runs along a time line, with a mark at each run that is worth a look."""

from collections.abc import Collection, Iterator, Sequence

from gameoflife.dojo.debrief.cycles import RecordedStep
from gameoflife.dojo.debrief.words import duration, key_to_letters, letter

_PIXELS_A_MINUTE = 24
_SIGNS = {"broke unnoticed": "!", "dropped a test": "✕", "passed at once": "="}


def time_line(steps: Sequence[RecordedStep], unnoticed: Collection[int]) -> Iterator[str]:
    """Each light is a link to its run. The bar after it is as long as the time to the next."""
    yield '<nav aria-label="The runs along a time line">'
    for step, after in zip(steps, [*steps[1:], steps[-1]], strict=True):
        number, width = step.run.number, round((after.clock - step.clock) / 60 * _PIXELS_A_MINUTE)
        if step.gap:
            yield f"<span>{duration(step.gap)} later</span>"
        words, signs = title(step, unnoticed), "".join(map(_sign, _marks(step, unnoticed)))
        flag = "<strong>broke unnoticed</strong>" if number in unnoticed else ""
        yield (
            f'<a class="{colour(step)}" href="#run-{number}" title="{words}" aria-label="{words}">'
            f'<b>{letter(step)}</b><i style="width:{width}px"></i>'
            f"<small>{number}{signs}</small>{flag}</a>"
        )
    used = {mark for step in steps for mark in _marks(step, unnoticed)}
    signs = " ".join(f"{_sign(mark)} {mark} &emsp;" for mark in _SIGNS if mark in used)
    yield "</nav>"
    yield f'<p class="key">{key_to_letters(steps)}. A longer bar is a longer time.</p>'
    yield f'<p class="key">{signs} <span class="screen">Choose a run to open it.</span></p>'


def colour(step: RecordedStep) -> str:
    return "inner" if step.is_inner_green else step.run.light


def title(step: RecordedStep, unnoticed: Collection[int]) -> str:
    light = "green, except for a test left red" if step.is_inner_green else step.run.light
    words = "; ".join(dict.fromkeys([step.name, *_marks(step, unnoticed)]))
    return f"Run {step.run.number} at {step.run.time:%H:%M:%S}, {light}: {words}"


def _marks(step: RecordedStep, unnoticed: Collection[int]) -> list[str]:
    happened = [step.run.number in unnoticed, step.news.dropped, step.news.at_once]
    return [mark for mark, has_happened in zip(_SIGNS, happened, strict=True) if has_happened]


def _sign(mark: str) -> str:
    return f'<mark class="{mark.split()[0]}">{_SIGNS[mark]}</mark>'
