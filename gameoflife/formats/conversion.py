"""The one way from text to a world, and back. A new format needs a file, and an entry here."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from gameoflife import CONWAY, Boundary, DeadEdge, Unbounded, World
from gameoflife.bitboard.engine import follows_its_numbers
from gameoflife.formats import kata, life106, limits, matrix, picture, plaintext, rle, svg
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.pasted import unwrap
from gameoflife.formats.text import Text, decode


class Reader(NamedTuple):
    recognises: Callable[[Text], bool]
    read: Callable[[Text], Contents]


class Format(NamedTuple):
    reader: Reader | None
    write: Callable[[World], str]
    boundaries: list[type[Boundary]]  # those that come back when the text is read
    keeps_rule: bool = False


# If two formats recognise a text, the earlier one reads it.
FORMATS = {
    "life106": Format(Reader(life106.recognises, life106.read), life106.write, [Unbounded]),
    "rle": Format(
        Reader(rle.recognises, rle.read), rle.write, [Unbounded, *rle.SUFFIXES], keeps_rule=True
    ),
    "cells": Format(Reader(plaintext.recognises, plaintext.read), plaintext.write, [Unbounded]),
    "kata": Format(Reader(kata.recognises, kata.read), kata.write, [DeadEdge]),
    "matrix": Format(Reader(matrix.recognises, matrix.read), matrix.write, [DeadEdge]),
    "picture": Format(Reader(picture.recognises, picture.read), picture.write, [DeadEdge]),
    "svg": Format(None, svg.write, []),
}
READERS = {name: format.reader for name, format in FORMATS.items() if format.reader}

# How a text starts, and what it then is.
_UNSUPPORTED = {
    "[M2]": "Golly's macrocell format",
    "#MCell": "the MCell format",
    "<svg": "an SVG drawing",
    "<": "a web page or XML",
}


def loads(text: str | bytes, format: str | None = None) -> World:
    """The world in a text, or in a file's bytes. By default the format is recognised."""
    contents, _ = read(text, format)
    if contents.warning:
        warnings.warn(contents.warning, stacklevel=2)
    return contents.world()


def dumps(world: World, format: str) -> str:
    """The text of a world. A world that is too large to be read back is refused."""
    text = write(world, format)
    if not follows_its_numbers(world.rule) and (lost := loss(world, format)):
        warnings.warn(lost, stacklevel=2)
    return text


def write(world: World, format: str) -> str:
    limits.check_population(world.population)
    text = _named(format).write(world)
    limits.check_bytes(len(text))
    limits.check_digits(text)
    return text


def read(data: str | bytes, format: str | None = None) -> tuple[Contents, str]:
    """What the text says, and the name of its format."""
    text = unwrap(decode(data))
    format = format or _recognise(text)
    reader = _named(format).reader
    if reader is None:
        raise FormatError(f"{format} is written, but cannot be read")
    return reader.read(text), format


def read_file(name: str, data: bytes, format: str | None = None) -> tuple[Contents, str]:
    """Like `read`, but the file's name may give the format, and it stands in each message."""
    if name.lower().endswith(".cells"):
        format = format or "cells"
    try:
        contents, format = read(data, format)
    except FormatError as error:
        raise FormatError(f"{name}: {error}") from None
    return contents._replace(warning=contents.warning and f"{name}: {contents.warning}"), format


def write_series(worlds: Iterable[World], format: str, first: int | None) -> Iterator[str]:
    """Generations with blank lines between them. The kata numbers them, starting at `first`."""
    if format == "svg":  # A file can hold only one drawing.
        yield svg.write_strip(worlds, first or 0)
        return
    for count, world in enumerate(worlds):
        text = write(world, format)
        if format == "kata" and first is not None:
            text = kata.heading(first + count) + text
        yield "\n" + text if count else text


def loss(world: World, format: str) -> str | None:
    """What would be missing if the text were read back, apart from the position."""
    entry, kind = _named(format), type(world.boundary)
    lost = []
    if not follows_its_numbers(world.rule):
        lost.append(f"the rule (the next_cell of {type(world.rule).__name__})")
    elif str(world.rule) != str(CONWAY) and not entry.keeps_rule:
        lost.append(f"the rule ({world.rule})")
    if kind not in entry.boundaries:
        lost.append(f"the boundary ({kind.__name__})")
    return f"{format} cannot hold {' or '.join(lost)}" if lost and entry.reader else None


def _named(name: str) -> Format:
    if name not in FORMATS:
        raise FormatError(f"unknown format {quote(name)}; choose from {', '.join(sorted(FORMATS))}")
    return FORMATS[name]


def _recognise(text: Text) -> str:
    first = text.first
    for start, kind in _UNSUPPORTED.items():
        if first.text.startswith(start):
            raise FormatError(f"{kind} cannot be read; use the pattern's RLE", first.number)
    return next(name for name, reader in READERS.items() if reader.recognises(text))
