"""Numbered lines, as every reader gets them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gameoflife.formats.errors import FormatError


class Line(NamedTuple):
    number: int
    text: str  # without the space around it
    indent: int


@dataclass(frozen=True)
class Text:
    """Part of a file. It is never split up front, as 32 MB can be millions of lines."""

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
        """The first line that starts so."""
        match = start in self.string and re.search(_line_with(start), "\n" + self.string)
        return self._after(match.start()).first if match else None

    def without(self, start: str) -> Text:
        """The lines that start so are blanked, and the others keep their numbers."""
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
        first = self.find(start)
        rest = self._after(self.string.index(start)).after_first_line() if first else Text("")
        if second := rest.find(start):
            raise FormatError("a second world starts here; a file holds one", second.number)

    def _after(self, offset: int) -> Text:
        return Text(self.string[offset:], self.number_at(offset))


def _line_with(start: str) -> str:
    """A regular expression that starts with a literal is found far faster than one with ^."""
    return rf"\n[^\S\n]*{re.escape(start)}.*"
