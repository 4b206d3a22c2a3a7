"""What can come back from someone else's code in place of an answer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, kw_only=True)
class Failure(ABC):
    where: str = ""  # the learner's own line

    is_costly: ClassVar[bool] = False  # Trying again would mean another long wait.

    @abstractmethod
    def describe(self) -> str:
        """What the code did, as the end of a sentence about it."""


@dataclass(frozen=True)
class Crash(Failure):
    error: str  # the name of the exception
    message: str = ""

    def describe(self) -> str:
        if self.error == "SystemExit":
            return "calls exit"
        if self.error == "EOFError":
            return "waits for input from the keyboard"
        return f"crashes with {self.error}: {self.message}".rstrip(": ")


@dataclass(frozen=True)
class Exit(Failure):
    """Its process ended, and gave no answer."""

    status: int | None
    message: str = ""

    def describe(self) -> str:
        return f"ends with status {self.status}: {self.message}".rstrip(": ")


@dataclass(frozen=True)
class Timeout(Failure):
    seconds: float

    is_costly = True

    def describe(self) -> str:
        return f"does not finish within {self.seconds:g} s"


class Flood(Failure):
    is_costly = True

    def describe(self) -> str:
        return "floods its output"


class OutOfMemory(Failure):
    is_costly = True

    def describe(self) -> str:
        return "runs out of memory"
