"""The six parts of the kata, and how one of them is judged.

The kata says how a part is called: with rows of 0 and 1, for new rows. So no form has to be
found out, and an answer of another kind is no misunderstanding.
"""

import re
from dataclasses import dataclass, replace

from gameoflife import DeadEdge, Mirror, Rule, Torus
from gameoflife.catalogue.rules import RULES
from gameoflife.dojo.check.check import check
from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.questions.any_edge import AnyEdge
from gameoflife.dojo.check.questions.any_rule import AnyRule
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.check.questions.pictures import soup
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.solutions.forms import LISTS, PAIRS, WITH_A_BOUNDARY, WITH_A_RULE, Form
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.check.task import Calling, Task
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Verdict, verdict_of
from gameoflife.dojo.kata.neighbourhoods import what_the_rule_got
from gameoflife.dojo.process.failures import Failure

FILE = "life.py"
FUNCTIONS = [
    "next_generation",
    "next_on_torus",
    "next_in_mirror",
    "next_with",
    "next_in_highlife",
    "next_by_rule",
]
EDGE_PARTS = 4  # The others are about the rule.


@dataclass(frozen=True)
class Part(Task):
    form: Form
    question: Grid

    def calling(self, solution: Solution) -> Calling:
        """The kata on the plane has one function. It has the name of part 1, and takes a set."""
        assert isinstance(solution, Function)
        examiner, plane = Examiner(solution, self.form, self.question), Plane(self.question.rule)
        if self.number > 1 or self._others_in(solution) or examiner.understands():
            return Calling(examiner)
        form = _form_on_the_plane(examiner.but(PAIRS[0], plane), solution)
        solution.restart()  # It may have been given what it is not written for.
        return Calling(examiner.but(form, plane) if form else examiner.but())

    def _verdict(self, calling: Calling, explains: bool) -> Verdict:
        examiner = calling.examiner
        spoilt = self._spoilt_by_another(examiner)
        verdict = check(examiner, explains)
        if verdict.word == "right" and examiner.form.is_strict:
            return _no_new_rows(examiner) or spoilt or verdict
        example = verdict.doubt.own_crash if verdict.doubt else verdict.example
        if isinstance(self.question, AnyRule) and example and not verdict.aspects:
            return replace(verdict, aspects=what_the_rule_got(examiner, example))
        return verdict

    def _spoilt_by_another(self, examiner: Examiner) -> Verdict | None:
        """A customer calls all the parts from one program, and they may share a variable."""
        solution = examiner.solution
        assert isinstance(solution, Function)
        for other in self._others_in(solution):
            rows = soup(6, 6 + other.number, 0.4)  # A size that no cache has seen.
            outcome = next(solution.play(other.question.world(rows), other.form, other.function))
            if isinstance(outcome, Failure):
                solution.restart()  # It had no chance to tidy up.
                if outcome.is_costly:
                    break
            elif (trial := examiner.but().ask(self.question.world(rows))).is_wrong:
                memory = f"it is right by itself, but not after a call of {other.function}"
                aspects = [] if examiner.afresh(trial).is_wrong else [Aspect("Memory", [memory])]
                return verdict_of(examiner, "wrong", example=trial, aspects=aspects)
        return None

    def _others_in(self, solution: Function) -> list["Part"]:
        code = b"".join(solution.outline().sources.values())
        named = [part for part in parts(self.question.rule) if is_named_in(code, part.function)]
        return [part for part in named if part.number != self.number]


def is_named_in(source: bytes, function: str) -> bool:
    """Outside its comments."""
    code = re.sub(rb"#[^\r\n]*", b"", source)
    return bool(re.search(rf"\b{function}\b".encode(), code))


def parts(rule: Rule, file: str = FILE) -> list[Part]:
    """The `rule` is that of the first four."""
    ways = [
        (LISTS, Grid(rule, DeadEdge)),
        (LISTS, Grid(rule, Torus)),
        (LISTS, Grid(rule, Mirror)),
        (WITH_A_BOUNDARY, AnyEdge(rule)),
        (WITH_A_BOUNDARY, AnyEdge(RULES["highlife"])),
        (WITH_A_RULE, AnyRule()),
    ]
    return [
        Part(f"{file}:{FUNCTIONS[index]}", replace(form, is_strict=True), asks, number=index + 1)
        for index, (form, asks) in enumerate(ways)
    ]


def _form_on_the_plane(given_a_set: Examiner, solution: Function) -> Form | None:
    """Its tests may say so. So may the name that the starter gave its parameter, or its answers."""
    given = {call.types[0] for call in solution.watched.calls if call.types}
    for form in PAIRS[:2]:
        if form.types[0] in given:
            return form
    is_the_starters = not given and solution.outline().needed == ["live"]
    return given_a_set.form if is_the_starters or given_a_set.understands() else None


class ChangesItsGrid(Failure):
    def describe(self) -> str:
        return "changes the grid that it is given, but the kata asks for a new one"


class NoRows(Failure):
    def describe(self) -> str:
        return "has the right cells, but does not return rows of 0 and 1, such as a list of lists"


def _no_new_rows(examiner: Examiner) -> Verdict | None:
    for trial in examiner.so_far:
        if failure := _breach(trial):
            return verdict_of(examiner, "wrong", example=replace(trial, outcome=failure))
    return None


def _breach(trial: Trial) -> Failure | None:
    call = trial.call
    assert call
    if call.spoils or call.style == "changes":
        return ChangesItsGrid()
    return NoRows() if call.container in ("lazy", "dict") or call.style != "returns" else None
