"""The course of a check: survey, then diagnose, shrink and report."""

from collections.abc import Callable

from gameoflife.dojo.checker import grids, report
from gameoflife.dojo.checker.diagnosis import Diagnosis, diagnose
from gameoflife.dojo.checker.shrinking import counter_example
from gameoflife.dojo.checker.solution import LoadError, Solution
from gameoflife.dojo.checker.trials import TooCostlyError, Trial, Trials
from gameoflife.dojo.checker.yardstick import Yardstick

_FED_BACK = [grids.soup(4, 4), grids.soup(5, 5, 0.35), grids.soup(8, 11), grids.soup(14, 9, 0.35)]
_SECOND = "it is right for one generation, but not when handed its own result (shown as given)"
_MEMORY = "started afresh it gets this grid right, so it remembers earlier calls, or uses chance"


def check(
    solution: Solution, yardstick: Yardstick, progress: Callable[[int], None] = lambda runs: None
) -> tuple[bool, str]:
    """Whether the solution is right, and the report on it."""
    trials = Trials(solution, yardstick, progress)
    try:
        wrong = trials.first_wrong(grids.survey(yardstick))
        if not wrong and solution.takes_its_own_result:
            trials.generations = 2
            wrong = trials.first_wrong(_FED_BACK)
        if not wrong:
            return True, report.right(solution, yardstick, trials.count)
        return False, report.wrong(solution, yardstick, *_investigate(wrong, trials))
    except TooCostlyError as error:
        return False, report.wrong(solution, yardstick, error.trial, {})
    except LoadError as error:
        return False, report.unloadable(solution, error.failure)
    finally:
        solution.stop()


def _investigate(first: Trial, trials: Trials) -> tuple[Trial, Diagnosis]:
    if not trials.afresh(first.start).is_wrong:
        return first, {"Memory": _MEMORY}
    diagnosis = diagnose(trials)
    if trials.generations == 2:
        diagnosis = {"Repeats": _SECOND} | diagnosis
    example = counter_example(trials, interior_is_wrong=bool(diagnosis.get("Interior")))
    # The learner will run the example by itself, so it has to fail by itself.
    return (example if trials.afresh(example.start) == example else first), diagnosis
