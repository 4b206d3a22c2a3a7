"""Run-length encoding, as Golly and LifeWiki write it. The header has a file of its own."""

import re
from collections.abc import Iterator
from itertools import groupby

from gameoflife import Position, World
from gameoflife.formats import limits, rle_header
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.frame import Frame
from gameoflife.formats.text import Text

_LIVE, _DEAD = "oAxyz", "b."
_ALPHABET = f"0-9{_LIVE}{_DEAD}$ \t\n"
_LINE_LENGTH = 70
_FAULTS = {
    f"[^{_ALPHABET}]": "{} is not a cell of two-state RLE; use b and o",
    rf"[0-9](?:\s*[0-9]){{{limits.MAX_DIGITS}}}": limits.TOO_MANY_DIGITS,
    r"(?:\A|[^0-9\s])\s*0[0\s]*[^0-9\s]": "a run of length 0",
}


def recognises(text: Text) -> bool:
    """By its header, or else by what no picture has: a $, a count, or a ! just after a cell."""
    if text.first.text.startswith("!"):
        return False
    if rle_header.line_in(text):
        return True
    runs, end, _ = text.without("#").string.lstrip()[:10_000].partition("!")
    if re.search(f"[^{_ALPHABET}]", runs):
        return False
    return bool(re.search(r"\$|[0-9]\n?[bo]|\S!|\Ao*b[bo]*\Z", runs + end))


def read(text: Text) -> Contents:
    # The first ! outside a comment ends the runs. What follows is not read, comments included.
    runs = Text(text.without("#").string.partition("!")[0], text.first_number)
    header = rle_header.read(text.up_to_line(runs.number_at(len(runs.string))))
    if rle_header.line_in(runs):
        runs = runs.without_blank_top().after_first_line()
    live = list(_cells(_checked(runs), header.corner))
    if header.boundary.finite and not all(Position(*cell) in header.boundary for cell in live):
        raise FormatError("the cells do not fit the grid that the rule names", header.line)
    return Contents(live, header.boundary, header.rule)


def write(world: World) -> str:
    frame = Frame.of(world)
    lines = [""]
    for run in _encode(sorted(frame.crop(world.live))):
        if len(lines[-1]) + len(run) > _LINE_LENGTH:
            lines.append("")
        lines[-1] += run
    return rle_header.write(world, frame) + "\n".join(lines) + "\n"


def _checked(runs: Text) -> str:
    """The runs as one line, once they are known to be well formed and within the limits."""
    marks = runs.count(_LIVE)
    limits.check_population(marks)
    joined = runs.string.translate(str.maketrans("", "", " \t\n"))
    counts = re.findall(f"(?<![0-9])([0-9]{{1,{limits.MAX_DIGITS}}})[{_LIVE}]", joined)
    limits.check_population(marks + sum(map(int, counts)) - len(counts))
    for pattern, cause in _FAULTS.items():
        if fault := re.search(pattern, runs.string):
            raise FormatError(cause.format(quote(fault[0])), runs.number_at(fault.end() - 1))
    return joined


def _cells(runs: str, corner: Position) -> Iterator[tuple[int, int]]:
    row, column = corner
    digits = ""
    for mark in runs:
        if mark.isdigit():
            digits += mark
            continue
        count, digits = int(digits) if digits else 1, ""
        if mark in _LIVE:
            for step in range(count):
                yield row, column + step
        row, column = (row + count, corner.column) if mark == "$" else (row, column + count)


def _encode(live: list[tuple[int, int]]) -> Iterator[str]:
    for tag, moves in groupby(_moves(live), key=lambda move: move[0]):
        count = sum(count for _, count in moves)
        yield f"{count}{tag}" if count > 1 else tag
    yield "!"


def _moves(live: list[tuple[int, int]]) -> Iterator[tuple[str, int]]:
    """How a pen gets to each cell in turn, and marks it."""
    pen_row = pen_column = 0
    for row, column in live:
        if row > pen_row:
            yield "$", row - pen_row
            pen_row, pen_column = row, 0
        if column > pen_column:
            yield "b", column - pen_column
        yield "o", 1
        pen_column = column + 1
