"""The words for what happens to a cell. The page and the checker both use them."""

from collections.abc import Iterable

from gameoflife import Neighbourhood, Rule

# By whether the cell is alive now, and whether it is alive next.
OUTCOMES = {
    (False, False): "stays dead",
    (False, True): "is born",
    (True, False): "dies",
    (True, True): "survives",
}


def explain(neighbourhood: Neighbourhood, rule: Rule) -> str:
    """What the rule does to a cell and why, as the end of a sentence about that cell."""
    alive, count = bool(neighbourhood.centre), neighbourhood.live_neighbours
    state = "alive" if alive else "dead"
    outcome = OUTCOMES[alive, bool(rule.next_cell(neighbourhood))]
    return f"is {state} and has {live_neighbours(count)}, so it {outcome}"


def live_neighbours(*counts: int) -> str:
    """Such as "1 live neighbour", or "2 or 3 live neighbours"."""
    return "1 live neighbour" if counts == (1,) else f"{listed(counts, 'or')} live neighbours"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """The items as in a sentence: "1, 2 and 3"."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last
