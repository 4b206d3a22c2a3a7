"""Plurals, lists, times and lines, the same in every report."""

import sys
import textwrap
from collections.abc import Sequence

from gameoflife.formats.errors import printable

WIDTH = 80

# What the user types to run us. A laptop that has only the coach has no command `gameoflife`.
PROGRAM = "python gameoflife.pyz" if sys.argv[0].endswith(".pyz") else "gameoflife"


def counted(number: int, noun: str, plural: str = "") -> str:
    """Such as "1 run", or "2 runs"."""
    return f"1 {noun}" if number == 1 else f"{number} {plural or noun + 's'}"


def some(names: Sequence[str], most: int | None = 8) -> str:
    """Such as "a, b and 5 more"."""
    more = f" and {len(names) - most:,} more" if most and len(names) > most else ""
    return ", ".join(names[:most]) + more


def runs(numbers: Sequence[int], most: int | None = None) -> str:
    """Such as "runs 3, 5". The debrief's page makes each of these numbers a link."""
    return f"{'run' if len(numbers) == 1 else 'runs'} {some([*map(str, numbers)], most)}"


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 180:
        return f"{round(minutes / 60)} hours"
    if not minutes:
        return f"{rest} s"
    return f"{minutes} min {rest} s" if rest and minutes < 10 else f"{round(seconds / 60)} min"


def wrapped(
    text: str, indent: int = 0, most_lines: int | None = 5, width: int = WIDTH
) -> list[str]:
    """Lines that are safe to print. Those after the first are indented."""
    return textwrap.wrap(
        printable(text[:1000] if most_lines else text),
        width,
        subsequent_indent=" " * indent,
        max_lines=most_lines,
        break_long_words=bool(most_lines),
        break_on_hyphens=False,
    )


def paragraph(text: str, margin: int = 0) -> list[str]:
    """All of a text, however long, for lines that will start so far in."""
    return wrapped(text, indent=2, most_lines=None, width=WIDTH - 1 - margin)


def indented(lines: Sequence[str]) -> list[str]:
    return [f"    {line}" for line in lines]
