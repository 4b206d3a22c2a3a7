"""What the commands judge: one solution that the user names, or each part of the kata."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gameoflife.dojo.check.check import check, judge
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.solutions.function import Function, in_a_copy, split_target
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.submission.submission import Submission


@dataclass(frozen=True)
class Task(ABC):
    """One function, and what it should do."""

    target: str  # FILE.py:FUNCTION, counted from the learner's folder
    options: Options
    number: int = 1

    @property
    def function(self) -> str:
        return split_target(self.target)[1]

    @abstractmethod
    def judge(self, solution: Function, explains: bool) -> Verdict:
        """Unless it `explains`, a wrong solution gets only an example, which is much quicker."""

    def about(self, sentence: str) -> str:
        """The sentence, so that a reader knows which task it is about."""
        return sentence

    def verdict_in(self, submission: Submission, explains: bool) -> Verdict:
        with in_a_copy(submission, self.target) as solution:
            return self.judge(solution, explains)


class FreeTask(Task):
    """It may take a world in any form that the checker knows."""

    def judge(self, solution: Function, explains: bool) -> Verdict:
        return (check if explains else judge)(solution, self.options)


@dataclass(frozen=True)
class Checked:
    verdicts: Mapping[Task, Verdict]
    is_the_kata: bool = False  # Nobody had to name the solution.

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
        return [task.about(mistake) for task, verdict in verdicts for mistake in verdict.mistakes]

    @property
    def doubts(self) -> Iterator[str]:
        """Each sentence that keeps a verdict from being the last word."""
        for task, verdict in self.verdicts.items():
            if verdict.word == "no answer":
                yield from map(task.about, verdict.mistakes)
            if verdict.stub:
                yield task.about(verdict.stub.describe())
            yield from map(task.about, verdict.doubts)

    @property
    def files(self) -> set[str]:
        """The names of those that the solution imports."""
        outlines = [verdict.asked.outline for verdict in self.verdicts.values() if verdict.asked]
        return {file.as_posix() for outline in outlines for file in outline.imported}

    @property
    def is_on_the_plane(self) -> bool:
        return self.is_the_kata and any(isinstance(task, FreeTask) for task in self.verdicts)


def check_named(submission: Submission, target: str, options: Options, explains: bool) -> Checked:
    task = FreeTask(target, options)
    return Checked({task: task.verdict_in(submission, explains)})
