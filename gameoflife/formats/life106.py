"""Life 1.06: a line "x y" for each live cell."""

import re

from gameoflife import World
from gameoflife.formats import life105, limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.text import Text

_VERSION = r"(?i:#Life) *([0-9][0-9.]*)"


def recognises(text: Text) -> bool:
    return bool(text.find(_VERSION))


def read(text: Text) -> Contents:
    version = text.find(_VERSION)
    if version and version[1] == "1.05":
        return life105.read(text)
    if version and version[1] != "1.06":
        raise FormatError(f"{quote(version[0])} is not supported", text.number_at(version.start()))
    pairs = text.without("#")
    if pairs.count("\n") >= limits.MAX_LIVE:  # Only then are the lines worth counting one by one.
        limits.check_population(sum(1 for _ in re.finditer(r"\S.*", pairs.string)))
    limits.check_digits(pairs)
    live = [life105.position(line.text, line.number) for line in pairs if line.text]
    return Contents(live, rule=life105.rule(text))


def write(world: World) -> str:
    return "#Life 1.06\n" + "".join(f"{column} {row}\n" for row, column in sorted(world.live))
