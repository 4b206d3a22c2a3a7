"""Patterns that need no file: the named ones in patterns.txt, and random soup."""

from collections.abc import Collection, Iterator
from importlib.resources import files
from random import Random
from typing import NamedTuple

from gameoflife import DeadEdge, World
from gameoflife.catalogue.placing import Size
from gameoflife.formats import limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.conversion import read
from gameoflife.formats.errors import quote


class Pattern(NamedTuple):
    description: str
    live: Collection[tuple[int, int]]


def _named() -> Iterator[tuple[str, Pattern]]:
    text = (files("gameoflife.catalogue") / "patterns.txt").read_text(encoding="utf-8")
    for entry in text.split("\n\n"):
        title, picture = entry.split("\n", 1)
        name, description = title.split(": ")
        contents, _ = read(picture, "picture")
        yield name, Pattern(description, contents.live)


PATTERNS = dict(_named())


def pattern(name: str) -> World:
    """A named pattern on the plane, with its top left at (0, 0)."""
    if name not in PATTERNS:
        raise ValueError(f"there is no pattern {quote(name)}; choose from {', '.join(PATTERNS)}")
    return World(PATTERNS[name].live)


def soup(size: Size, density: float, chance: Random) -> Contents:
    """Random cells. Only `Random.random` is used: it gives the same numbers in every Python."""
    rows, columns = size
    limits.check_grid(rows, columns)
    limits.check_population(round(rows * columns * density))
    live = [divmod(place, columns) for place in range(rows * columns) if chance.random() < density]
    return Contents(live, DeadEdge(rows=rows, columns=columns))
