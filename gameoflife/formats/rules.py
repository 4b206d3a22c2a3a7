"""Rules as files and people name them."""

from gameoflife import CONWAY, Rule
from gameoflife.formats.errors import FormatError, quote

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
    return RULES.get(text.lower()) or read_rule(text)


def read_rule(text: str, line: int | None = None) -> Rule:
    """A rule in a file, where "Life" is the only name that every program agrees on."""
    try:
        return CONWAY if text.strip().lower() == "life" else Rule.parse(text.strip())
    except ValueError:
        cause = f"the rule {quote(text.strip())} is not a Life-like rule, such as B3/S23"
        raise FormatError(cause, line) from None
