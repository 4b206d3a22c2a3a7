"""Questions for a solution that is handed its rule too. A count of neighbours is not enough."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from gameoflife import Cell, Neighbourhood, Position, Rule, World
from gameoflife.dojo.check.questions.any_edge import AnyEdge
from gameoflife.dojo.check.questions.pictures import Rows, cases, live_in


@dataclass(frozen=True)
class Formula(Rule):
    """A rule as a Python expression, so that it can be sent to a learner's process, and pasted."""

    text: str

    def __init__(self, text: str) -> None:
        super().__init__(birth=[], survival=[])
        vars(self).update(text=text)

    def next_cell(self, neighbourhood: Neighbourhood) -> Cell:
        return Cell(_function(str(self))(neighbourhood))

    def __str__(self) -> str:
        return f"lambda neighbourhood: {self.text}"


_SIMPLE = [
    *(Formula(f"neighbourhood.neighbours[{index}]") for index in range(8)),
    Formula("1 - neighbourhood.centre"),
    Formula("neighbourhood.live_neighbours % 2"),
    Formula("sum(neighbourhood.neighbours) % 2"),
]
_MADE_UP = Formula(
    "sum(cell * weight for cell, weight in zip(neighbourhood.neighbours, [3, 9, 4, 1, 7, 5, 8, 2]))"
    " % (11 + neighbourhood.centre + neighbourhood.live_neighbours) % 2"
)


@dataclass(frozen=True)
class AnyRule(AnyEdge):
    """The simple rules come first, as they make good examples. Nobody could guess the last."""

    rule: Rule = _MADE_UP

    def world(self, rows: Rows) -> World:
        return replace(super().world(rows), rule=Random(str(live_in(rows))).choice(_SIMPLE))

    def title(self) -> str:
        return "many rules and boundaries"

    def scope(self) -> tuple[str, str]:
        rules = "rules that look at each neighbour, at the centre, or at the count"
        return f"{rules}; strange boundaries; every size up to 5x5", "a side longer than 28"

    def reason(self, world: World, place: Position) -> str:
        answer = int(world.rule.next_cell(world.neighbourhood(place)))
        return f"should be {answer}, since the rule is {world.rule}"

    def simpler(self, world: World, places: Iterable[Position]) -> Iterator[World]:
        return (replace(other, rule=world.rule) for other in super().simpler(world, places))

    def _every_state(self) -> list[World]:
        counted = []
        for world in map(self.world, cases()):
            count = world.neighbourhood((1, 1)).live_neighbours
            counted += [replace(world, rule=Formula(f"neighbourhood.live_neighbours == {count}"))]
        return [*counted, *super()._every_state()]


@cache
def _function(text: str) -> Callable[[Neighbourhood], int]:
    function: Callable[[Neighbourhood], int] = eval(text)
    return function
