"""The course of a check: settle the form, try the survey, and look into the first wrong answer."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from gameoflife.dojo.check import advice
from gameoflife.dojo.check.diagnosis import diagnose
from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.doubts import Doubt, doubt_about
from gameoflife.dojo.check.drafts import draft_for
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.form_doubts import different_verdicts, in_no_form, without_a_form
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.settling import Settled, settle
from gameoflife.dojo.check.shrinking import counter_example
from gameoflife.dojo.check.solutions.evidence import Evidence
from gameoflife.dojo.check.solutions.function import Function, split_target
from gameoflife.dojo.check.solutions.outcomes import LoadError
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.check.stub import stub_of
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Asked, Verdict
from gameoflife.dojo.process.failures import Crash, Failure, OutOfMemory, Timeout
from gameoflife.dojo.process.process import MOST_GIGABYTES
from gameoflife.dojo.submission.submission import ADAPTER

_REMEMBERS = "started afresh it gets this one right, so it remembers earlier calls, or uses chance"
_SLOW = "If it is only slow, give it more seconds with --timeout."
_HUNGRY = f"We allow a Python solution at most {MOST_GIGABYTES} GB."
_HAS_AN_ADAPTER = "You have an adapter.py already. Check that, or give the one below another name."
_MAIN = 'Code that should run only as a script belongs under `if __name__ == "__main__":`.'
_SPOILS = (
    "It changes the grid that it is given, and also returns one. The kata asks for a new grid."
)


def check(
    solution: Solution, options: Options, on_run: Callable[[], None] = lambda: None
) -> Verdict:
    verdict = judge(solution, options, on_run, explains=True)
    if verdict.doubt and verdict.doubt.needs_adapter and isinstance(solution, Function):
        return _with_an_adapter(verdict, solution)
    return verdict


def judge(
    solution: Solution,
    options: Options,
    on_run: Callable[[], None] = lambda: None,
    explains: bool = False,
) -> Verdict:
    """Unless it `explains`, a wrong solution gets only an example, which is much quicker."""
    try:
        outline, stub = solution.outline(), stub_of(solution)
        explains = explains and not stub
        evidence = solution.evidence(options.form)
        if not evidence.forms:
            return Verdict(
                "no answer", solution.name, doubt=without_a_form(solution, evidence, options)
            )
        try:
            settled = settle(solution, evidence, options, on_run)
            examiner, verdict = settled.examiner, _judge(settled, evidence, options, explains)
        except TooCostlyError as error:
            examiner, verdict = error.examiner, too_costly(error.examiner, error.trial)
    except LoadError as error:
        return unloadable(solution, error.failure)
    if verdict.word != "right" and (line := outline.gap()):
        hint = "Put your own code in place of each `...`."
        doubt = Doubt(f"is a draft, with a gap in line {line}", hint, needs_adapter=False)
        verdict = Verdict("no answer", solution.name, doubt=doubt)
    asked = Asked(examiner.form, examiner.question, outline, examiner.call, examiner.so_far)
    notes = [*verdict.notes, *filter(None, [evidence.note])]
    return replace(verdict, asked=asked, notes=notes, stub=stub if verdict.example else None)


def _judge(settled: Settled, evidence: Evidence, options: Options, explains: bool) -> Verdict:
    examiner = settled.examiner
    name, form = examiner.solution.name, examiner.form
    if not options.question(form.asks):
        seen = f"takes {form.name}, {form.asks.mismatch}"
        hint = "Leave out the options that say otherwise, or write an adapter."
        return Verdict("no answer", name, doubt=Doubt(seen, hint, needs_adapter=False))
    if settled.rivals:
        return Verdict("no answer", name, doubt=different_verdicts(settled.rivals))

    first = examiner.first_wrong()
    if first is None:
        spoils = any(trial.call and trial.call.spoils for trial in examiner.so_far)
        return Verdict("right", name, notes=[_SPOILS] if spoils else [])

    doubt = doubt_about(examiner, first, evidence)
    size = advice.size_advice(examiner, options, first.generation) if explains else None
    if not size:
        doubt = in_no_form(settled.failing, evidence) or doubt
    if doubt:
        verdict = Verdict("no answer", name, doubt=doubt)
    elif explains:
        verdict = explain(examiner, first)
    else:
        return Verdict("wrong", name, example=counter_example(examiner, first, False))
    if explains and not options.form and (rival := advice.form_that_is_right(examiner)):
        return replace(verdict, rival=rival)
    return _with_size(verdict, size) if size else verdict


def _with_size(verdict: Verdict, size: advice.SizeAdvice) -> Verdict:
    doubt = verdict.doubt and verdict.doubt._replace(advice="", needs_adapter=False)
    verdict = replace(verdict, doubt=doubt, notes=[size.note])
    if not size.is_one_size:
        return verdict
    # Code for one size cannot pass a test of another, and its diagnosis there means nothing.
    if size.size:
        right = f"it is right on each grid of {size.size} that was tried, but not on every size"
        verdict = replace(verdict, aspects=[Aspect("Shape", [right])])
    return replace(verdict, style=None)


def explain(examiner: Examiner, first: Trial) -> Verdict:
    """The mistakes behind a wrong answer, and a small example."""
    name = examiner.solution.name
    if first.generation > 1 and examiner.ask(first.given).is_wrong:
        first = examiner.ask(first.given)  # So it has nothing to do with the generations before.
    if not examiner.afresh(first).is_wrong:
        return Verdict("wrong", name, example=first, aspects=[Aspect("Memory", [_REMEMBERS])])
    aspects, example = diagnose(examiner, first.generation), first
    with suppress(TooCostlyError):
        small = counter_example(
            examiner, first, any(aspect.spoils_every_cell for aspect in aspects)
        )
        # The learner will run the example by itself, so it has to fail by itself.
        example = small if examiner.afresh(small) == small else first
    return Verdict("wrong", name, example=example, style=examiner.solution.style(), aspects=aspects)


def too_costly(examiner: Examiner, trial: Trial) -> Verdict:
    name, failure = examiner.solution.name, trial.failure
    assert failure
    hint = _limit_of(examiner.solution, failure)
    if any(earlier.gave_a_world for earlier in examiner.so_far):
        return Verdict(
            "wrong",
            name,
            example=trial,
            style=examiner.solution.style(),
            notes=[hint] if hint else [],
        )
    seen = f"{trial.describe()}, given {examiner.form.name}"
    return Verdict("no answer", name, doubt=Doubt(seen, hint, failure.where, False, is_costly=True))


def _limit_of(solution: Solution, failure: Failure) -> str:
    if isinstance(failure, Timeout):
        return _SLOW
    is_limited = isinstance(solution, Function) and sys.platform != "darwin"
    return _HUNGRY if isinstance(failure, OutOfMemory) and is_limited else ""


def _with_an_adapter(verdict: Verdict, function: Function) -> Verdict:
    outline, submission = function.outline(), function.submission
    if submission.is_adapter(split_target(function.name)[0]):
        return verdict
    notes = [_HAS_AN_ADAPTER] if (outline.folder / ADAPTER).exists() else []
    return replace(verdict, adapter=draft_for(outline), notes=[*verdict.notes, *notes])


def unloadable(solution: Solution, failure: Failure) -> Verdict:
    is_a_mistake = isinstance(failure, Crash) and failure.error not in ("SystemExit", "EOFError")
    notes = [note for note in [_limit_of(solution, failure), "" if is_a_mistake else _MAIN] if note]
    doubt = Doubt(
        f"{failure.describe()}, while it is being imported",
        "",
        failure.where,
        False,
        is_costly=failure.is_costly,
    )
    return Verdict("no answer", solution.name, doubt=doubt, notes=notes)
