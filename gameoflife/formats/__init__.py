"""Worlds to and from text and nested lists. docs/formats.md is the manual."""

from gameoflife.formats.errors import FormatError
from gameoflife.formats.reading import loads
from gameoflife.formats.rows import from_rows, to_rows
from gameoflife.formats.writing import dumps

__all__ = ["FormatError", "dumps", "from_rows", "loads", "to_rows"]
