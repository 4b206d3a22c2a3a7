"""Every format. To add one, write its file and give it a line here."""

from collections.abc import Callable
from typing import NamedTuple

from gameoflife import Boundary, DeadEdge, Unbounded, World
from gameoflife.formats import cells, kata, life106, matrix, picture, rle, rle_header, svg
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.text import Text


class Reader(NamedTuple):
    recognises: Callable[[Text], bool]
    read: Callable[[Text], Contents]


class Format(NamedTuple):
    reader: Reader | None
    write: Callable[[World], str]
    boundaries: tuple[type[Boundary], ...]  # those that come back when the text is read
    keeps_rule: bool = False


# Where two formats could claim a text, the earlier one has it.
FORMATS = {
    "life106": Format(Reader(life106.recognises, life106.read), life106.write, (Unbounded,)),
    "rle": Format(
        Reader(rle.recognises, rle.read),
        rle.write,
        (Unbounded, *rle_header.SUFFIXES),
        keeps_rule=True,
    ),
    "cells": Format(Reader(cells.recognises, cells.read), cells.write, (Unbounded,)),
    "kata": Format(Reader(kata.recognises, kata.read), kata.write, (DeadEdge,)),
    "matrix": Format(Reader(matrix.recognises, matrix.read), matrix.write, (DeadEdge,)),
    "picture": Format(Reader(picture.recognises, picture.read), picture.write, (DeadEdge,)),
    "svg": Format(None, svg.write, ()),
}


def named(name: str) -> Format:
    if name not in FORMATS:
        raise FormatError(f"unknown format {quote(name)}; choose from {', '.join(sorted(FORMATS))}")
    return FORMATS[name]
