"""The course of a check: ask, compare, shrink, explain. The examiner knows how to call."""

from contextlib import suppress

from gameoflife.dojo.check.diagnosis import diagnose
from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.no_answer import no_world
from gameoflife.dojo.check.shrinking import counter_example
from gameoflife.dojo.check.stub import is_a_stub
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Verdict, verdict_of

_REMEMBERS = "started afresh it gets this one right, so it remembers earlier calls, or uses chance"
_SPOILS = (
    "It changes the grid that it is given, and also returns one. The kata asks for a new grid."
)


def check(examiner: Examiner, explains: bool) -> Verdict:
    """Unless it `explains`, a wrong solution gets only an example, which is much quicker."""
    first = examiner.first_wrong()
    if first is None:
        spoils = any(trial.call and trial.call.spoils for trial in examiner.so_far)
        return verdict_of(examiner, "right", notes=[_SPOILS] if spoils else [])
    if doubt := no_world(examiner, first):
        return verdict_of(examiner, "no answer", doubt=doubt)
    if first.generation > 1 and examiner.ask(first.given).is_wrong:
        first = examiner.ask(first.given)  # So it has nothing to do with the generations before.
    if not examiner.afresh(first).is_wrong:
        memory = Aspect("Memory", [_REMEMBERS])
        return verdict_of(examiner, "wrong", example=first, aspects=[memory])
    is_ours = is_a_stub(examiner.solution.outline())
    if explains and not is_ours:
        return _explained(examiner, first)
    example = counter_example(examiner, first, interior_is_wrong=False)
    return verdict_of(examiner, "wrong", example=example, is_a_stub=is_ours)


def _explained(examiner: Examiner, first: Trial) -> Verdict:
    """The mistakes behind a wrong answer, and a small example that makes a test."""
    aspects, example = diagnose(examiner, first.generation), first
    with suppress(TooCostlyError):
        interior_is_wrong = any(aspect.spoils_every_cell for aspect in aspects)
        small = counter_example(examiner, first, interior_is_wrong)
        # The learner will run the example by itself, so it has to fail by itself.
        example = small if examiner.afresh(small) == small else first
    style = examiner.solution.style()
    return verdict_of(examiner, "wrong", example=example, style=style, aspects=aspects)
