"""What a check found. It holds no solution, so printing it runs nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.doubts import Doubt
from gameoflife.dojo.check.questions.one_cell import OneCell
from gameoflife.dojo.check.questions.question import Question
from gameoflife.dojo.check.solutions.forms import Form
from gameoflife.dojo.check.solutions.outcomes import Call
from gameoflife.dojo.check.solutions.outline import Outline
from gameoflife.dojo.check.stub import IS_A_STUB, Stub
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.submission.naming import Style


class Draft(NamedTuple):
    """An adapter, with gaps for the learner to fill."""

    function: str
    lines: list[str]


class Asked(NamedTuple):
    """How a solution was asked, and all that it answered."""

    form: Form
    question: Question
    outline: Outline
    call: Call | None
    trials: Sequence[Trial]


@dataclass(frozen=True)
class Verdict:
    word: Literal["right", "wrong", "no answer"]
    name: str  # of the solution
    asked: Asked | None = None  # None if it was given no world
    example: Trial | None = None  # of a wrong solution
    style: Style | None = None  # of the test to paste. Without one, the example makes no test.
    aspects: Sequence[Aspect] = ()
    doubt: Doubt | None = None  # why there is no answer
    adapter: Draft | None = None  # that may give one
    rival: str = ""  # about another form, in which the verdict would differ
    notes: Sequence[str] = ()
    stub: Stub | None = None  # if it is still the starter's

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
        return [note for note in [self.rival, advice, *self.notes] if note]

    @property
    def mistakes(self) -> list[str]:
        """The diagnosis as sentences. If no mistake can be named, the symptom."""
        if self.stub:
            return [IS_A_STUB]
        faults = [fault for aspect in self.aspects for fault in aspect.faults]
        if self.doubt and self.doubt.forms:
            return [form.sentence for form in self.doubt.forms]
        if self.doubt:
            faults = [f"it {self.doubt.seen}".removesuffix(".")]
        if self.example and self.asked and not faults:
            subject = self.asked.question.subject(self.example.given)
            faults = [f"on one {subject} it {self.example.describe()}"]
        return [f"{fault[0].upper()}{fault[1:]}." for fault in faults]
