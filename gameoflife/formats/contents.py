"""What a reader finds."""

from collections.abc import Collection
from typing import NamedTuple

from gameoflife import CONWAY, Boundary, Rule, Unbounded, World
from gameoflife.formats.errors import FormatError


class Contents(NamedTuple):
    """What a file says. Not yet a World, since a user may still give another boundary or rule."""

    live: Collection[tuple[int, int]]
    boundary: Boundary = Unbounded()
    rule: Rule = CONWAY
    generation: int | None = None

    def world(self) -> World:
        try:
            return World(self.live, self.boundary, self.rule)
        except ValueError as error:
            raise FormatError(str(error)) from None
