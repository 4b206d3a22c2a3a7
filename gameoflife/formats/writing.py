"""From a world to text."""

from gameoflife import World
from gameoflife.formats import limits, table
from gameoflife.formats.text import Text


def dumps(world: World, format: str) -> str:
    """The text of a world. What would be over a reader's limits is refused, not written."""
    limits.check_population(world.population)
    text = table.named(format).write(world)
    limits.check_bytes(len(text))
    limits.check_digits(Text(text))
    return text
