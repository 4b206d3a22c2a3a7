"""What a check found."""

from dataclasses import dataclass, field
from typing import Literal

from gameoflife.dojo.checker.diagnosis import Finding
from gameoflife.dojo.checker.trials import Trial, Trials
from gameoflife.dojo.running.solution import Failure, Solution


@dataclass
class Result:
    verdict: Literal["right", "wrong", "no answer"]
    solution: Solution
    trials: Trials | None = None  # None if it stopped before its form was known
    example: Trial | None = None  # of a wrong solution
    findings: list[Finding] = field(default_factory=list)
    failure: Failure | None = None  # why there is no answer
    notes: list[str] = field(default_factory=list)
    suggested_size: str | None = None  # the --size that it seems to be written for
    has_test: bool = False  # The example fails by itself, so it makes a test to paste.
    draft: list[str] = field(default_factory=list)  # of an adapter

    @property
    def mistakes(self) -> list[str]:
        """The diagnosis as sentences. If no mistake can be named, the symptom."""
        faults = [fault for finding in self.findings for fault in finding.faults]
        if self.failure:
            faults = [f"it {self.failure.what}"]
        if self.example and not faults:
            faults = [self.example.symptom]
        return [f"{fault[0].upper()}{fault[1:]}." for fault in faults]
