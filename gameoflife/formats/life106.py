"""Life 1.06: a line "x y" for each live cell. The older Life 1.05 is read too."""

import re

from gameoflife import CONWAY, Rule, World
from gameoflife.formats import limits, plaintext
from gameoflife.formats.contents import Contents, read_rule
from gameoflife.formats.errors import FormatError, quote
from gameoflife.formats.text import Text

_PAIR = re.compile(r"([+-]?[0-9]+)\s+([+-]?[0-9]+)")


def recognises(text: Text) -> bool:
    return bool(text.find("#Life 1.")) or _has_blocks(text)


def read(text: Text) -> Contents:
    text.refuse_second("#Life 1.")
    version = text.find("#Life 1.")
    is_older = version.text.startswith("#Life 1.05") if version else _has_blocks(text)
    if is_older:
        return _read_blocks(text)
    if version and not version.text.startswith("#Life 1.06"):
        raise FormatError(f"{quote(version.text)} is not supported", version.number)
    pairs = text.without("#")
    limits.check_population(len(re.findall(r"(\S).*", pairs.string)))
    limits.check_digits(pairs.string, pairs.first_number)
    live = [_position(line.text, line.number) for line in pairs if line.text]
    return Contents(live, rule=_rule(text))


def write(world: World) -> str:
    return "#Life 1.06\n" + "".join(f"{column} {row}\n" for row, column in sorted(world.live))


def _has_blocks(text: Text) -> bool:
    """Life 1.05 may have lost its first line. RLE can have "#P" too, but not only . and *."""
    block = text.find("#P")
    if not block or not _PAIR.fullmatch(block.text[2:].strip()):
        return False
    return bool(re.fullmatch(r"[.*\s]*", text.without("#").string))


def _read_blocks(text: Text) -> Contents:
    """Life 1.05: blocks of . and *, each under a line "#P x y"."""
    limits.check_population(text.without("#").count(plaintext.LIVE))
    live: list[tuple[int, int]] = []
    row = left = 0
    for line in text:
        if line.text.startswith("#P"):
            limits.check_digits(line.text, line.number)
            row, left = _position(line.text[2:].strip() or "0 0", line.number)
        elif line.text and not line.text.startswith("#"):
            live.extend((row, left + column) for column in plaintext.live_columns(line))
            row += 1
    return Contents(live, rule=_rule(text))


def _position(pair: str, line: int) -> tuple[int, int]:
    """The row and column that "x y" stands for."""
    match = _PAIR.fullmatch(pair)
    if not match:
        raise FormatError(f"expected x y, not {quote(pair)}", line)
    return int(match[2]), int(match[1])


def _rule(text: Text) -> Rule:
    line = text.find("#R")
    return read_rule(line.text[2:], line.number) if line else CONWAY
