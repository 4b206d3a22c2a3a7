"""The rules that have a name."""

import re

from gameoflife import CONWAY, Rule
from gameoflife.formats.contents import read_rule

RULES = {
    "life": CONWAY,
    "highlife": Rule.parse("B36/S23"),
    "seeds": Rule.parse("B2/S"),
    "day-and-night": Rule.parse("B3678/S34678"),
    "maze": Rule.parse("B3/S12345"),
    "replicator": Rule.parse("B1357/S1357"),
}
_OTHER_NAMES_OF_LIFE = ["Conway", "Conway's Life", "Game of Life", "Conway's Game of Life"]


def choose_rule(text: str) -> Rule:
    """A rule that a user types: one of our names, or its notation."""
    names = RULES | dict.fromkeys(_OTHER_NAMES_OF_LIFE, CONWAY)
    rules = {_plain(name): rule for name, rule in names.items()}
    return rules.get(_plain(text)) or read_rule(text)


def _plain(name: str) -> str:
    """Without what people write in different ways: "Day & Night" is "day-and-night"."""
    return re.sub(r"[-_\s'\u2019]", "", name.lower().replace("&", "and"))
