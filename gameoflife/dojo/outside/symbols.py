"""What stands for a dead cell and for a live one, going by a function's source."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import permutations, product

from gameoflife.dojo.check.solutions.forms import Symbols
from gameoflife.dojo.check.solutions.outline import Outline, constants_in, names_in, words_of

_NEVER_ALIVE = [".", " ", "-", "_", "0", "dead", "off"]
_OTHER_NUMBERS: list[Symbols] = [(None, 1), (-1, 1), (1, 2), (2, 1)]
_ALIVE, _DEAD = {"alive", "live", "living", "on"}, {"dead", "off", "empty"}
_FILLERS = {"cell", "state", ""}


def likely_symbols(outline: Outline, seen: Sequence[object] = ()) -> list[Symbols]:
    """Those that it names, such as ALIVE, or writes out, such as "#". Its tests give the `seen`."""
    named = _named(outline)
    constants = [*seen, *outline.constants()]
    texts = cell_texts(constants)
    deads = [text for text in texts if text.lower() in _NEVER_ALIVE]
    lives = [text for text in texts if text not in deads]
    if lives and len(texts) == 1:  # It only ever asks whether a cell is alive.
        deads = ["." if len(lives[0]) == 1 else "dead"]
    if texts == ["."]:
        lives = ["*"]
    written: list[Symbols] = [*product(deads, lives), *([(0, 255)] if 255 in constants else [])]
    return named + [pair for pair in written if pair[::-1] not in named]


def guessed_symbols(outline: Outline, seen: Sequence[object] = ()) -> list[Symbols]:
    """Any two of its characters, or numbers that are sometimes used."""
    constants = outline.constants()
    texts = cell_texts(constants + constants_in(outline.reached))
    pairs = [*permutations(seen[:2], 2), *permutations(texts, 2), *product([".", 0], texts)]
    pairs += [pair for pair in _OTHER_NUMBERS if all(symbol in constants for symbol in pair)]
    return [(dead, alive) for dead, alive in pairs if dead != alive and alive not in (".", 0)]


def typed_symbols(wanted: str) -> list[Symbols]:
    """In "lists:0,255" they are numbers, and in "strings:0,1" they are characters."""

    def value(text: str) -> object:
        if re.fullmatch(r"0|-?[1-9][0-9]*", text):
            return int(text)
        return {"None": None, "True": True, "False": False}.get(text, text)

    typed = re.fullmatch(r"\w+:(.+?),(.+)", wanted)
    return [(value(typed[1]), value(typed[2])), (typed[1], typed[2])] if typed else []


def _named(outline: Outline) -> list[Symbols]:
    def names(words: set[str]) -> list[str]:
        return [name for name in outline.values if "_".join(words_of(name) - _FILLERS) in words]

    if not set(names(_DEAD | _ALIVE)) & set(names_in(outline.used)):
        return []
    values = outline.values
    pairs = [(values[dead], values[alive]) for dead in names(_DEAD) for alive in names(_ALIVE)]
    return [(dead, alive) for dead, alive in pairs if dead != alive != "."]


def cell_texts(constants: list[object]) -> list[str]:
    """The strings that could stand for a cell, the commonest first."""
    texts = [
        constant
        for constant in constants
        if isinstance(constant, str) and constant.isprintable() and constant not in ",;:"
    ]
    cells = [text for text in texts if len(text) == 1 or text.lower() in _ALIVE | _DEAD]
    return [text for text, _ in Counter(cells).most_common(4)]
