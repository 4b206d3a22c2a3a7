"""Sentences for people."""

from collections.abc import Iterable

from gameoflife import (
    Boundary,
    DeadEdge,
    KleinBottle,
    Mirror,
    Neighbourhood,
    Rule,
    SidewaysKleinBottle,
    Torus,
    Unbounded,
)

BOUNDARY_NAMES: dict[type[Boundary], str] = {
    DeadEdge: "dead edge",
    Torus: "torus",
    KleinBottle: "Klein bottle",
    SidewaysKleinBottle: "sideways Klein bottle",
    Mirror: "mirror",
    Unbounded: "unbounded plane",
}

# By whether the cell is alive now, and whether it is alive next.
OUTCOMES = {
    (False, False): "stays dead",
    (False, True): "is born",
    (True, False): "dies",
    (True, True): "survives",
}


def explain(neighbourhood: Neighbourhood, rule: Rule) -> str:
    """What the rule does to a cell and why, to follow the cell's name."""
    alive, count = bool(neighbourhood.centre), neighbourhood.live_neighbours
    state = "alive" if alive else "dead"
    neighbours = "neighbour" if count == 1 else "neighbours"
    outcome = OUTCOMES[alive, bool(rule.next_cell(neighbourhood))]
    return f"is {state} and has {count} live {neighbours}, so it {outcome}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last
