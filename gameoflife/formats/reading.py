"""From text to a world: decode it, recognise its format, and hand it to that reader."""

from gameoflife import World
from gameoflife.formats import table
from gameoflife.formats.contents import Contents
from gameoflife.formats.decoding import decode
from gameoflife.formats.errors import FormatError
from gameoflife.formats.recognising import recognise


def loads(text: str | bytes, format: str | None = None) -> World:
    """The world in a text, or in a file's bytes. The format is recognised unless it is given."""
    contents, _ = read(text, format)
    return contents.world()


def read(data: str | bytes, format: str | None = None) -> tuple[Contents, str]:
    """What the text says, and the name of its format."""
    text = decode(data)
    format = format or recognise(text)
    reader = table.named(format).reader
    if reader is None:
        raise FormatError(f"{format} is written, but cannot be read")
    return reader.read(text), format
