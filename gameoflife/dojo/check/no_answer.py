"""When a solution gives no world: it cannot be imported, fails, or has to be stopped."""

import sys

from gameoflife.catalogue.words import listed
from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.check.solutions.outcomes import NoReturn, Unreadable
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Doubt, Verdict, verdict_of
from gameoflife.dojo.process.failures import Crash, Failure, OutOfMemory, Timeout
from gameoflife.dojo.process.process import MOST_GIGABYTES

_SLOW = "If it is only slow, give it more seconds with --timeout."
_HUNGRY = f"We allow a Python solution at most {MOST_GIGABYTES} GB."
_MAIN = 'Code that should run only as a script belongs under `if __name__ == "__main__":`.'


def no_world(examiner: Examiner, first: Trial) -> Doubt | None:
    """`first` is the first wrong answer."""
    probes, form = examiner.probes(), examiner.form
    # A grid of ages, say, can be read only while it is empty. That is no answer either.
    is_unreadable = all(isinstance(probe.failure, Unreadable) for probe in probes)
    if is_unreadable and isinstance(examiner.afresh(probes[0]).failure, Unreadable):
        first = probes[0]
    elif examiner.ever_gives_a_world():
        return None
    failure = first.failure or NoReturn(where=examiner.solution.outline().definition)
    given = f"It was given {listed([form.cells(first.start), *(f'a {it}' for it in form.extras)])}"
    if isinstance(failure, Crash):
        return Doubt(failure.describe(), given, failure.where, needs_adapter=False, own_crash=first)
    return Doubt(failure.describe(), given, failure.where)


def too_costly(examiner: Examiner, trial: Trial) -> Verdict:
    solution, failure = examiner.solution, trial.failure
    assert failure
    hint = _limit_of(solution, failure)
    if any(earlier.gave_a_world for earlier in examiner.so_far):
        notes = [hint] if hint else []
        return verdict_of(examiner, "wrong", example=trial, style=solution.style(), notes=notes)
    seen = f"{trial.describe()}, given {examiner.form.name}"
    doubt = Doubt(seen, hint, failure.where, needs_adapter=False, is_costly=True)
    return verdict_of(examiner, "no answer", doubt=doubt)


def unloadable(solution: Solution, failure: Failure) -> Verdict:
    is_a_mistake = isinstance(failure, Crash) and failure.error not in ("SystemExit", "EOFError")
    notes = [note for note in [_limit_of(solution, failure), "" if is_a_mistake else _MAIN] if note]
    seen = f"{failure.describe()}, while it is being imported"
    doubt = Doubt(seen, "", failure.where, needs_adapter=False, is_costly=failure.is_costly)
    return Verdict("no answer", solution.name, doubt=doubt, notes=notes)


def _limit_of(solution: Solution, failure: Failure) -> str:
    if isinstance(failure, Timeout):
        return _SLOW
    is_limited = isinstance(solution, Function) and sys.platform != "darwin"
    return _HUNGRY if isinstance(failure, OutOfMemory) and is_limited else ""
