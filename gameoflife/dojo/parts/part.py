"""The four parts of the kata, and how one of them is judged.

The kata says how a part is called: with rows of 0 and 1, for new rows. So no form has to be
found out, and an answer of another kind is no misunderstanding. It is wrong.
"""

from dataclasses import dataclass, replace

from gameoflife import DeadEdge, Mirror, Rule, Torus
from gameoflife.dojo.check import check
from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.doubts import no_world
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.questions.any_edge import AnyEdge
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.questions.pictures import soup
from gameoflife.dojo.check.shrinking import counter_example
from gameoflife.dojo.check.solutions.forms import LISTS, WITH_A_BOUNDARY, Form
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.check.solutions.outcomes import LoadError
from gameoflife.dojo.check.stub import stub_of
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Asked, Verdict
from gameoflife.dojo.parts.task import Task
from gameoflife.dojo.process.failures import Failure

FILE = "life.py"
FUNCTIONS = ["next_generation", "next_on_torus", "next_in_mirror", "next_with"]


@dataclass(frozen=True, kw_only=True)
class Part(Task):
    form: Form
    question: Grid

    def about(self, sentence: str) -> str:
        return f"Part {self.number}: {sentence}"

    def judge(self, solution: Function, explains: bool) -> Verdict:
        examiner = Examiner(solution, self.form, self.question)
        try:
            outline, stub = solution.outline(), stub_of(solution)
            verdict = self._verdict(solution, examiner, explains and not stub)
        except LoadError as error:
            return check.unloadable(solution, error.failure)
        except TooCostlyError as error:
            verdict = check.too_costly(examiner, error.trial)
        asked = Asked(self.form, self.question, outline, examiner.call, examiner.so_far)
        return replace(verdict, asked=asked, stub=stub if verdict.example else None)

    def _verdict(self, solution: Function, examiner: Examiner, explains: bool) -> Verdict:
        spoilt = self._spoilt_by_another(solution, examiner)
        first = examiner.first_wrong()
        if first is None:
            return _no_new_rows(examiner) or spoilt or Verdict("right", self.target)
        if doubt := no_world(examiner, first, knows_the_form=True):
            return Verdict("no answer", self.target, doubt=doubt)
        if explains or not examiner.afresh(first).is_wrong:
            return check.explain(examiner, first)
        return Verdict("wrong", self.target, example=counter_example(examiner, first, False))

    def _spoilt_by_another(self, solution: Function, examiner: Examiner) -> Verdict | None:
        """A customer calls all the parts from one program, and they may share a variable."""
        code = b"".join(solution.outline().sources.values())
        others = [part for part in parts(self.options.rule) if part.number != self.number]
        for other in (part for part in others if part.function.encode() in code):
            rows = soup(6, 6 + other.number, 0.4)  # A size that no cache has seen.
            outcome = next(solution.play(other.question.world(rows), other.form, other.function))
            if isinstance(outcome, Failure):
                solution.restart()  # It had no chance to tidy up.
                if outcome.is_costly:
                    break
            elif (trial := examiner.but().ask(self.question.world(rows))).is_wrong:
                memory = f"it is right by itself, but not after a call of {other.function}"
                aspects = [] if examiner.afresh(trial).is_wrong else [Aspect("Memory", [memory])]
                return Verdict("wrong", self.target, example=trial, aspects=aspects)
        return None


def parts(rule: Rule, file: str = FILE) -> list[Part]:
    known = [Grid(rule, kind, is_brief=True) for kind in (DeadEdge, Torus, Mirror)]
    questions = [*known, AnyEdge(rule)]
    forms = [LISTS, LISTS, LISTS, WITH_A_BOUNDARY]
    options = Options(rule=rule, form=LISTS.option)
    return [
        Part(f"{file}:{function}", options, number, form=form, question=question)
        for number, function, form, question in zip(
            range(1, 5), FUNCTIONS, forms, questions, strict=True
        )
    ]


class ChangesItsGrid(Failure):
    def describe(self) -> str:
        return "changes the grid that it is given, but the kata asks for a new one"


class NoRows(Failure):
    def describe(self) -> str:
        return "has the right cells, but does not return rows of 0 and 1"


def _no_new_rows(examiner: Examiner) -> Verdict | None:
    for trial in examiner.so_far:
        if failure := _breach(trial):
            return Verdict("wrong", examiner.solution.name, example=replace(trial, outcome=failure))
    return None


def _breach(trial: Trial) -> Failure | None:
    call = trial.call
    assert call
    if call.spoils or call.style == "changes":
        return ChangesItsGrid()
    return NoRows() if call.other_form or call.style != "returns" else None
