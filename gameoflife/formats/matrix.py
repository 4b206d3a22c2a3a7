"""Rows of 0 and 1, as editors, spreadsheets and programs write them."""

import re

from gameoflife import World
from gameoflife.formats import brackets, grid, limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.text import Line, Text
from gameoflife.formats.titles import skip_titles

_CELL = re.compile(r"(?P<bit>[01])(?:[.,]0*)?(?:e[+-]?0+)?|false|true")


def recognises(text: Text) -> bool:
    first_row = skip_titles(text).first.text
    return bool(re.search(r"(?i)[\[0-9]|true|false", first_row[:1000]))


def read(text: Text) -> Contents:
    rows = skip_titles(text)
    limits.check_population(rows.count("1") + rows.string.lower().count("true"))
    if "[" in rows.first.text:
        return grid.read_rows(brackets.rows_in(rows), brackets.height(rows), _read_row)
    return grid.read_lines(_tidied(rows), _read_row)


def write(world: World) -> str:
    return grid.draw(world, "01", between=" ")


def _tidied(rows: Text) -> Text:
    """Without separators that end a row or stand alone, unless they mark blank dead cells."""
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
    return "".join(map(bits.__getitem__, cells))


def _bit(cell: str, line: Line) -> str:
    bare = re.sub(r"\Anp\.\w+\((.*)\)\Z", r"\1", cell.strip().strip('"'))  # as in np.int64(1)
    match = _CELL.fullmatch(bare.lower())
    if not match:
        raise FormatError(f"{quote(cell.strip())} is not a cell; use 0 and 1", line.number)
    return match["bit"] or str(int(match[0] == "true"))
