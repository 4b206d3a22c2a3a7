"""Numbered lines, as every reader gets them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple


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

    def find(self, pattern: str) -> re.Match[str] | None:
        """The first line that starts with the pattern, after any indent."""
        return re.search(rf"^[^\S\n]*(?:{pattern})", self.string, re.MULTILINE)

    def starting_at(self, pattern: str) -> Text:
        """What is left from the first line that starts with the pattern."""
        match = self.find(pattern)
        return self.after(match.start() if match else len(self.string))

    def without(self, pattern: str) -> Text:
        """The lines that start with the pattern are blanked, so the others keep their numbers."""
        return Text(re.sub(rf"(?m)^[^\S\n]*(?:{pattern}).*", "", self.string), self.first_number)

    def after(self, offset: int) -> Text:
        return Text(self.string[offset:], self.number_at(offset))

    def after_first_line(self) -> Text:
        """What is left from the next line that is not blank."""
        return Text(self.string.partition("\n")[2], self.first_number + 1).starting_at(r"\S")
