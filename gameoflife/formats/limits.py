"""Sizes that are refused before memory is spent on them."""

import re

from gameoflife.formats.errors import FormatError
from gameoflife.formats.text import Text

MAX_BYTES = 32 * 2**20
MAX_LIVE = 5_000_000
MAX_GRID = 2**24
MAX_DIGITS = 30
TOO_MANY_DIGITS = f"a number is over the limit of {MAX_DIGITS} digits"


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise FormatError(f"the text is over the limit of {MAX_BYTES // 2**20} MB")


def check_population(count: int) -> None:
    if count > MAX_LIVE:
        raise FormatError(f"the pattern is over the limit of {MAX_LIVE:,} live cells")


def check_grid(rows: int, columns: int, line: int | None = None) -> None:
    if rows * columns > MAX_GRID:
        cause = f"a grid of {rows}x{columns} is over the limit of {MAX_GRID:,} cells"
        raise FormatError(cause, line)


def check_digits(text: Text) -> None:
    """Call this before `int`, which is slow on a long number and refuses a very long one."""
    if match := re.search(f"[0-9]{{{MAX_DIGITS + 1}}}", text.string):
        raise FormatError(TOO_MANY_DIGITS, text.number_at(match.start()))
