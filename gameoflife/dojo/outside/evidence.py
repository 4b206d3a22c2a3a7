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
from gameoflife.dojo.check.solutions.forms import DIGITS, PAIRS, STARS, TRUTHS, Form, Symbols
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.check.solutions.outline import Outline, names_in
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.outside import program
from gameoflife.dojo.outside.forms import KATA, RING, grid_forms, on_a_board, rule_form, with_dtype
from gameoflife.dojo.outside.rules import order_of_rule
from gameoflife.dojo.outside.symbols import guessed_symbols, likely_symbols, typed_symbols
from gameoflife.dojo.submission.python_file import imported_by
from gameoflife.dojo.submission.suite import Sample

FORM_NAMES = "lists tuples array strings text kata ring pairs board rule".split()  # noqa: SIM905

_CONTAINERS = {"list", "tuple", "set", "frozenset", "str", "ndarray"}
_OTHER_WORDS = {"sequence": "list", "mutablesequence": "list", "abstractset": "set"}

Item = TypeVar("Item")


class Evidence(NamedTuple):
    forms: Sequence[Form] = ()  # the likeliest first; none if we cannot call it
    spare: Sequence[Form] = ()  # to try if it understands none of those
    is_told: bool = False  # The flag, its tests or its annotation say that it takes the first.
    needs_all: bool = False  # Its tests give it each of the forms.
    odd_call: str = ""  # how its tests call it, if that is in none of our forms
    note: str = ""


def evidence_for(solution: Solution, wanted: str | None) -> Evidence:
    """`wanted` is from --form."""
    if not isinstance(solution, Function):
        forms = [form for form in program.FORMS if not wanted or _is_called(form, wanted)]
        return Evidence(forms[:1], forms[1:], is_told=True)
    outline = solution.outline()
    if outline.needs_an_object:
        return Evidence()
    if wanted:
        return Evidence(
            _by_flag(wanted, order_of_rule(outline) == ("count", "state")), is_told=True
        )
    run = solution.watched
    cause = run.cause if run.is_broken else "".join([*run.errors.values()][:1])
    note = f"Its tests could not be run, to see what they give it: {cause.rstrip('.')}."
    return _by_use(outline, run.calls)._replace(note=note if cause and not run.calls else "")


def flag_for(form: Form) -> str:
    """The shortest, as it is typed in a shell."""
    name = form.option.partition(":")[0]
    option = name if _by_flag(name)[0].option == form.option else form.option
    return f"--form {option}" if re.fullmatch(r"[\w:,.-]+", option) else f'--form "{option}"'


def _by_flag(wanted: str, count_first: bool = False) -> list[Form]:
    """The one form of that name, or none."""
    symbols = typed_symbols(wanted)
    forms = [rule_form(pair, count_first) for pair in symbols or [TRUTHS]]
    forms += [form for pair in symbols or [DIGITS, STARS] for form in grid_forms(pair)]
    forms += [KATA, RING, *PAIRS, *map(on_a_board, PAIRS)]
    return [replace(form, is_a_guess=False) for form in forms if _is_called(form, wanted)][:1]


def _is_called(form: Form, wanted: str) -> bool:
    return wanted in (form.option, form.option.partition(":")[0])


def _by_use(outline: Outline, calls: Sequence[Sample]) -> Evidence:
    """`calls` are those that its tests made."""
    if order_of_rule(outline) or len(outline.needed) == 2:
        return _of_a_rule(outline, calls)
    if outline.parameters and len(outline.needed) < 2:
        return _of_a_world(outline, calls)
    return Evidence()


def _of_a_world(outline: Outline, calls: Sequence[Sample]) -> Evidence:
    if calls and all(call.is_foreign for call in calls):
        return Evidence(odd_call=calls[0].text)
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
        return Evidence(list(each), is_told=True, needs_all=True)

    name, annotation, _ = outline.parameters[0]
    containers = _containers_spoken_for(outline)
    forms = _narrowed(forms, lambda form: _fits_annotation(form, annotation))
    forms = _narrowed(forms, lambda form: _writes_its_cells(outline, form, symbols))
    forms = _narrowed(forms, lambda form: form.types[0] in containers)
    if re.search("live|living", name):
        forms.sort(key=lambda form: form.asks is not Plane)
    likely = _narrowed(forms, lambda form: not form.is_a_guess)
    spare = [form for form in forms if form not in likely]
    # An empty list may be a grid, or pairs. So may [[1, 2], [2, 1]].
    is_one_kind = len({form.asks for form in forms}) == 1
    is_plain = is_one_kind or (bool(seen) and not likely[0].is_a_guess)
    if calls and not given:
        return Evidence(likely, spare, odd_call=calls[0].text)
    is_annotated = _says_all(annotation) and _fits_annotation(likely[0], annotation)
    return Evidence(likely, spare, is_told=is_annotated or (bool(given) and is_plain))


def _of_a_rule(outline: Outline, samples: Sequence[Sample]) -> Evidence:
    """Its tests or its names must tell us which argument is the count."""
    calls = [sample.values[:2] for sample in samples if len(sample.values) > 1]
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
    odd_call = samples[0].text if samples and not given else ""
    return Evidence(forms[:1], spare, is_told=bool(given), odd_call=odd_call)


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
    words = _words_in(annotation)
    containers = tuple(takewhile(_CONTAINERS.__contains__, words))
    if containers[:1] == ("ndarray",):
        return form.types == ("ndarray",) and ("bool" not in words or form.symbols[1] is True)
    if form.asks is Plane and "..." in annotation:  # A tuple of any length is no pair.
        return False
    cell = "int" if form.asks is Plane else type(form.symbols[1]).__name__
    known = [*containers, *takewhile({"int", "bool"}.__contains__, words[len(containers) :])]
    pairs = zip(known, [*form.types, cell], strict=False)
    return bool(containers) and all(theirs == ours for theirs, ours in pairs)


def _says_all(annotation: str) -> bool:
    """Such as set[tuple[int, int]]. It leaves no doubt about the cells."""
    words = _words_in(annotation)
    is_readable = set(words) <= {*_CONTAINERS, "int", "bool"}
    return words[:1] == ["ndarray"] or (is_readable and words[-1:] in (["int"], ["bool"]))


def _words_in(annotation: str) -> list[str]:
    return [
        _OTHER_WORDS.get(word, word) for word in re.findall(r"\w+(?![\w.])", annotation.lower())
    ]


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
    modules = [node for node in outline.reached if isinstance(node, ast.Module)]
    if any(imported_by(module) & {"numpy", "scipy"} for module in modules):
        containers.add("ndarray")
    return containers


def _narrowed(items: list[Item], holds: Callable[[Item], bool]) -> list[Item]:
    """Evidence that would leave nothing tells us nothing."""
    return [item for item in items if holds(item)] or items
