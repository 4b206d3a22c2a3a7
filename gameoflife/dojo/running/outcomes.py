"""What can come back from a solution, as data. The checker finds the words."""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from gameoflife import Position, World


class Call(NamedTuple):
    """How a solution gave its answer. A test for it has to take the answer in the same way."""

    style: Literal["returns", "yields", "changes", "nothing", "writes"] = "returns"
    other_form: str | None = None  # the option of the answer's form, if not that of the argument
    container: Literal["same", "dict", "other"] = "other"  # compared with its argument
    spoils: bool = False  # It changes its argument, and also returns a world.


@dataclass(frozen=True)
class Answer:
    """The next generation, according to the solution."""

    live: frozenset[Position]
    call: Call = Call()  # noqa: RUF009 (It is a tuple.)


@dataclass(frozen=True, kw_only=True)
class Failure:
    """Something in place of an answer."""

    where: str = ""  # the learner's own line

    is_costly: ClassVar[bool] = False  # Trying again would mean another long wait.


@dataclass(frozen=True)
class Crash(Failure):
    error: str  # the name of the exception
    message: str = ""

    @property
    def is_a_slip(self) -> bool:
        """Whether it is an error that no world in the wrong form could cause."""
        is_meant = ": raise " in self.where
        return self.error in ("NameError", "UnboundLocalError", "RuntimeError") and not is_meant


@dataclass(frozen=True)
class Exit(Failure):
    """Its process ended, and gave no answer."""

    status: int | None
    message: str = ""


@dataclass(frozen=True)
class Timeout(Failure):
    seconds: float

    is_costly = True


@dataclass(frozen=True)
class Flood(Failure):
    """It writes more than we will read."""

    is_costly = True


@dataclass(frozen=True)
class OutOfMemory(Failure):
    is_costly = True


@dataclass(frozen=True)
class WrongSize(Failure):
    got: World
    other_form: str | None = None  # as in Call


@dataclass(frozen=True)
class Repeated(Failure):
    """A list of live cells holds one place more than once."""

    place: Position
    live: frozenset[Position]


@dataclass(frozen=True)
class NoReturn(Failure):
    """It returns None, and leaves its argument as it was."""


@dataclass(frozen=True)
class Unreadable(Failure):
    """It gave something, but not in any form that we know."""

    style: str  # as in Call
    shown: str
    cause: str


Outcome = Answer | Failure


class LoadError(Exception):
    """The solution failed before it was given any world."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure
