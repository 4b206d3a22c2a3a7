"""Life 1.06: a line "x y" for each live cell."""

import re

from gameoflife import World
from gameoflife.formats import life105, limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.text import Text


def recognises(text: Text) -> bool:
    return bool(text.find("#Life 1."))


def read(text: Text) -> Contents:
    text.refuse_second("#Life 1.")
    version = text.find("#Life 1.")
    if version and version.text.startswith("#Life 1.05"):
        return life105.read(text)
    if version and not version.text.startswith("#Life 1.06"):
        raise FormatError(f"{quote(version.text)} is not supported", version.number)
    pairs = text.without("#")
    limits.check_population(len(re.findall(r"(\S).*", pairs.string)))
    limits.check_digits(pairs)
    live = [life105.position(line.text, line.number) for line in pairs if line.text]
    return Contents(live, rule=life105.rule(text))


def write(world: World) -> str:
    return "#Life 1.06\n" + "".join(f"{column} {row}\n" for row, column in sorted(world.live))
