"""Life 1.05: blocks of . and *, each under "#P x y". It is read, and written as Life 1.06."""

import re

from gameoflife import CONWAY, Rule
from gameoflife.formats import cells, limits
from gameoflife.formats.contents import Contents, read_rule
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.text import Text

_PAIR = re.compile(r"([+-]?[0-9]+)\s+([+-]?[0-9]+)")


def read(text: Text) -> Contents:
    limits.check_population(text.without("#").count(cells.LIVE))
    live: list[tuple[int, int]] = []
    row = left = 0
    for line in text:
        if line.text.startswith("#P"):
            limits.check_digits(Text(line.text, line.number))
            row, left = position(line.text[2:].strip() or "0 0", line.number)
        elif line.text and not line.text.startswith("#"):
            live.extend((row, left + column) for column in cells.live_columns(line))
            row += 1
    return Contents(live, rule=rule(text))


def position(pair: str, line: int) -> tuple[int, int]:
    """The row and column that "x y" stands for."""
    match = _PAIR.fullmatch(pair)
    if not match:
        raise FormatError(f"expected x y, not {quote(pair)}", line)
    return int(match[2]), int(match[1])


def rule(text: Text) -> Rule:
    line = text.find("#R")
    return read_rule(line.text[2:], line.number) if line else CONWAY
