"""Which format a text is in."""

from gameoflife.formats.errors import FormatError
from gameoflife.formats.table import FORMATS
from gameoflife.formats.text import Text

_UNSUPPORTED = {
    "[M2]": "Golly's macrocell format",
    "#MCell": "the MCell format",
    "<svg": "an SVG drawing",
    "<": "a web page or XML",
}


def recognise(text: Text) -> str:
    """The first format in the table that claims the text."""
    first = text.first
    for start, kind in _UNSUPPORTED.items():
        if first.text.startswith(start):
            raise FormatError(f"{kind} cannot be read; use the pattern's RLE", first.number)
    return next(
        name for name, (reader, *_) in FORMATS.items() if reader and reader.recognises(text)
    )
