"""Rows of 0 and 1, as editors, spreadsheets and programs write them."""

import re
from collections.abc import Iterator

from gameoflife import World
from gameoflife.formats import grid, limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.pasted import skip_titles
from gameoflife.formats.text import Line, Text

_CELL = re.compile(r"(?P<bit>[01])(?:[.,]0*)?(?:e[+-]?0+)?|false|true")

# The parts of a JSON list, a Python list, or an array as NumPy prints it.
_OPENING = re.compile(r"\s*(?:\w+ *= *)?(?:[\w.]*array\(\s*)?(?P<outer>\[\s*(?=\[))?")
_ROW = re.compile(r"\[([^\[\]]*)\][\s,]*")
_CLOSING = re.compile(r"(?P<outer>\])?(?:,\s*(?:dtype|shape)=[^\[\]]*|\s*\))?;?")


def recognises(text: Text) -> bool:
    first_row = skip_titles(text).first.text
    return bool(re.search(r"(?i)[\[0-9]|true|false", first_row[:1000]))


def read(text: Text) -> Contents:
    rows = skip_titles(text)
    limits.check_population(rows.count("1") + rows.string.lower().count("true"))
    if "[" in rows.first.text:
        return grid.read_rows(_bracketed_rows(rows), _count_bracketed_rows(rows), _read_row)
    return grid.read_lines(_tidied(rows), _read_row)


def write(world: World) -> str:
    return grid.draw(world, "01", between=" ")


def _tidied(rows: Text) -> Text:
    """Drop separators at the end of a row. In a grid with no 0 they may be empty dead cells."""
    if not re.search("(?i)0|false", rows.string):
        return rows
    string = re.sub(r"[,;][ \t]*\n", "\n", rows.string).rstrip(",; \t\n")
    return Text(string, rows.first_number)


def _read_row(line: Line) -> str:
    if re.fullmatch("[01]+", line.text):
        return line.text
    separator = next((mark for mark in ";," if mark in line.text), None)
    cells = list(line.text) if line.text.isdigit() else line.text.split(separator)
    bits = {cell: _bit(cell, line) for cell in dict.fromkeys(cells)}
    return "".join([bits[cell] for cell in cells])


def _bit(cell: str, line: Line) -> str:
    bare = cell.strip().strip('"')
    if scalar := re.fullmatch(r"np\.\w+\((.*)\)|np\.(\w+)_", bare):  # np.int64(1) or np.True_
        bare = scalar[1] or scalar[2] or ""
    match = _CELL.fullmatch(bare.lower())
    if not match:
        raise FormatError(f"{quote(cell.strip())} is not a cell; use 0 and 1", line.number)
    if match["bit"]:
        return match["bit"]
    return "1" if match[0] == "true" else "0"


def _bracketed_rows(text: Text) -> Iterator[Line]:
    """What each inner pair of brackets holds, however many lines it was wrapped over."""
    string = text.string
    if "..." in string:
        cause = "NumPy left cells out (...); print array.tolist() instead"
        raise FormatError(cause, text.number_at(string.index("...")))
    opening = _OPENING.match(string)
    assert opening  # Every part of it is optional.
    offset, number = opening.end(), text.number_at(opening.end())
    while row := _ROW.match(string, offset):
        cells = row[1].strip().removesuffix(",")
        if not cells:
            raise FormatError("a row without cells", number)
        yield Line(number, cells, indent=0)
        offset, number = row.end(), number + row[0].count("\n")
    closing = _CLOSING.fullmatch(string, offset)
    is_balanced = closing and bool(closing["outer"]) == bool(opening["outer"])
    if offset == opening.end() or not is_balanced:
        raise FormatError("the brackets do not make a list of rows", number)


def _count_bracketed_rows(text: Text) -> int:
    """The number of rows, without reading them. One pair of brackets may hold the others."""
    has_outer_pair = re.search(r"\[\s*\[", text.string)
    return text.count("[") - 1 if has_outer_pair else text.count("[")
