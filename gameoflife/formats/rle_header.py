"""What RLE says before its cells: the rule, the boundary and where the pattern lies."""

import re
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
from gameoflife.formats.contents import read_rule
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.frame import Frame
from gameoflife.formats.text import Line, Text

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


def line_in(text: Text) -> Line | None:
    """The header is the first line that is no comment, if there is one at all."""
    first = text.without("#").without_blank_top().first
    return first if _START.match(first.text) else None


def read(text: Text) -> Header:
    """Any part may be missing, and a "#r" line may stand in for the header's rule."""
    width = height = 0
    rule, line = None, text.first_number
    if old_style := text.find("#r "):
        rule, line = old_style.text[3:], old_style.number
    if header := line_in(text):
        limits.check_digits(Text(header.text, header.number))
        match = _HEADER.fullmatch(header.text)
        if not match:
            raise FormatError("expected a header like x = 3, y = 3, rule = B3/S23", header.number)
        width, height = int(match[1]), int(match[2])
        if match[3]:
            rule, line = match[3], header.number
    name, _, suffix = (rule or str(CONWAY)).partition(":")
    parsed, boundary = read_rule(name, line), _boundary(suffix, line)
    return Header(parsed, boundary, _corner(_position(text), boundary, height, width), line)


def write(world: World, frame: Frame) -> str:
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
    limits.check_digits(Text(suffix, line))
    kind = _KINDS.get(re.sub("[0-9]+", "{}", suffix[:100].upper().replace(" ", "")))
    sides = [int(side) for side in re.findall("[0-9]+", suffix[:100])]
    if not kind or not sides or 0 in sides:
        cause = f"the grid {quote(':' + suffix)} is not supported, only :Pw,h, :Tw,h and :Kw*,h"
        raise FormatError(cause, line)
    limits.check_grid(sides[-1], sides[0], line)
    return kind(rows=sides[-1], columns=sides[0])


def _position(text: Text) -> Position | None:
    line = text.find("#CXRLE")
    if not line or "Pos" not in line.text:
        return None
    limits.check_digits(Text(line.text, line.number))
    pair = re.search(r"Pos *= *([+-]?[0-9]+) *, *([+-]?[0-9]+)(?!\S)", line.text)
    if not pair:
        raise FormatError("expected Pos=x,y", line.number)
    return Position(int(pair[2]), int(pair[1]))


def _corner(position: Position | None, boundary: Boundary, height: int, width: int) -> Position:
    """Golly counts from the middle of a finite grid, and centres a pattern that fits on it."""
    if not isinstance(boundary, Bounded):
        return position or Position(0, 0)
    if position is None:
        if not (0 < height <= boundary.rows and 0 < width <= boundary.columns):
            return Position(0, 0)
        position = Position(-(height // 2), -(width // 2))
    return Position(position.row + boundary.rows // 2, position.column + boundary.columns // 2)
