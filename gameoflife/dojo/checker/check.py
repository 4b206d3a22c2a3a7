"""The course of a check: find the form, try the survey, and look into the first wrong answer."""

from collections.abc import Callable

from gameoflife.dojo.checker import grids
from gameoflife.dojo.checker.diagnosis import Finding, diagnose
from gameoflife.dojo.checker.interface import find_form, is_understood
from gameoflife.dojo.checker.reference import Options
from gameoflife.dojo.checker.result import Result
from gameoflife.dojo.checker.shrinking import counter_example
from gameoflife.dojo.checker.sizes import size_advice
from gameoflife.dojo.checker.trials import TooCostlyError, Trial, Trials
from gameoflife.dojo.running.solution import Failure, LoadError, Solution

_MEMORY = "started afresh it gets this grid right, so it remembers earlier calls, or uses chance"
_SLOW = "If it is only slow, give it more seconds with --timeout."
_MAIN = 'Code that should run only as a script belongs under `if __name__ == "__main__":`.'
_SPOILS = (
    "It changes the grid that it is given, and also returns one. The kata asks for a new grid."
)
_OTHER_WAY = (
    "If it takes or gives its cells in another way, it may be right and only need an adapter. "
    "An adapter that yields must yield generation 1 first."
)


def check(
    solution: Solution, options: Options, on_run: Callable[[], None] = lambda: None
) -> Result:
    trials = None
    try:
        trials = find_form(solution, options, on_run)
        return _judge(trials, options)
    except TooCostlyError as error:
        return _too_costly(solution, trials, error)
    except LoadError as error:
        return _unloadable(solution, error.failure)
    finally:
        solution.stop()


def _judge(trials: Trials, options: Options) -> Result:
    solution, form = trials.solution, trials.form
    if not options.reference(form.on_plane):
        if form.on_plane:
            what = f"takes {form.name}, which are always on the plane: no size, no edge and no B0"
        else:
            what = f"takes {form.name}, but on the plane it must take coordinate pairs"
        advice = ["Leave out the options that say otherwise, or write an adapter."]
        return Result("no answer", solution, trials, failure=Failure(what), notes=advice)

    first = trials.first_wrong()
    if first is None:
        notes = [_SPOILS] if solution.spoils_its_argument else []
        return Result("right", solution, trials, notes=notes)

    # A grid of ages, say, can be read only while it is empty. That is no answer either.
    probes = trials.of_each(grids.probes(trials.reference))
    if all(map(_is_unreadable, probes)) and _is_unreadable(trials.afresh(probes[0])):
        result = _no_answer(probes[0], trials)
    elif any(trial.gave_a_grid for trial in trials.survey()):
        result = _wrong(first, trials)
    else:
        result = _no_answer(first, trials)

    if size := size_advice(trials):
        meant = "squares" if size == "square" else f"grids of {size}"
        result.notes = [f"If it is meant for {meant} only, add --size {size}."]
        result.suggested_size, result.draft = size, []
    elif result.verdict == "wrong" and not is_understood(trials):
        result.notes.append(_OTHER_WAY)
    return result


def _is_unreadable(trial: Trial) -> bool:
    return trial.failure is not None and trial.failure.is_unreadable


def _no_answer(trial: Trial, trials: Trials) -> Result:
    solution, failure = trials.solution, trial.failure or Failure(trial.doubt)
    notes = [f"It was given {trials.form.argument(trial.start)}"]
    return Result(
        "no answer", solution, trials, failure=failure, notes=notes, draft=solution.adapter_draft()
    )


def _wrong(first: Trial, trials: Trials) -> Result:
    if not trials.afresh(first).is_wrong:
        return Result("wrong", trials.solution, trials, first, [Finding("Memory", [_MEMORY])])
    findings = diagnose(trials, first.generation)
    example = counter_example(trials, first, any(each.is_of_interior for each in findings))
    # The learner will run the example by itself, so it has to fail by itself.
    if trials.afresh(example) != example:
        example = first
    return Result("wrong", trials.solution, trials, example, findings, has_test=True)


def _too_costly(solution: Solution, trials: Trials | None, error: TooCostlyError) -> Result:
    notes = [_SLOW] if error.failure.timed_out else []
    if trials and any(earlier.gave_a_grid for earlier in trials.so_far):
        return Result("wrong", solution, trials, error.trial, notes=notes, has_test=True)
    return Result("no answer", solution, failure=error.failure, notes=notes)


def _unloadable(solution: Solution, failure: Failure) -> Result:
    notes = [] if failure.error else [_MAIN]
    if failure.timed_out:
        notes.insert(0, "If the import is only slow, give it more seconds with --timeout.")
    failure = failure._replace(what=f"{failure.what}, while it is being imported")
    return Result("no answer", solution, failure=failure, notes=notes)
