"""The course of a check: settle the form, try the survey, and look into the first wrong answer."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from gameoflife.dojo.check import advice
from gameoflife.dojo.check.diagnosis import diagnose
from gameoflife.dojo.check.diagnosis.part import Part
from gameoflife.dojo.check.doubts import Doubt, doubt_about
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.settling import settle
from gameoflife.dojo.check.shrinking import counter_example
from gameoflife.dojo.check.solutions.outcomes import LoadError
from gameoflife.dojo.check.solutions.outline import Outline
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Asked, Verdict
from gameoflife.dojo.process.failures import Crash, Failure, Timeout

_MEMORY = "started afresh it gets this one right, so it remembers earlier calls, or uses chance"
_SLOW = "If it is only slow, give it more seconds with --timeout."
_MAIN = 'Code that should run only as a script belongs under `if __name__ == "__main__":`.'
_SPOILS = (
    "It changes the grid that it is given, and also returns one. The kata asks for a new grid."
)


def check(
    solution: Solution, options: Options, on_run: Callable[[], None] = lambda: None
) -> Verdict:
    try:
        outline = solution.outline()
        examiner = settle(solution, options, on_run)
        try:
            verdict = _judge(examiner, options)
        except TooCostlyError as error:
            verdict = _too_costly(examiner, error.trial)
    except LoadError as error:
        return _unloadable(solution, error.failure)
    if verdict.word != "right" and (doubt := _cannot_be_called(outline, verdict)):
        verdict = Verdict("no answer", solution.name, doubt=doubt)
    asked = Asked(examiner.form, examiner.question, outline, examiner.call, examiner.so_far)
    return replace(verdict, asked=asked)


def _judge(examiner: Examiner, options: Options) -> Verdict:
    name, form = examiner.solution.name, examiner.form
    if not options.question(form.asks):
        seen = f"takes {form.name}, {form.asks.mismatch}"
        hint = "Leave out the options that say otherwise, or write an adapter."
        return Verdict("no answer", name, doubt=Doubt(seen, hint, needs_adapter=False))

    examiner.probes()  # If one of these was too costly, we stop here.
    first = examiner.first_wrong()
    if first is None:
        spoils = any(trial.call and trial.call.spoils for trial in examiner.so_far)
        rival = "" if options.form else advice.form_that_is_wrong(examiner)
        return Verdict("right", name, rival=rival, notes=[_SPOILS] if spoils else [])

    doubt = doubt_about(examiner, first)
    verdict = Verdict("no answer", name, doubt=doubt) if doubt else explain(examiner, first)
    if not options.form and (rival := advice.form_that_is_right(examiner)):
        return replace(verdict, rival=rival)
    if size := advice.size_advice(examiner, options, first.generation):
        doubt = doubt and doubt._replace(advice="", needs_adapter=False)
        return replace(verdict, doubt=doubt, notes=[size.note], suggested_size=size.size)
    return verdict


def explain(examiner: Examiner, first: Trial) -> Verdict:
    """The mistakes behind a wrong answer, and a small example."""
    name = examiner.solution.name
    if first.generation > 1 and examiner.ask(first.given).is_wrong:
        first = examiner.ask(first.given)  # So it has nothing to do with the generations before.
    if not examiner.afresh(first).is_wrong:
        return Verdict("wrong", name, example=first, parts=[Part("Memory", [_MEMORY])])
    parts, example = diagnose(examiner, first.generation), first
    with suppress(TooCostlyError):
        small = counter_example(examiner, first, any(it.spoils_every_cell for it in parts))
        # The learner will run the example by itself, so it has to fail by itself.
        example = small if examiner.afresh(small) == small else first
    return Verdict("wrong", name, example=example, style=examiner.solution.style(), parts=parts)


def _too_costly(examiner: Examiner, trial: Trial) -> Verdict:
    name, failure = examiner.solution.name, trial.failure
    assert failure
    hint = _SLOW if isinstance(failure, Timeout) else ""
    if any(earlier.gave_a_world for earlier in examiner.so_far):
        return Verdict(
            "wrong",
            name,
            example=trial,
            style=examiner.solution.style(),
            notes=[hint] if hint else [],
        )
    return Verdict("no answer", name, doubt=Doubt(trial.describe(), hint, failure.where, False))


def _cannot_be_called(outline: Outline, verdict: Verdict) -> Doubt | None:
    """What its source shows. Then whatever it did with our worlds was our own doing."""
    if line := outline.blank():
        hint = "Put your own code in place of each `...`."
        return Doubt(f"is a draft, with a blank in line {line}", hint, needs_adapter=False)
    if outline.is_class:
        hint = f"{outline.function} is a class, and no two classes are called in the same way."
        return Doubt("is a class, and not a function", hint, outline.definition)
    needed = [it.name for it in outline.parameters if not it.is_optional]
    if len(needed) > 1 and verdict.doubt and "required positional" in verdict.doubt.seen:
        hint = "Its names and annotations do not tell us what to pass."
        return Doubt(
            f"takes {len(needed)} arguments: {', '.join(needed)}", hint, outline.definition
        )
    return None


def _unloadable(solution: Solution, failure: Failure) -> Verdict:
    is_a_slip = isinstance(failure, Crash) and failure.error not in ("SystemExit", "EOFError")
    notes = [] if is_a_slip else [_MAIN]
    if isinstance(failure, Timeout):
        notes.insert(0, "If the import is only slow, give it more seconds with --timeout.")
    doubt = Doubt(f"{failure.describe()}, while it is being imported", "", failure.where, False)
    return Verdict("no answer", solution.name, doubt=doubt, notes=notes)
