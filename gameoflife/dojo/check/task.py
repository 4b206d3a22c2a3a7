"""What the commands judge: one solution that the user names, or each part of the kata."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.no_answer import too_costly, unloadable
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.solutions.function import in_a_copy, split_target
from gameoflife.dojo.check.solutions.outcomes import LoadError
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.check.verdict import Doubt, Verdict
from gameoflife.dojo.submission.submission import Submission


class Calling(NamedTuple):
    """How a solution is called."""

    examiner: Examiner
    is_told: bool = True  # The kata, a flag, a test or an annotation says so. It is no guess.
    doubt: Doubt | None = None  # why we cannot judge it so
    note: str = ""


class NoFormError(Exception):
    """We know no way to call the solution."""

    def __init__(self, doubt: Doubt) -> None:
        self.doubt = doubt


@dataclass(frozen=True)
class Task(ABC):
    """One solution, and what it should do."""

    target: str  # FILE.py:FUNCTION, counted from the learner's folder
    number: int = field(default=1, kw_only=True)

    @property
    def function(self) -> str:
        return split_target(self.target)[1]

    @abstractmethod
    def calling(self, solution: Solution) -> Calling: ...

    @abstractmethod
    def _verdict(self, calling: Calling, explains: bool) -> Verdict:
        """That of check.py, and whatever this kind of task has to add."""

    def judge(self, solution: Solution, explains: bool) -> Verdict:
        try:
            return self._verdict(self.calling(solution), explains)
        except LoadError as error:
            return unloadable(solution, error.failure)
        except NoFormError as error:
            return Verdict("no answer", solution.name, doubt=error.doubt)
        except TooCostlyError as error:
            return too_costly(error.examiner, error.trial)

    def verdict_in(self, submission: Submission, explains: bool) -> Verdict:
        with in_a_copy(submission, self.target) as solution:
            return self.judge(solution, explains)


@dataclass(frozen=True)
class Checked:
    verdicts: Mapping[Task, Verdict]
    is_the_kata: bool = False  # Nobody had to name the solution.
    notes: Sequence[str] = ()  # about parts that were not checked

    @property
    def verdict(self) -> Verdict:
        """The one that stands for all: the first that is not right, if there is one."""
        return min(self.verdicts.values(), key=lambda verdict: verdict.word == "right")

    @property
    def right(self) -> list[Task]:
        return [task for task, verdict in self.verdicts.items() if verdict.word == "right"]

    @property
    def mistakes(self) -> list[str]:
        verdicts = self.verdicts.items()
        return [
            self.about(task, mistake) for task, verdict in verdicts for mistake in verdict.mistakes
        ]

    @property
    def doubts(self) -> Iterator[str]:
        """Each sentence that keeps a verdict from being the last word."""
        for task, verdict in self.verdicts.items():
            mistakes = verdict.mistakes if verdict.doubt or verdict.is_a_stub else []
            yield from (self.about(task, doubt) for doubt in mistakes + verdict.doubts)
        yield from self.notes

    @property
    def files(self) -> set[str]:
        """The names of those that the solution imports."""
        outlines = [verdict.asked.outline for verdict in self.verdicts.values() if verdict.asked]
        return {file.as_posix() for outline in outlines for file in outline.imported}

    @property
    def is_on_the_plane(self) -> bool:
        return bool(self.verdict.asked and isinstance(self.verdict.asked.question, Plane))

    def about(self, task: Task, sentence: str) -> str:
        """The sentence, so that a reader knows which part it is about."""
        has_parts = self.is_the_kata and not self.is_on_the_plane
        return f"Part {task.number}: {sentence}" if has_parts else sentence
