"""Worlds to and from text and nested lists. docs/formats.md is the manual."""

from gameoflife.formats.conversion import dumps, loads
from gameoflife.formats.display import show
from gameoflife.formats.errors import FormatError
from gameoflife.formats.grid import from_rows, to_rows

__all__ = ["FormatError", "dumps", "from_rows", "loads", "show", "to_rows"]
