"""Run-length encoding, as Golly and LifeWiki write it."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from gameoflife import (
    CONWAY,
    Boundary,
    Bounded,
    DeadEdge,
    KleinBottle,
    Position,
    Rule,
    SidewaysKleinBottle,
    Torus,
    Unbounded,
    World,
)
from gameoflife.formats import limits
from gameoflife.formats.contents import Contents, read_rule
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.frame import Frame
from gameoflife.formats.pasted import is_title
from gameoflife.formats.text import Line, Text

_LIVE, _DEAD = "oAxyz", "b."
_ALPHABET = f"0-9{_LIVE}{_DEAD}$ \t\n"
_LINE_LENGTH = 70
_FAULTS = {
    f"[^{_ALPHABET}]": "{} is not a cell of two-state RLE; use b and o",
    rf"[0-9](?:\s*[0-9]){{{limits.MAX_DIGITS}}}": limits.TOO_MANY_DIGITS,
    r"(?:\A|[^0-9\s])\s*0[0\s]*[^0-9\s]": "a run of length 0",
}

_START = re.compile(r"[xX]\s*=\s*-?[0-9]")

# Golly's notation, width first. The star is on the side that is twisted.
SUFFIXES: dict[type[Bounded], str] = {
    DeadEdge: "P{},{}",
    Torus: "T{},{}",
    KleinBottle: "K{}*,{}",
    SidewaysKleinBottle: "K{},{}*",
}
_KINDS = {suffix: kind for kind, suffix in SUFFIXES.items()} | {
    "P{}": DeadEdge,
    "T{}": Torus,
    "K{}": SidewaysKleinBottle,
    "K{},{}": SidewaysKleinBottle,
}
_HEADER = re.compile(r"(?i)x\s*=\s*([0-9]+)[\s,]*y\s*=\s*([0-9]+)[\s,]*(?:rule\s*=(.*))?")


class Header(NamedTuple):
    rule: Rule
    boundary: Boundary
    corner: Position  # of the pattern, at its top left
    line: int
    height: int
    generation: int | None


def recognises(text: Text) -> bool:
    """By its header, or else by what no picture has: a $, a count, or a ! just after a cell."""
    if text.first.text.startswith("!"):
        return False
    if _header_line(_without_titles(text)):
        return True
    runs, end, _ = text.without("#").string.lstrip()[:10_000].partition("!")
    if re.search(f"[^{_ALPHABET}]", runs):
        return False
    return bool(re.search(r"\$|[0-9]\n?[bo]|\S!|\Ao*b[bo]*\Z", runs + end))


def read(text: Text) -> Contents:
    text = _without_titles(text)
    # The first ! outside a comment ends the runs. What follows is not read, comments included.
    before_the_end, end, _ = text.without("#").string.partition("!")
    runs = Text(before_the_end, text.first_number)
    header = _read_header(text.up_to_line(runs.number_at(len(runs.string))))
    if _header_line(runs):
        runs = runs.without_blank_top().after_first_line()
    joined = _checked(runs)
    live = list(_cells(joined, header.corner))
    if isinstance(header.boundary, Bounded) and not all(cell in header.boundary for cell in live):
        raise FormatError("the cells do not fit the grid that the rule names", header.line)
    warning = None if end else _cut_short(joined, header.height)
    return Contents(live, header.boundary, header.rule, header.generation, warning)


def write(world: World) -> str:
    frame = Frame.of(world)
    lines = [""]
    for run in _encode(sorted(frame.crop(world.live))):
        if len(lines[-1]) + len(run) > _LINE_LENGTH:
            lines.append("")
        lines[-1] += run
    return _write_header(world, frame) + "\n".join(lines) + "\n"


# The runs, such as bo$2bo$3o!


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


def _cut_short(runs: str, height: int) -> str | None:
    rows = 1 + sum(int(count or 1) for count in re.findall(r"([0-9]*)\$", runs))
    if rows >= height:
        return None
    return f"it may be cut short: it ends in row {rows} of {height}, and has no !"


def _cells(runs: str, corner: Position) -> Iterator[tuple[int, int]]:
    row, column = corner
    digits = ""
    for mark in runs:
        if mark.isdigit():
            digits += mark
            continue
        count = int(digits) if digits else 1
        digits = ""
        if mark in _LIVE:
            for step in range(count):
                yield row, column + step
        if mark == "$":
            row, column = row + count, corner.column
        else:
            column += count


def _encode(live: list[tuple[int, int]]) -> Iterator[str]:
    for tag, moves in groupby(_moves(live), key=lambda move: move[0]):
        count = sum(count for _, count in moves)
        yield f"{count}{tag}" if count > 1 else tag
    yield "!"


def _moves(live: list[tuple[int, int]]) -> Iterator[tuple[str, int]]:
    """Think of a pen that visits each live cell: down ($), across (b), and then a mark (o)."""
    pen_row = pen_column = 0
    for row, column in live:
        if row > pen_row:
            yield "$", row - pen_row
            pen_row, pen_column = row, 0
        if column > pen_column:
            yield "b", column - pen_column
        yield "o", 1
        pen_column = column + 1


# The header: the rule, the boundary, and where the pattern lies.


def _without_titles(text: Text) -> Text:
    """Lines of words above the header become blank."""
    header = re.search(r"(?im)^[ \t]*x *= *[0-9]+[ ,]*y *=", text.string[:10_000])
    if not header:
        return text
    above = text.string[: header.start()].split("\n")
    kept = [line if re.search(r"^\s*#|\$", line) or not is_title(line) else "" for line in above]
    return Text("\n".join(kept) + text.string[header.start() :], text.first_number)


def _header_line(text: Text) -> Line | None:
    """If there is a header, it is the first line that is not a comment."""
    first = text.without("#").without_blank_top().first
    return first if _START.match(first.text) else None


def _read_header(text: Text) -> Header:
    """Any part may be missing, and a "#r" line may stand in for the header's rule."""
    width = height = 0
    rule, line = None, text.first_number
    if old_style := text.find("#r "):
        rule, line = old_style.text[3:], old_style.number
    if header := _header_line(text):
        limits.check_digits(header.text, header.number)
        match = _HEADER.fullmatch(header.text)
        if not match:
            raise FormatError("expected a header like x = 3, y = 3, rule = B3/S23", header.number)
        width, height = int(match[1]), int(match[2])
        if match[3]:
            rule, line = match[3].rstrip(", "), header.number
    name, _, suffix = (rule or str(CONWAY)).partition(":")
    parsed, boundary = read_rule(name, line), _boundary(suffix, line)
    position, generation = _extensions(text)
    corner = _corner(position, boundary, height, width)
    return Header(parsed, boundary, corner, line, height, generation)


