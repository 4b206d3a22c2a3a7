"""Which form is a solution written for? We go by its source, and by the forms in which it runs.

Whether its answers are right plays no part. Otherwise a form that hides a fault would win.
"""

from collections.abc import Callable
from itertools import takewhile

from gameoflife import World
from gameoflife.dojo.check.examiner import Examiner, TooCostlyError
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.solutions.outcomes import Answer, Repeated, Unreadable, WrongSize
from gameoflife.dojo.check.solutions.solution import Reach, Solution
from gameoflife.dojo.process.failures import Crash


def settle(
    solution: Solution, options: Options, on_run: Callable[[], None] = lambda: None
) -> Examiner:
    """An examiner for the likeliest form. That may be one which the options rule out."""
    forms = [form for form in solution.forms(options.form) if form.trust != "on request"]
    if not forms:
        raise ValueError(f"{solution.name} cannot be given a world as --form {options.form}")
    forms.sort(key=lambda form: not options.question(form.asks))

    tried: list[Examiner] = []
    for form in forms:
        examiner = Examiner(solution, form, options.question(form.asks) or form.asks(), on_run)
        try:
            if understands(examiner) and _is_at_home(examiner):
                return _anew(_hidden_by(examiner, tried) or examiner) if tried else examiner
        except TooCostlyError:
            ran = [it for it in tried if understands(it) or _runs(it)]
            return _anew(ran[0]) if ran else examiner
        tried.append(examiner)
    return _anew(next(filter(understands, tried), None) or _garbled(tried) or _furthest(tried))


def understands(examiner: Examiner) -> bool:
    """Whether its answers depend on the cells that it is given."""
    question, probes = examiner.question, examiner.probes()
    answers = {
        probe.start: probe.outcome.live
        for probe in probes
        if isinstance(probe.outcome, Answer | Repeated)
    }
    if not question.tells_apart({probe.start: probe.expected for probe in probes}):
        return len(answers) == len(probes)  # On a 1x1 grid, even right answers are all alike.
    if not question.tells_apart(answers):
        return False
    if examiner.form.trust == "usual":
        return True
    # A guess needs more: cells are born, and the symbol that we call dead behaves so.
    has_births = any(live - start.live for start, live in answers.items())
    empty = examiner.ask(World([], probes[0].start.boundary, question.rule))
    return has_births and answers_in_kind(examiner) and (not empty.got or bool(empty.expected))


def _is_at_home(examiner: Examiner) -> bool:
    """Code for characters runs on strings and lists alike. What it gives back tells them apart."""
    form, call = examiner.form, examiner.call
    is_plain = form.trust == "usual" and not isinstance(form.symbols[1], str)
    is_alike = not call or call.container == "same" or not examiner.question.variable
    return answers_in_kind(examiner) and (is_plain or is_alike)


def answers_in_kind(examiner: Examiner) -> bool:
    return not _other_forms(examiner)


def _other_forms(examiner: Examiner) -> set[str]:
    """Those in which it answers, though it was not given them."""
    ways = [
        it.outcome if isinstance(it.outcome, WrongSize) else it.call for it in examiner.probes()
    ]
    return {way.other_form for way in ways if way and way.other_form}


def _hidden_by(rescuer: Examiner, tried: list[Examiner]) -> Examiner | None:
    """A likelier container for the same cells, in which it crashes by a slip of its own."""
    kind = rescuer.form.asks, rescuer.form.symbols
    for earlier in tried:
        slips = [
            it for it in earlier.probes() if isinstance(it.failure, Crash) and it.failure.is_a_slip
        ]
        if slips and (earlier.form.asks, earlier.form.symbols) == kind:
            return earlier
    return None


def _gives_a_world(examiner: Examiner) -> bool:
    """It may still ignore the cells, or lose the size."""
    return any(probe.call or isinstance(probe.failure, WrongSize) for probe in examiner.probes())


def _runs(examiner: Examiner) -> bool:
    return _gives_a_world(examiner) and answers_in_kind(examiner)


def _garbled(tried: list[Examiner]) -> Examiner | None:
    """A form that the evidence speaks for, in which its own slip makes the answers unreadable."""
    giver = next(filter(_gives_a_world, tried), None)
    if giver is None:
        return None
    # Code for 0 and 255 gives a world for 0 and 1 too: everything dies.
    likelier = [
        it
        for it in tried[: tried.index(giver)]
        if it.form.asks is giver.form.asks and it.form.symbols != giver.form.symbols
    ]
    # Code that writes a size line is written for one, even if it was given none.
    other_forms = _other_forms(giver)
    suspects = (it for it in tried if it in likelier or it.form.option in other_forms)
    return next(filter(_is_unreadable, suspects), None)


def _is_unreadable(examiner: Examiner) -> bool:
    return any(isinstance(probe.failure, Unreadable) for probe in examiner.probes())


def _furthest(tried: list[Examiner]) -> Examiner:
    """For code that is understood in no form: the one in which most of it runs."""
    running = _best_runner(tried)
    likelier = takewhile(lambda it: it is not running, tried)
    suspects = {it.form: _reach(it) for it in likelier}
    if running:  # A crash is our own doing if this form gets past the same place.
        passed = _reach(running).passed
        suspects = {form: it for form, it in suspects.items() if it.stop and it.stop not in passed}
        if not suspects:
            return running
    furthest = max(suspects.values(), key=lambda it: len(it.passed))
    return next(
        it for it in tried if it.form in suspects and suspects[it.form].stop == furthest.stop
    )


def _best_runner(tried: list[Examiner]) -> Examiner | None:
    """Code for the kata's text runs on any string, but keeps the size only in its own form."""
    runners = [it for it in tried if _runs(it)]
    keeping_size = (it for it in runners if it.call and it.form.asks is runners[0].form.asks)
    return next(keeping_size, runners[0]) if runners else None


def _reach(examiner: Examiner) -> Reach:
    return examiner.solution.reach(examiner.question.probes(), examiner.form)


def _anew(examiner: Examiner) -> Examiner:
    """The other forms may have left the solution in a strange state."""
    examiner.solution.restart()
    return examiner.but()
