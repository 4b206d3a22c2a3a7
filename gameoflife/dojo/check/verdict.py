"""What a check found. It holds no solution, so printing it runs nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.examiner import Asked, Examiner
from gameoflife.dojo.check.questions.one_cell import OneCell
from gameoflife.dojo.check.stub import IS_A_STUB
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.submission.naming import Style

Word = Literal["right", "wrong", "no answer"]


class Doubt(NamedTuple):
    """Why there is no answer."""

    seen: str  # as the end of a sentence about the solution
    advice: str = ""
    where: str = ""
    needs_adapter: bool = True
    own_crash: Trial | None = None  # We are sure that it is no misunderstanding.
    is_costly: bool = False  # We had to stop it, for its time, its memory or its output.


class Draft(NamedTuple):
    """An adapter, with gaps for the learner to fill."""

    function: str
    lines: list[str]


@dataclass(frozen=True)
class Verdict:
    word: Word
    name: str  # of the solution
    asked: Asked | None = None  # None if it was given no world
    example: Trial | None = None  # of a wrong solution
    style: Style | None = None  # of the test to paste. Without one, the example makes no test.
    aspects: Sequence[Aspect] = ()
    doubt: Doubt | None = None
    adapter: Draft | None = None  # that may give an answer
    notes: Sequence[str] = ()
    is_a_stub: bool = False  # It is still the starter's.

    def describe(self) -> str:
        """The end of a sentence about the solution."""
        return "gives no answer" if self.word == "no answer" else f"is {self.word}"

    @property
    def is_of_a_rule(self) -> bool:
        return bool(self.asked and isinstance(self.asked.question, OneCell))

    @property
    def doubts(self) -> list[str]:
        """All that we say beside the verdict, as sentences."""
        advice = self.doubt.advice if self.doubt else ""
        return [note for note in [advice, *self.notes] if note]

    @property
    def mistakes(self) -> list[str]:
        """The diagnosis as sentences. If no mistake can be named, the symptom."""
        if self.is_a_stub:
            return [IS_A_STUB]
        faults = [fault for aspect in self.aspects for fault in aspect.faults]
        if self.doubt:
            faults = [f"it {self.doubt.seen}".removesuffix(".")]
        if self.example and self.asked and not faults:
            subject = self.asked.question.subject(self.example.given)
            faults = [f"on one {subject} it {self.example.describe()}"]
        return [f"{fault[0].upper()}{fault[1:]}." for fault in faults]


def verdict_of(examiner: Examiner, word: Word, **found: Any) -> Verdict:
    return Verdict(word, examiner.solution.name, examiner.asked, **found)
