"""A design has one step if every part goes through the code that asks the customer's objects.

That code begins at the loop over the grid: the innermost call that lasts through all the asking.
On the way there may be a thin wrapper that only some parts have. It passes one question on.
"""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from gameoflife.dojo.kata.rewriting import Site
from gameoflife.dojo.kata.watching import TALL, Ask, Steps
from gameoflife.dojo.submission.python_file import Finding

_BEYOND_A_CORNER = 5  # So code that looks all round a cell asks at least so often.
_METHODS = {"next_cell": "rule", "resolve": "boundary"}


class Detour(NamedTuple):
    """A line on the way to the customer's object. Some parts never come to it."""

    part: int
    asks: str  # "boundary" or "rule"
    line: Finding
    missed_by: list[int]


def find_detour(sites: list[Site], steps: Steps) -> Detour | None:
    """The latest part comes first."""
    for part, (method, name) in product(reversed(steps), _METHODS.items()):
        asks = [ask for ask in steps[part][-1].asks if ask.method == method]
        for site in reversed(_usual_way(asks) if asks else []):
            missed = missed_by(site, steps)
            if missed and not (missed_by(sites[site].start, steps) and _is_thin(site, asks)):
                return Detour(part, name, sites[site].line, missed)
    return None


def missed_by(site: int, steps: Steps) -> list[int]:
    return [part for part in steps if not any(site in step.times for step in steps[part])]


def own_loops(sites: list[Site], steps: Steps) -> list[str]:
    """The functions that not all parts run, and that do something for each cell of the grid."""
    names = [
        sites[site].line.name
        for *_, tall in steps.values()
        for site, times in tall.times.items()
        if times >= len(TALL) * len(TALL[0]) * tall.times.get(sites[site].start, times)
        if missed_by(sites[site].start, steps)
    ]
    return list(dict.fromkeys(names)) if len(set(names)) > 1 else []


def _usual_way(asks: list[Ask]) -> tuple[int, ...]:
    """Its sites, from the loop over the grid inwards."""
    calls = defaultdict(list)
    for ask in asks:
        outermost = dict(reversed(ask.way))  # A function may call itself.
        calls[tuple(dict(ask.way))].append(outermost)
    way = max(calls, key=lambda way: len(calls[way]))
    lasting = [at for at, site in enumerate(way) if len({it[site] for it in calls[way]}) == 1]
    return way[max(lasting, default=0) :]


def _is_thin(site: int, asks: list[Ask]) -> bool:
    """No call at this site makes many further calls that lead to an ask."""
    further = defaultdict(set)
    for number, ask in enumerate(asks):
        inner = [call for _, call in ask.way[1:]] + [number]  # The ask itself comes last.
        for (at, outer), call in zip(ask.way, inner, strict=False):
            further[at, outer].add(call)
    return all(len(calls) < _BEYOND_A_CORNER for (at, _), calls in further.items() if at == site)
