"""Which forms a function may be written for. Each kind of evidence leaves fewer of them.

First comes --form. Then come what its own tests give it, its annotation, and at last its source.
"""

import ast
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple, TypeVar

from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.solutions.forms import (
    DIGITS,
    KATA,
    PAIRS,
    RING,
    STARS,
    TRUTHS,
    Form,
    Symbols,
    grid_forms,
    on_a_board,
    rule_form,
    with_dtype,
)
from gameoflife.dojo.check.solutions.outline import Outline, names_in
from gameoflife.dojo.check.solutions.rules import order_of_rule
from gameoflife.dojo.check.solutions.symbols import guessed_symbols, likely_symbols, typed_symbols
from gameoflife.dojo.submission.suite import Sample

FORM_NAMES = "lists tuples array strings text kata ring pairs board rule".split()  # noqa: SIM905

_CONTAINERS = {"list", "tuple", "set", "frozenset", "str", "ndarray"}
_OTHER_WORDS = {"sequence": "list", "mutablesequence": "list", "abstractset": "set"}

Item = TypeVar("Item")


class Evidence(NamedTuple):
    forms: Sequence[Form] = ()  # the likeliest first; none if we cannot call it
    spare: Sequence[Form] = ()  # to try if it understands none of those
    plausible: Sequence[Form] = ()  # guesses in which its error is worth showing
    is_certain: bool = False  # The flag or its tests say so.
    needs_all: bool = False  # Its tests give it each of the forms.
    odd_call: str = ""  # how its tests call it, if that is in none of our forms
    note: str = ""


def by_flag(outline: Outline, wanted: str) -> Evidence:
    symbols = [*typed_symbols(wanted), *likely_symbols(outline)]
    if wanted.startswith("rule"):
        count_first = order_of_rule(outline) == ("count", "state")
        forms = [rule_form(pair, count_first) for pair in [*symbols, TRUTHS, DIGITS]]
    else:
        forms = [
            *_world_forms(symbols, guessed_symbols(outline)),
            RING,
            *map(on_a_board, PAIRS),
        ]
    forms = [replace(form, is_a_guess=False) for form in forms if form.is_called(wanted)]
    return Evidence(forms[:1], list(dict.fromkeys(forms))[1:], is_certain=True)


def by_use(outline: Outline, calls: Sequence[Sample]) -> Evidence:
    """`calls` are those that its tests made."""
    if order_of_rule(outline) or len(outline.needed) == 2:
        evidence = _of_a_rule(outline, [call.values[:2] for call in calls if len(call.values) > 1])
    elif outline.parameters and len(outline.needed) < 2:
        evidence = _of_a_world(outline, calls)
    else:
        evidence = Evidence()
    is_odd = calls and not evidence.is_certain
    return evidence._replace(odd_call=calls[0].text) if is_odd else evidence


def _of_a_world(outline: Outline, calls: Sequence[Sample]) -> Evidence:
    if calls and all(call.is_foreign for call in calls):
        return Evidence()
    samples = _narrowed([call for call in calls if call.types], lambda sample: bool(sample.cells))
    cells = Counter(cell for sample in samples for cell in sample.cells)
    seen = [cell for cell, _ in cells.most_common()]
    symbols = likely_symbols(outline, seen)
    forms = _world_forms(symbols, guessed_symbols(outline, seen))

    given = [fitting for sample in samples if (fitting := _fitting(sample, forms))]
    if given:
        forms = [form for form in given[0] if all(form in fitting for fitting in given)]
    if not forms:
        each = dict.fromkeys(fitting[0] for fitting in given)
        return Evidence(list(each), is_certain=True, needs_all=True)

    name, annotation, _ = outline.parameters[0]
    containers = _containers_spoken_for(outline)
    forms = _narrowed(forms, lambda form: _fits_annotation(form, annotation))
    forms = _narrowed(forms, lambda form: _writes_its_cells(outline, form, symbols))
    forms = _narrowed(forms, lambda form: form.types[0] in containers)
    if re.search("live|living", name):
        forms.sort(key=lambda form: form.asks is not Plane)
    likely = _narrowed(forms, lambda form: not form.is_a_guess)
    spare = [form for form in forms if form not in likely]
    plausible = [PAIRS[2]] if _unpacks_pairs(outline, name) else []
    return Evidence(likely, spare, plausible, is_certain=bool(given))


