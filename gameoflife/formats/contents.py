"""What a reader finds in a file."""

import gc
from collections.abc import Collection
from typing import NamedTuple

from gameoflife import CONWAY, Boundary, Rule, Unbounded, World
from gameoflife.formats.errors import FormatError, quote


class Contents(NamedTuple):
    """What a file says. Not yet a World, since a user may still give another boundary or rule."""

    live: Collection[tuple[int, int]]
    boundary: Boundary = Unbounded()
    rule: Rule = CONWAY
    generation: int | None = None
    warning: str | None = None  # about something that was read, but may not be what was meant

    def world(self) -> World:
        # The garbage collector would search millions of new positions again and again, for nothing.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return World(self.live, self.boundary, self.rule)
        except ValueError as error:
            raise FormatError(str(error)) from None
        finally:
            if was_collecting:
                gc.enable()


def read_rule(text: str, line: int | None = None) -> Rule:
    """A rule in a file, where "Life" is the only name that every program agrees on."""
    text = text.strip()
    try:
        return CONWAY if text.lower() == "life" else Rule.parse(text)
    except ValueError as error:
        cause = f"the rule {quote(text)} is not a Life-like rule, such as B3/S23"
        if str(error).startswith("a cell has"):
            cause += f": {error}"
        raise FormatError(cause, line) from None
