"""What every kind of question offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import ClassVar, NamedTuple

from gameoflife import CONWAY, Position, Rule, World
from gameoflife.bitboard.engine import after
from gameoflife.catalogue.words import explain
from gameoflife.dojo.check.questions import pictures
from gameoflife.dojo.check.questions.pictures import Rows


class Game(NamedTuple):
    start: World
    generation: int = 1  # the last one to look at


@dataclass(frozen=True)
class Question(ABC):
    """The worlds to try, the right answers, and the words for what was tried.

    A question is a value, so its worlds are always the same, and need to be made only once.
    """

    rule: Rule = CONWAY

    noun: ClassVar[str]  # for one of its worlds
    variable: ClassVar[str]  # the name of a world in a test, if it needs one
    home: ClassVar[str]  # what to choose on the page for such a solution
    mismatch: ClassVar[str] = ""  # why some options do not suit it

    @abstractmethod
    def world(self, rows: Rows) -> World:
        """A world of this kind, from rows of 0 and 1."""

    @abstractmethod
    def probes(self) -> list[World]:
        """A few worlds that show whether a solution understands a form at all."""

    @abstractmethod
    def survey(self) -> list[Game]:
        """All that a right solution is tried on."""

    @abstractmethod
    def title(self) -> str:
        """Such as "B3/S23, dead edge"."""

    @abstractmethod
    def scope(self) -> tuple[str, str]:
        """What the survey tries, and what it does not."""

    @abstractmethod
    def subject(self, world: World) -> str:
        """Such as "3x4 grid"."""

    @staticmethod
    @abstractmethod
    def holds(world: World) -> bool:
        """Whether a solution of this kind can step that world."""

    @cache
    def evidence(self) -> list[World]:
        """Worlds with thousands of cells in all, from which a mistake can be worked out."""
        return [self.world(rows) for rows in pictures.large_squares()]

    @cache
    def fresh(self) -> list[World]:
        """Other worlds than the evidence, on which to try what was worked out."""
        return [self.world(rows) for rows in pictures.other_squares()]

    def allows(self, rows: int, columns: int) -> bool:
        return True

    def examples(self) -> list[Game]:
        """Games that are small enough for a learner's test, the smallest first."""
        worlds = [
            self.world(it) for it in pictures.small_grids() if self.allows(len(it), len(it[0]))
        ]
        return [*map(Game, worlds), Game(worlds[-2], 2), Game(worlds[-1], 2)]

    def right_answer(self, world: World, generations: int = 1) -> frozenset[Position]:
        return _live_after(world, generations)

    def tells_apart(self, answers: Mapping[World, frozenset[Position]]) -> bool:
        """Whether these answers to the probes depend on the cells that were given."""
        return len({got for world, got in answers.items() if got != world.live}) > 1

    def suited(self, world: World) -> World:
        """The same cells, in a space that a solution of this kind can step."""
        return world

    def where(self, world: World, place: Position) -> str:
        """Such as "on the left edge", if there is anything to say."""
        return ""

    def naming(self, place: Position) -> str:
        """The start of a sentence that points at a cell in a picture."""
        return f"Counting from 0, the cell at row {place.row}, column {place.column}"

    def reason(self, world: World, place: Position) -> str:
        """The end of that sentence: what the cell becomes, and why."""
        return explain(world.neighbourhood(place), world.rule)

    def surroundings(self, world: World, place: Position) -> list[str]:
        """A drawing of what a cell sees, if the picture of its world does not show that."""
        return []

    def simpler(self, world: World, places: Iterable[Position]) -> Iterator[World]:
        """Only the cells near those places, and then one live cell fewer."""
        for y, x in places:
            for reach in 1, 2, 4:
                near = {(j, i) for j, i in world.live if max(abs(j - y), abs(i - x)) <= reach}
                if near != world.live:
                    yield World(near, world.boundary, world.rule)
        for place in sorted(world.live):
            yield World(world.live - {place}, world.boundary, world.rule)

    def _longer_games(self, rows: int, columns: int) -> list[Game]:
        return [Game(self.world(start), 4) for start in pictures.starts_of_games(rows, columns)]


@lru_cache(maxsize=1000)
def _live_after(world: World, generations: int) -> frozenset[Position]:
    return after(world, generations, budget=0).live
