"""Which forms a function may be written for, going by its source alone. The likeliest are first."""

import ast
import re
from collections import Counter
from dataclasses import replace
from itertools import permutations, product
from typing import Literal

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
)
from gameoflife.dojo.check.solutions.outline import Outline, Parameter, constants_in, names_in

FORM_NAMES = [
    "lists",
    "tuples",
    "array",
    "strings",
    "text",
    "kata",
    "ring",
    "pairs",
    "board",
    "rule",
]

_NEVER_ALIVE = [".", " ", "-", "_", "0", "dead", "off"]
_OTHER_NUMBERS: list[Symbols] = [(0, 255), (None, 1), (-1, 1), (1, 2), (2, 1)]

# What a word in a name, or in an annotation, speaks for.
_ALIVE, _DEAD = {"alive", "live", "living", "on"}, {"dead", "off", "empty"}
_FILLERS = {"cell", "state", ""}
_STATE = {"alive", "live", "living", "dead", "state", "status", "cell", "current", "bool", "str"}
_COUNT = {"count", "n", "nb", "num", "number", "total", "sum", "near", "around"}
_WORLD = {"grid", "board", "world", "cells", "matrix", "field", "universe", "rows", "text"}
_STEPS = {"steps", "generations", "gens", "times", "turns", "ticks", "iterations", "rounds"}


def likely_forms(outline: Outline, wanted: str | None) -> list[Form]:
    """With --form, only the forms of that name are left."""
    typed = _typed_symbols(wanted or "")
    order = order_of_rule(outline)
    is_forced = bool(wanted and wanted.startswith("rule"))
    if is_forced or (order and not wanted):
        symbols = [*typed, *_own_symbols(outline), TRUTHS, DIGITS]
        forms = [rule_form(pair, order == "count first") for pair in symbols]
    else:
        forms = [form for pair in typed for form in grid_forms(pair)] + _world_forms(outline)
    if wanted:
        forms = [replace(form, trust="usual") for form in forms if form.is_called(wanted)]
    return list(dict.fromkeys(forms))


def sounds_like_a_rule(outline: Outline) -> bool:
    """It may still need an adapter: for its order, its cells, or a list of neighbours."""
    words = {word for parameter in outline.parameters for word in _words(parameter.name)}
    needed = [it for it in outline.parameters if not it.is_optional]
    has_roles = any(map(_role, outline.parameters))
    if outline.is_class or words & (_WORLD | _STEPS):
        return False
    if len(needed) == 2 and not _collections(outline):
        return True
    return has_roles and any(word.startswith("neighbo") for word in words)


def order_of_rule(outline: Outline) -> Literal["state first", "count first"] | None:
    """None unless it takes one cell's state and a count, and its names or types tell which."""
    first_two, rest = outline.parameters[:2], outline.parameters[2:]
    if len(first_two) < 2 or not all(it.is_optional for it in rest) or _collections(outline):
        return None
    roles = [_role(parameter) for parameter in first_two]
    is_clear = all(roles) or not first_two[1].is_optional
    if roles[0] == roles[1] or not is_clear or not sounds_like_a_rule(outline):
        return None
    return "count first" if roles[0] == "count" or roles[1] == "state" else "state first"


def _role(parameter: Parameter) -> str | None:
    words = _words(parameter.name)
    if parameter.annotation == "bool":
        return "state"
    if words & _COUNT or any(word.startswith(("neighbo", "nbr")) for word in words):
        return "count"  # as in live_neighbours
    return "state" if (words | {parameter.annotation}) & _STATE else None


def _collections(outline: Outline) -> set[str]:
    """The parameters that it looks into or repeats by. A state and a count are never used so."""
    inner = []
    for node in outline.body:
        match node:
            case ast.Subscript(value=it) | ast.Attribute(value=it):
                inner.append(it)
            case ast.For(iter=it) | ast.comprehension(iter=it):
                inner.append(it)
            case ast.Call(ast.Name("len" | "sum" | "range" | "enumerate"), [it]):
                inner.append(it)
    names = {it.id for it in inner if isinstance(it, ast.Name)}
    return names & {parameter.name for parameter in outline.parameters}


def _world_forms(outline: Outline) -> list[Form]:
    lists, array, tuples = grid_forms(DIGITS)
    own = [form for pair in _own_symbols(outline) for form in grid_forms(pair)]
    usual = [lists, *PAIRS[:2], array, *grid_forms(TRUTHS)[:2], tuples, *grid_forms(STARS), KATA]
    guesses = [form for pair in _guessed_symbols(outline) for form in grid_forms(pair)]
    swapped = [replace(form, trust="on request") for form in grid_forms((1, 0))[:2]]

    kinds = _kinds_spoken_for(outline)
    likely = sorted(own + usual, key=lambda form: not any(map(form.is_called, kinds)))
    guessed = [*PAIRS[2:], *(replace(form, trust="guess") for form in guesses)]
    return [*likely, *guessed, *swapped, RING, *map(on_a_board, PAIRS)]