def _write_header(world: World, frame: Frame) -> str:
    rule = str(world.rule)
    if isinstance(world.boundary, Bounded):
        limits.check_grid(frame.rows, frame.columns)
        suffix = SUFFIXES.get(type(world.boundary), SUFFIXES[DeadEdge])
        rule += ":" + suffix.format(frame.columns, frame.rows)
    position = f"#CXRLE Pos={frame.left},{frame.top}\n" if frame.top or frame.left else ""
    return f"{position}x = {frame.columns}, y = {frame.rows}, rule = {rule}\n"


def _boundary(suffix: str, line: int) -> Boundary:
    if not suffix:
        return Unbounded()
    limits.check_digits(suffix, line)
    kind = _KINDS.get(re.sub("[0-9]+", "{}", suffix[:100].upper().replace(" ", "")))
    sides = [int(side) for side in re.findall("[0-9]+", suffix[:100])]
    if not kind or not sides or 0 in sides:
        cause = f"the grid {quote(':' + suffix)} is not supported, only :Pw,h, :Tw,h and :Kw*,h"
        raise FormatError(cause, line)
    limits.check_grid(sides[-1], sides[0], line)
    return kind(rows=sides[-1], columns=sides[0])


def _extensions(text: Text) -> tuple[Position | None, int | None]:
    """The position and the generation, from Golly's "#CXRLE" lines."""
    position = generation = None
    for match in islice(re.finditer(r"\n[ \t]*#CXRLE.*", "\n" + text.string), 10):
        line, number = match[0].strip(), text.number_at(match.start())
        limits.check_digits(line, number)
        if pair := re.search(r"Pos *= *([+-]?[0-9]+) *, *([+-]?[0-9]+)(?!\S)", line):
            position = position or Position(int(pair[2]), int(pair[1]))
        elif "Pos" in line:
            raise FormatError("expected Pos=x,y", number)
        if count := re.search(r"Gen *= *([0-9]+)(?!\S)", line):
            generation = int(count[1])
    return position, generation


def _corner(position: Position | None, boundary: Boundary, height: int, width: int) -> Position:
    """Golly counts from the middle of a finite grid, and centres a pattern that fits on it."""
    if not isinstance(boundary, Bounded):
        return position or Position(0, 0)
    if position is None:
        if not (0 < height <= boundary.rows and 0 < width <= boundary.columns):
            return Position(0, 0)
        position = Position(-(height // 2), -(width // 2))
    return Position(position.row + boundary.rows // 2, position.column + boundary.columns // 2)
