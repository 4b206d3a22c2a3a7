"""Worlds to and from text and nested lists. docs/formats.md is the manual."""

from gameoflife.formats.errors import FormatError
from gameoflife.formats.rows import from_rows, to_rows

__all__ = ["FormatError", "from_rows", "to_rows"]
