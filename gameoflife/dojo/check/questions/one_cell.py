"""Questions for a rule alone. Each is the centre of a 3x3 world, and only the centre is judged."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from gameoflife import DeadEdge, Position, World
from gameoflife.catalogue.words import live_neighbours
from gameoflife.dojo.check.questions.pictures import Rows, cases, live_in
from gameoflife.dojo.check.questions.question import Game, Question

CENTRE = Position(1, 1)


def case_of(world: World) -> tuple[bool, int]:
    """Whether the centre is alive, and how many of its neighbours are."""
    return CENTRE in world.live, len(world.live - {CENTRE})


@dataclass(frozen=True)
class OneCell(Question):
    noun, variable = "case", ""

    def world(self, rows: Rows) -> World:
        return World(live_in(rows), DeadEdge(rows=3, columns=3), self.rule)

    @cache
    def probes(self) -> list[World]:
        return [self.world(rows) for rows in cases()]

    def survey(self) -> list[Game]:
        return [Game(world) for world in self.probes()]

    # There are only 18 cases, so nothing is left to choose or to predict.
    examples = survey
    evidence = fresh = probes

    def title(self) -> str:
        return str(self.rule)

    def scope(self) -> tuple[str, str]:
        tried = "a dead and a live cell, each with 0 to 8 live neighbours"
        return tried, "counting the neighbours, or a whole generation"

    def subject(self, world: World) -> str:
        alive, count = case_of(world)
        return f"{'live' if alive else 'dead'} cell with {live_neighbours(count)}"

    @staticmethod
    def holds(world: World) -> bool:
        return False

    def right_answer(self, world: World, generations: int = 1) -> frozenset[Position]:
        return frozenset([CENTRE] if self.rule.next_cell(world.neighbourhood(CENTRE)) else [])

    def tells_apart(self, answers: Mapping[World, frozenset[Position]]) -> bool:
        """Whether the state matters, for some count."""
        seen = {(case_of(world)[1], got) for world, got in answers.items()}
        return len(seen) > len({count for count, _ in seen})

    def simpler(self, world: World, places: Iterable[Position]) -> Iterator[World]:
        return iter([])
