"""From a world to text."""

from collections.abc import Iterable, Iterator

from gameoflife import CONWAY, World
from gameoflife.formats import kata, limits, svg, table
from gameoflife.formats.text import Text


def dumps(world: World, format: str) -> str:
    """The text of a world. What would be over a reader's limits is refused, not written."""
    limits.check_population(world.population)
    text = table.named(format).write(world)
    limits.check_bytes(len(text))
    limits.check_digits(Text(text))
    return text


def dump_series(worlds: Iterable[World], format: str, generation: int | None) -> Iterator[str]:
    """Successive generations with blank lines between. The kata numbers them, if told the first."""
    if format == "svg":  # Two drawings in one file would be no drawing.
        yield svg.write_strip(worlds, generation or 0)
        return
    for count, world in enumerate(worlds):
        heading = "" if generation is None or format != "kata" else kata.heading(generation + count)
        yield ("\n" if count else "") + heading + dumps(world, format)


def loss(world: World, format: str) -> str | None:
    """What reading the text back would not restore, apart from the position."""
    entry, kind = table.named(format), type(world.boundary)
    lost = []
    if world.rule != CONWAY and not entry.keeps_rule:
        lost.append(f"the rule ({world.rule})")
    if kind not in entry.boundaries:
        lost.append(f"the boundary ({kind.__name__})")
    return f"{format} cannot hold {' or '.join(lost)}" if lost and entry.reader else None
