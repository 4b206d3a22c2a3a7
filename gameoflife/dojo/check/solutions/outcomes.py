"""What can come back from a solution: an answer, or a failure that only a game can have."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from gameoflife import Position, World
from gameoflife.dojo.process.failures import Failure
from gameoflife.formats.frame import Frame


class Call(NamedTuple):
    """How a solution gave its answer. A test for it has to take the answer in the same way."""

    style: Literal["returns", "yields", "changes", "nothing", "writes"] = "returns"
    other_form: str | None = None  # the option of the answer's form, if not that of the argument
    container: Literal["same", "dict", "lazy", "other"] = "other"  # compared with its argument
    spoils: bool = False  # It changes its argument, and also returns a world.


@dataclass(frozen=True)
class Answer:
    """The next generation, according to the solution."""

    live: frozenset[Position]
    call: Call = Call()  # noqa: RUF009 (It is a tuple.)


@dataclass(frozen=True)
class WrongSize(Failure):
    got: World
    given: World
    other_form: str | None = None  # as in Call

    def describe(self) -> str:
        got, given = Frame.of(self.got), Frame.of(self.given)
        return f"returns a grid of {got.rows}x{got.columns} for one of {given.rows}x{given.columns}"


@dataclass(frozen=True)
class Repeated(Failure):
    """A list of live cells holds one place more than once."""

    place: Position
    live: frozenset[Position]

    def describe(self) -> str:
        return f"repeats cells in its answer: {tuple(self.place)} is there more than once"


class NoReturn(Failure):
    def describe(self) -> str:
        return "returns nothing and does not change its argument, as when a return is missing"


@dataclass(frozen=True)
class Unreadable(Failure):
    """It gave something, but not in any form that we know."""

    style: str  # as in Call
    shown: str
    cause: str
    is_alike: bool = False  # Its containers and the type of its cells are those that it was given.
    is_none: bool = False

    def describe(self) -> str:
        verb = "leaves its argument as" if self.style in ("changes", "nothing") else self.style
        return f"{verb} {self.shown} ({self.cause})"


Outcome = Answer | Failure


class LoadError(Exception):
    """The solution failed before it was given any world."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure
