"""Someone's solution, as the checker sees it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gameoflife import Bounded, Position, World
from gameoflife.catalogue.placing import Size
from gameoflife.dojo.running.forms import Form

ALL_DEAD = "gives only dead cells, so it may use other symbols for its cells"


class Answer(NamedTuple):
    """The next generation, according to the solution."""

    live: frozenset[Position]
    doubt: str = ""  # why this may not be meant as an answer, such as "returns None"


class Failure(NamedTuple):
    """What happened in place of an answer."""

    what: str  # such as "crashes with IndexError"
    where: str = ""  # the learner's own line
    error: str = ""  # if a function crashed, the name of the exception
    timed_out: bool = False
    is_costly: bool = False  # a timeout, or a flood of output: too slow to try a hundred times
    size: Size | None = None  # if it gave a grid, but of this wrong size
    is_unreadable: bool = False  # It gave something, but not in any form that we know.


class LoadError(Exception):
    """The solution failed before it was given any grid."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Solution(ABC):
    name: str
    forms: Sequence[Form]  # those in which it can be given a world, the most likely first

    # What has been noticed about it so far.
    keeps_a_game = False  # One object lives through several generations.
    spoils_its_argument = False  # It changes its argument, and also returns a grid.
    sounds_like_pairs = False  # Its parameter has a name such as `live`.

    @abstractmethod
    def play(self, world: World, form: Form) -> Iterator[Answer | Failure]:
        """Generation 1, and then later ones for as long as it can go on by itself."""

    @abstractmethod
    def as_test(self, start: World, expected: World, generations: int, form: Form) -> list[str]:
        """Lines for its author to paste into their own tests."""

    @abstractmethod
    def stop(self) -> None:
        """End whatever is running, so that the next game starts afresh."""

    def adapter_draft(self) -> list[str]:
        return []

    def forms_with(self, dead: object, alive: object) -> list[Form]:
        """Its forms for a grid whose cells are these two symbols."""
        return []

    def constants(self) -> list[object]:
        """Those in its source, the commonest first. They may be its size, or its cells."""
        return []


def answer_from(got: World, given: World, doubt: str = "") -> Answer | Failure:
    """A grid must keep its size."""
    if isinstance(got.boundary, Bounded) and isinstance(given.boundary, Bounded):
        size = got.boundary.rows, got.boundary.columns
        wanted = given.boundary.rows, given.boundary.columns
        if size != wanted:
            what = "returns a grid of {}x{} for one of {}x{}".format(*size, *wanted)
            return Failure(what, size=size)
    return Answer(got.live, doubt)