def _of_a_rule(outline: Outline, calls: list[Sequence[object]]) -> Evidence:
    """Its tests or its names must tell us which argument is the count."""
    seen = [value for call in calls for value in call if isinstance(value, str)]
    symbols = [*likely_symbols(outline, seen), TRUTHS, DIGITS]
    forms = [rule_form(pair, count_first) for count_first in (False, True) for pair in symbols]

    def is_given(form: Form, call: Sequence[object]) -> bool:
        roles = dict(zip(form.types, call, strict=True))
        return type(roles["count"]) is int and repr(roles["state"]) in map(repr, form.symbols)

    given = [form for form in forms if calls and all(is_given(form, call) for call in calls)]
    forms = _narrowed(given or forms, lambda form: form.types == order_of_rule(outline))
    if len({form.types for form in forms}) > 1:
        return Evidence()
    spare = [replace(form, is_a_guess=True) for form in forms if form != forms[0]]
    return Evidence(forms[:1], spare, is_certain=bool(given))


def _world_forms(likely: list[Symbols], guessed: list[Symbols]) -> list[Form]:
    usual = [pair for pair in [DIGITS, TRUTHS, STARS] if pair[::-1] not in likely]
    forms = [form for pair in likely + usual for form in grid_forms(pair)]
    guesses = [replace(form, is_a_guess=True) for pair in guessed for form in grid_forms(pair)]
    return list(dict.fromkeys([*forms, KATA, *PAIRS, *guesses]))


def _fitting(sample: Sample, forms: list[Form]) -> list[Form]:
    def fits(form: Form) -> bool:
        if form.types[: len(sample.types)] != tuple(sample.types):  # An empty one has only its own.
            return False
        if form.asks is Plane:
            return all([type(number) for number in row] == [int, int] for row in sample.rows)
        return {*map(repr, sample.cells)} <= {*map(repr, form.symbols)}  # To Python, True == 1.

    is_usual = sample.dtype in ("", "bool", "int64")
    return [form if is_usual else with_dtype(form, sample.dtype) for form in filter(fits, forms)]


def _fits_annotation(form: Form, annotation: str) -> bool:
    """As far as it can be read: of set[Cell], we know only that it is a set."""
    words = [
        _OTHER_WORDS.get(word, word) for word in re.findall(r"\w+(?![\w.])", annotation.lower())
    ]
    containers = tuple(takewhile(_CONTAINERS.__contains__, words))
    if containers[:1] == ("ndarray",):
        return form.types == ("ndarray",) and ("bool" not in words or form.symbols[1] is True)
    if form.asks is Plane and "..." in annotation:  # A tuple of any length is no pair.
        return False
    cell = "int" if form.asks is Plane else type(form.symbols[1]).__name__
    known = [*containers, *takewhile({"int", "bool"}.__contains__, words[len(containers) :])]
    pairs = zip(known, [*form.types, cell], strict=False)
    return bool(containers) and all(theirs == ours for theirs, ours in pairs)


def _writes_its_cells(outline: Outline, form: Form, symbols: list[Symbols]) -> bool:
    if form.symbols[1] is True:
        names_bool = {"bool", "bool_"} & set(names_in(outline.reached))
        return bool(names_bool) or bool in map(type, outline.constants())
    return form.is_a_guess or form.symbols in [DIGITS, *symbols]


def _containers_spoken_for(outline: Outline) -> set[str]:
    names = set(names_in(outline.used))
    containers = {"list", "set"} | (names & {"tuple", "frozenset"})
    if names & {"cache", "lru_cache", "hash"}:
        containers |= {"tuple", "frozenset"}
    if names & {"split", "splitlines"} or "\n" in outline.constants():
        containers.add("str")
    if outline.uses_numpy:
        containers.add("ndarray")
    return containers


def _unpacks_pairs(outline: Outline, name: str) -> bool:
    """As in `for x, y in cells`."""
    loops = [node for node in outline.body if isinstance(node, ast.For | ast.comprehension)]
    return name in (ast.unparse(loop.iter) for loop in loops if isinstance(loop.target, ast.Tuple))


def _narrowed(items: list[Item], holds: Callable[[Item], bool]) -> list[Item]:
    """Evidence that would leave nothing tells us nothing."""
    return [item for item in items if holds(item)] or items
