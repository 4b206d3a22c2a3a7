"""Finding out, from its answers, which form of world a solution takes."""

from collections.abc import Callable
from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

from gameoflife import DeadEdge, Position, Unbounded
from gameoflife.dojo.checker import grids
from gameoflife.dojo.checker.reference import Options, Reference
from gameoflife.dojo.checker.trials import TooCostlyError, Trial, Trials
from gameoflife.dojo.running.forms import Form
from gameoflife.dojo.running.solution import Solution

# These errors usually mean that a function was given something that it did not expect.
_SURPRISES = ("TypeError", "AttributeError", "ValueError", "KeyError", "ModuleNotFoundError")


class Fit(NamedTuple):
    """How well a form suits a solution. The first field that differs decides."""

    reacts: bool  # Its answers depend on the cells that it was given.
    gave_a_grid: bool  # of the right size
    is_allowed: bool  # by the options
    closeness: int  # minus the number of wrong cells away from the edges, if it reacts
    suits_its_name: bool
    got_further: bool  # Its error does not look like a complaint about the argument.

    @property
    def is_exact(self) -> bool:
        return self.reacts and self.closeness == 0


def find_form(
    solution: Solution, options: Options, on_run: Callable[[], None] = lambda: None
) -> Trials:
    """Trials in the form that suits best. That may be one which the options rule out."""

    def trials_in(form: Form) -> Trials:
        default = Reference(Unbounded if form.on_plane else DeadEdge)
        return Trials(solution, form, options.reference(form.on_plane) or default, on_run)

    forms = sorted(solution.forms, key=lambda form: not options.reference(form.on_plane))
    first = trials_in(forms[0])
    fits = {forms[0]: _fit(first, options)}
    if fits[forms[0]].is_exact and not any(probe.is_wrong for probe in first.so_far):
        return first

    # A list of pairs is also a grid of two columns, so a function of grids may seem to take it.
    takes_rows = any(_is_odd_grid(probe) for probe in first.so_far)
    usual = [
        form for form in forms[1:] if not (takes_rows and form.on_plane and form.may_be_misread)
    ]
    usual += _forms_of_its_characters(solution)
    # These must fit exactly. Otherwise we would read a strange rule into a plain mistake.
    guesses = [form for form in forms[1:] if form not in usual] + _forms_of_numbers(solution)
    with suppress(TooCostlyError):  # A strange form made it hang, so we keep what we have.
        for form in usual + guesses:
            fit = _fit(trials_in(form), options)
            if fit.is_exact or form in usual:
                fits[form] = fit
            if fit.is_exact and fit.is_allowed:
                break

    solution.stop()  # The wrong forms may have left it in a strange state.
    solution.spoils_its_argument = False
    return trials_in(max(fits, key=fits.__getitem__))


def _is_odd_grid(probe: Trial) -> bool:
    return bool(probe.failure and (probe.failure.size or probe.failure.is_unreadable))


def _forms_of_its_characters(solution: Solution) -> list[Form]:
    """Its cells may be any two of the characters in its source, such as "." and "#"."""
    texts = [it for it in solution.constants() if isinstance(it, str)]
    characters = [text for text in texts if len(text) == 1 and text != "\n"][:4]
    pairs = [*permutations(characters, 2), *((0, character) for character in characters)]
    return [form for dead, alive in pairs for form in solution.forms_with(dead, alive)]


def _forms_of_numbers(solution: Solution) -> list[Form]:
    pairs = [(1, 0), (0, 255), (None, 1), (-1, 1), (1, 2), (2, 1)]
    return [form for dead, alive in pairs for form in solution.forms_with(dead, alive)]


def is_understood(trials: Trials) -> bool:
    """Whether the solution's answers in this form depend on the cells that it is given."""
    return _reacts(trials.of_each(grids.probes(trials.reference)))


def _fit(trials: Trials, options: Options) -> Fit:
    probes = trials.of_each(grids.probes(trials.reference))
    reacts, on_plane = _reacts(probes), trials.form.on_plane
    answers = [probe for probe in probes if probe.gave_a_grid and not probe.failure]
    wrong = [(probe, place) for probe in probes for place in probe.got ^ probe.expected]
    is_thin = min(probes[0].frame.rows, probes[0].frame.columns) < 4
    errors = sum(on_plane or is_thin or probe.depth(place) > 0 for probe, place in wrong)
    failure = probes[0].failure
    return Fit(
        reacts,
        any(_nearby(answer) or not answer.got for answer in answers),
        bool(options.reference(on_plane)),
        -errors if reacts else 0,
        on_plane == trials.solution.sounds_like_pairs,
        not failure or failure.error not in _SURPRISES,
    )


def _reacts(probes: list[Trial]) -> bool:
    if all(probe.gave_a_grid and not probe.is_wrong for probe in probes):
        return True
    changed = [probe for probe in probes if not probe.failure and probe.got != probe.given.live]
    return len(set(map(_nearby, changed))) > 1


def _nearby(probe: Trial) -> frozenset[Position]:
    """Rows of 0 and 1 can look like pairs, but such pairs lie far from the probe."""
    return frozenset(place for place in probe.got if probe.depth(place) >= -1)
