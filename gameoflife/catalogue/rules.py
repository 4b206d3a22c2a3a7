"""The rules that have a name."""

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


def choose_rule(text: str) -> Rule:
    """A rule that a user types: one of our names, or its notation."""
    return RULES.get(text.strip().lower()) or read_rule(text)
