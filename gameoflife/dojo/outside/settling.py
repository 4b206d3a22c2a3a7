"""In which of the forms that the evidence leaves does a solution run?

We never choose a form because its answers are right. Otherwise one that hides a fault would win.
"""

from collections.abc import Sequence

from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.solutions.forms import Form, Symbols
from gameoflife.dojo.check.solutions.outcomes import Unreadable
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.check.task import Calling, NoFormError
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Doubt
from gameoflife.dojo.outside.evidence import Evidence, evidence_for
from gameoflife.dojo.outside.form_doubts import different_verdicts, in_no_form, without_a_form
from gameoflife.dojo.outside.forms import with_other_answers
from gameoflife.dojo.process.failures import Crash

_Choice = tuple[Examiner, Doubt | None]


def settle(solution: Solution, options: Options) -> Calling:
    evidence = evidence_for(solution, options.form)
    if not evidence.forms:
        raise NoFormError(without_a_form(solution, evidence, options))

    def examiners(forms: Sequence[Form], are_allowed: bool) -> list[Examiner]:
        return [
            Examiner(solution, with_other_answers(form), options.question(form.asks) or form.asks())
            for form in forms
            if bool(options.question(form.asks)) == are_allowed
        ]

    both = evidence.forms, evidence.spare
    rounds = [examiners(forms, are_allowed) for are_allowed in (True, False) for forms in both]
    examiner, doubt = _chosen(*_try(rounds), evidence)
    if not options.question(examiner.form.asks):
        seen = f"takes {examiner.form.name}, {examiner.form.asks.mismatch}"
        advice = "Leave out the options that say otherwise, or write an adapter."
        doubt = Doubt(seen, advice, needs_adapter=False)
    return Calling(examiner, evidence.is_told, doubt, evidence.note)


def _chosen(tried: list[Examiner], running: list[Examiner], evidence: Evidence) -> _Choice:
    likely = [examiner for examiner in tried if not examiner.form.is_a_guess] or tried
    if running:
        others = [each for each in likely if each not in running and _also_runs(each, running[0])]
        return _compared(tried if evidence.needs_all else running + others)
    if not evidence.odd_call and (ending := _reaching_the_end(likely)):
        return _anew(min(ending, key=_strangeness)), None
    if sure := likely[:1] if evidence.is_told else list(filter(_has_a_typo, tried)):
        return _anew(sure[0]), None
    # One failure alone proves nothing, so then the guesses are compared with it too.
    doubt = in_no_form(likely if len(likely) > 1 else list(dict.fromkeys(likely + tried)), evidence)
    return _anew(likely[0]), doubt


def _try(rounds: list[list[Examiner]]) -> tuple[list[Examiner], list[Examiner]]:
    """Those that were tried, and those that it understands. A round with any is the last."""
    tried: list[Examiner] = []
    running: list[Examiner] = []
    try:
        for examiners in rounds:
            for examiner in [] if running else examiners:
                if examiner.understands():
                    running.append(examiner)
                tried.append(examiner)
    except TooCostlyError:
        if not running and not _reaching_the_end(tried):
            raise
    return tried, running


def _compared(running: list[Examiner]) -> _Choice:
    first, *others = sorted(running, key=_strangeness)
    if not others:
        return _anew(first), None
    is_right = {}
    for examiner in map(_anew, [first, *others]):
        is_right[examiner] = examiner.first_wrong() is None
    do_agree = len(set(is_right.values())) == 1
    return next(iter(is_right)), None if do_agree else different_verdicts(list(is_right))


def _also_runs(examiner: Examiner, understood: Examiner) -> bool:
    """With the same cells in another container, it gives worlds, though they may all be empty."""
    one, other = examiner.form, understood.form
    has_same_cells = (one.asks, one.symbols) == (other.asks, other.symbols)
    gives_worlds = all(probe.call and probe.gave_a_world for probe in examiner.probes())
    return has_same_cells and gives_worlds and examiner.answers_in_kind()


def _reaching_the_end(examiners: list[Examiner]) -> list[Examiner]:
    """Unfinished code, say. It runs with any symbols, so only the likeliest ones count."""
    symbols: dict[object, Symbols] = {}
    for examiner in examiners:
        symbols.setdefault(examiner.form.asks, examiner.form.symbols)
    return [
        examiner
        for examiner in examiners
        if examiner.form.symbols == symbols[examiner.form.asks] and examiner.answers_in_kind()
        if any(map(_has_ended_well, examiner.probes()))
    ]


def _has_ended_well(trial: Trial) -> bool:
    """It gave nothing, or something like what it was given."""
    if isinstance(trial.failure, Unreadable):
        return trial.failure.is_alike
    if trial.call and trial.call.container == "lazy":
        return bool(trial.got)  # A generator that yields nothing could be meant for any form.
    return bool(trial.call) or trial.gave_a_world


def _has_a_typo(examiner: Examiner) -> bool:
    """That is its own error in any form. The errors in other forms may be our doing."""
    failure = examiner.probes()[0].failure
    return isinstance(failure, Crash) and failure.error == "NameError"


def _strangeness(examiner: Examiner) -> tuple[bool, ...]:
    """Code for lists runs on strings too. What it gives back shows which it is written for."""
    call = examiner.call
    is_bool = examiner.form.symbols[1] is True  # Much code for 0 and 1 gives True and False.
    return call is None, is_bool, call is None or call.container != "same"


def _anew(examiner: Examiner) -> Examiner:
    """The other forms may have left the solution in a strange state."""
    examiner.solution.restart()
    return examiner.but()
