"""Lets each part step the same grids, in a rewritten copy of the code, and collects the traces."""

from dataclasses import replace
from typing import Literal, NamedTuple

from gameoflife.dojo.check.questions.pictures import soup
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.check.solutions.outcomes import Answer
from gameoflife.dojo.kata.part import Part
from gameoflife.dojo.kata.rewriting import WATCHER

TALL = soup(16, 3)  # It has more cells than the neighbours of a whole row.

# They differ in size and in cells, so a condition about those does not always turn out alike.
_GRIDS = [
    soup(4, 5, density=0.4),
    soup(4, 3, density=0.6),
    soup(3, 3, density=1),
    soup(2, 3, density=0),
    [[0, 0, 0], [0, 1, 0], [0, 0, 0]],  # No edge matters here.
    [[1, 1], [1, 0]],
    [[1, 1, 0]],
    [[0], [1], [1]],
    [[1]],
    TALL,
]


# A bool or an enum is a word too, and a pair of numbers is a number.
_Kind = Literal["word", "number", "none", "other"]


class Behaviour(NamedTuple):
    """Of one condition, during one step."""

    outcomes: list[object]  # each once, in the order in which they came
    times: int
    varies: list[_Kind]  # Of all that it looked at, these did not stay the same.
    subject: _Kind


class Ask(NamedTuple):
    """One question to the customer's boundary or rule."""

    method: str
    way: list[tuple[int, int]]  # From the outside in: the site of each call, and a number for it.
    is_seen: bool  # No other code than the learner's lies on that way.


class Trace(NamedTuple):
    """Of one step, or of the import."""

    conditions: dict[int, Behaviour]
    times: dict[int, int]  # of each site
    asks: list[Ask]
    unseen: list[str]


Steps = dict[int, list[Trace]]  # by the number of the part. The last step is that of TALL.


class NotWatchedError(Exception):
    pass


def watch(solution: Function, part: Part) -> list[Trace]:
    """The import, and then each step. The files are imported anew, so no cache hides a call."""
    solution.import_anew()
    traces = [_trace(solution)]
    for rows in _GRIDS:
        world = replace(part.question.world(rows), rule=part.question.rule)
        answer = next(solution.play(world, part.form, part.function))
        if not isinstance(answer, Answer) or answer.live != part.question.right_answer(world):
            raise NotWatchedError
        traces.append(_trace(solution))
    return traces


def _trace(solution: Function) -> Trace:
    report = solution.evaluate(f"__import__({WATCHER!r}).report()")
    if not report:
        raise NotWatchedError
    conditions, times, asks, unseen = report
    return Trace(
        {int(number): Behaviour(**seen) for number, seen in conditions.items()},
        {int(site): count for site, count in times.items()},
        [Ask(*ask) for ask in asks],
        unseen,
    )
