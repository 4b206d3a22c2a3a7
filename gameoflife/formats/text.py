"""From bytes to numbered lines. Only this file knows about encodings and line endings."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gameoflife.formats import limits
from gameoflife.formats.errors import FormatError


class Line(NamedTuple):
    number: int
    text: str  # without the space around it
    indent: int


@dataclass(frozen=True)
class Text:
    """Part of a file. Lines are split off one at a time, because there can be millions."""

    string: str
    first_number: int = 1

    def __iter__(self) -> Iterator[Line]:
        matches = re.finditer(r"^([^\S\n]*)(.*)", self.string, re.MULTILINE)
        for number, match in enumerate(matches, self.first_number):
            yield Line(number, match[2].rstrip(), len(match[1]))

    @property
    def first(self) -> Line:
        return next(iter(self))

    def count(self, characters: str) -> int:
        return sum(map(self.string.count, characters))

    def number_at(self, offset: int) -> int:
        """The number of the line that holds a character."""
        return self.first_number + self.string.count("\n", 0, offset)

    def find(self, start: str) -> Line | None:
        """The first line that begins with `start`."""
        rest = self._from_line_with(start)
        return rest.first if rest else None

    def without(self, start: str) -> Text:
        """Lines that begin with `start` become blank, so the others keep their numbers."""
        if start not in self.string:
            return self
        return Text(re.sub(_line_with(start), "\n", "\n" + self.string)[1:], self.first_number)

    def without_blank_top(self) -> Text:
        first_mark = len(self.string) - len(self.string.lstrip())
        return self._after(self.string.rfind("\n", 0, first_mark) + 1)

    def after_first_line(self) -> Text:
        """What is left from the next line that is not blank."""
        return Text(self.string.partition("\n")[2], self.first_number + 1).without_blank_top()

    def up_to_line(self, number: int) -> Text:
        surplus = self.number_at(len(self.string)) - number
        return Text(self.string.rsplit("\n", surplus)[0], self.first_number)

    def refuse_second(self, start: str) -> None:
        """A heading that comes twice starts another world, which must not be merged in."""
        rest = self._from_line_with(start)
        if rest and (second := rest.after_first_line().find(start)):
            raise FormatError("a second world starts here; a file holds one", second.number)

    def _from_line_with(self, start: str) -> Text | None:
        if start not in self.string:
            return None
        match = re.search(_line_with(start), "\n" + self.string)
        return self._after(match.start()) if match else None

    def _after(self, offset: int) -> Text:
        return Text(self.string[offset:], self.number_at(offset))


def _line_with(start: str) -> str:
    """A regular expression that starts with a literal is found far faster than one with ^."""
    return rf"\n[^\S\n]*{re.escape(start)}.*"


def decode(data: bytes | str) -> Text:
    """The lines of a file, from the first that is not blank to the last."""
    limits.check_bytes(len(data))
    string = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    if "\0" in string:
        raise FormatError("this is not text (a zip, a workbook, or UTF-16 without a BOM?)")
    if string.count("\r\r\n") == string.count("\n"):  # What Python's csv module writes on Windows.
        string = string.replace("\r\r\n", "\n")
    string = string.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    if not string:
        raise FormatError("the text is empty")
    return Text(string.replace("\N{NO-BREAK SPACE}", " ")).without_blank_top()
