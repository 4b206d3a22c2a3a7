"""The rows of a JSON or Python list, or of a printed NumPy array."""

import re
from collections.abc import Iterator

from gameoflife.formats.errors import FormatError
from gameoflife.formats.text import Line, Text

_OPENING = re.compile(r"\s*(?:\w+ *= *)?(?:[\w.]*array\(\s*)?(?P<outer>\[\s*(?=\[))?")
_ROW = re.compile(r"\[([^\[\]]*)\][\s,]*")
_CLOSING = re.compile(r"(?P<outer>\])?(?:,\s*(?:dtype|shape)=[^\[\]]*|\s*\))?;?")


def rows_in(text: Text) -> Iterator[Line]:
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
    if offset == opening.end() or not closing or bool(closing["outer"]) != bool(opening["outer"]):
        raise FormatError("the brackets do not make a list of rows", number)


def height(text: Text) -> int:
    """The number of rows, without reading them. One pair of brackets may hold the others."""
    return text.count("[") - bool(re.search(r"\[\s*\[", text.string))
