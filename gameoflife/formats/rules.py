"""Rules as files and people name them."""

from gameoflife import CONWAY, Rule
from gameoflife.formats.errors import FormatError, quote


def read_rule(text: str, line: int | None = None) -> Rule:
    """A rule in a file, where "Life" is the only name that every program agrees on."""
    try:
        return CONWAY if text.strip().lower() == "life" else Rule.parse(text.strip())
    except ValueError:
        cause = f"the rule {quote(text.strip())} is not a Life-like rule, such as B3/S23"
        raise FormatError(cause, line) from None
