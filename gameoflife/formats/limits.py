"""Sizes that are refused before memory is spent on them."""

import re

from gameoflife.formats.errors import FormatError

MAX_BYTES = 32 * 2**20
MAX_LIVE = 5_000_000
MAX_GRID = 2**24
MAX_DIGITS = 30
TOO_MANY_DIGITS = f"a number is over the limit of {MAX_DIGITS} digits"


class GridTooLargeError(FormatError):
    """The live cells alone might still fit, in a format such as RLE."""


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise FormatError(f"the text is over the limit of {MAX_BYTES // 2**20} MB")


def check_population(count: int) -> None:
    if count > MAX_LIVE:
        raise FormatError(f"the pattern is over the limit of {MAX_LIVE:,} live cells")


def check_grid(rows: int, columns: int, line: int | None = None) -> None:
    if rows * columns > MAX_GRID:
        cause = f"a grid of {rows}x{columns} is over the limit of {MAX_GRID:,} cells"
        raise GridTooLargeError(cause, line)


def check_digits(text: str, first_line: int = 1) -> None:
    """Call this before `int`, which is slow on a long number and refuses a very long one."""
    if match := re.search(f"[0-9]{{{MAX_DIGITS + 1}}}", text):
        raise FormatError(TOO_MANY_DIGITS, first_line + text.count("\n", 0, match.start()))