def _kinds_spoken_for(outline: Outline) -> list[str]:
    """An annotation says most, then an import, and then the parameter's name."""
    if not outline.parameters:
        return []
    name, annotation, _ = outline.parameters[0]
    annotation = re.sub(r"\w+\.| ", "", annotation.lower())
    for pattern, kinds in [
        ("ndarray", ["array"]),
        (r"^frozenset", ["pairs:frozenset"]),
        (r"^(abstract)?set|^\w+\[tuple\[int,int\]", ["pairs"]),
        (r"^tuple", ["tuples"]),
        (r"^str", ["text", "kata"]),
        (r"^\w+\[str\]", ["strings"]),
        (r"^list\[list\[bool", ["lists:False,True"]),
        (r"^list", ["lists"]),
    ]:
        if re.search(pattern, annotation):
            return kinds
    if _imports_numpy(outline) and not _expects_lists(name, outline):
        return ["array"]
    return ["pairs"] if re.search("live|living", name) else []


def _imports_numpy(outline: Outline) -> bool:
    nodes = [node for module in outline.modules[:1] for node in ast.walk(module)]
    modules = [it.name for node in nodes if isinstance(node, ast.Import) for it in node.names]
    modules += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return any(module.split(".")[0] in ("numpy", "scipy") for module in modules)


def _expects_lists(name: str, outline: Outline) -> bool:
    """It turns its argument into an array, copies with `row[:]`, or is handed `tolist()`."""
    for node in outline.body:
        match node:
            case ast.Call(function, [ast.Name(argument), *_]) if argument == name:
                if {"array", "asarray"} & set(names_in([function])):
                    return True
            case ast.ListComp(ast.Subscript(slice=ast.Slice(None, None))):
                return True
    everything = list(ast.walk(outline.modules[0]))
    return "tolist" in set(names_in(everything)) - set(names_in(outline.used))


def _own_symbols(outline: Outline) -> list[Symbols]:
    """Those that the function names, such as ALIVE and DEAD, or writes out, such as "#"."""

    def named(words: set[str]) -> list[str]:
        return [name for name in outline.values if "_".join(_words(name) - _FILLERS) in words]

    pairs: list[Symbols] = []
    if set(named(_DEAD | _ALIVE)) & set(names_in(outline.used)):
        values = outline.values
        pairs += [(values[dead], values[alive]) for dead in named(_DEAD) for alive in named(_ALIVE)]
    texts = _texts(outline.constants())
    deads = [text for text in texts if text.lower() in _NEVER_ALIVE]
    lives = [text for text in texts if text not in deads]
    if len(texts) == 1 and lives:  # It only ever asks whether a cell is alive.
        deads = ["." if len(lives[0]) == 1 else "dead"]
    pairs += product(deads, lives)
    if 255 in outline.constants():
        pairs.append((0, 255))
    return [(dead, alive) for dead, alive in pairs if dead != alive != "."]


def _guessed_symbols(outline: Outline) -> list[Symbols]:
    """Any two of the characters, or of the usual numbers, that stand anywhere in its files."""
    nodes = [node for module in outline.modules for node in ast.walk(module)]
    constants = outline.constants() + constants_in(nodes)
    texts = _texts(constants)
    pairs = [*permutations(texts, 2), *((dead, text) for text in texts for dead in (".", 0))]
    pairs += [pair for pair in _OTHER_NUMBERS if all(it in [0, *constants] for it in pair)]
    return [(dead, alive) for dead, alive in pairs if dead != alive != "."]


def _texts(constants: list[object]) -> list[str]:
    """The strings that could stand for a cell, the commonest first."""
    texts = [it for it in constants if isinstance(it, str) and it.isprintable() and it not in ",;:"]
    cells = [it for it in texts if len(it) == 1 or it.lower() in _ALIVE | _DEAD]
    return [text for text, _ in Counter(cells).most_common(4)]


def _typed_symbols(wanted: str) -> list[Symbols]:
    """In "lists:0,255" they are numbers, and in "strings:0,1" they are characters."""

    def value(text: str) -> object:
        return (
            ast.literal_eval(text)
            if re.fullmatch(r"0|-?[1-9][0-9]*|None|True|False", text)
            else text
        )

    typed = re.fullmatch(r"\w+:(.+?),(.+)", wanted)
    return [(value(typed[1]), value(typed[2])), (typed[1], typed[2])] if typed else []


def _words(name: str) -> set[str]:
    """Of is_alive, or of isAlive."""
    return set(re.sub(r"([a-z])([A-Z])", r"\1_\2", name).lower().split("_"))
