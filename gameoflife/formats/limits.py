"""Sizes that are refused before memory is spent on them."""

from gameoflife.formats.errors import FormatError

MAX_BYTES = 32 * 2**20
MAX_LIVE = 5_000_000
MAX_GRID = 2**24
MAX_DIGITS = 30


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


def number(digits: str, line: int | None = None) -> int:
    """An integer from a text that may be long enough to keep `int` busy."""
    if len(digits.lstrip("+-")) > MAX_DIGITS:
        raise FormatError(f"a number is over the limit of {MAX_DIGITS} digits", line)
    return int(digits)
