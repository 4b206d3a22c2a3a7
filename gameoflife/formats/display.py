"""A world as a REPL or a notebook shows it."""

from collections.abc import Iterable, Iterator

from gameoflife import World
from gameoflife.bitboard.engine import Engine, budget_for
from gameoflife.formats import svg

_WIDTH = 80
_GAP = "   "


class Display:
    def __init__(self, worlds: Iterable[World]) -> None:
        self._worlds, self._frame = svg.gather(worlds)

    def __repr__(self) -> str:
        pictures = [self._frame.draw(world.live, ".", "*") for world in self._worlds]
        across = max(1, _WIDTH // (self._frame.columns + len(_GAP)))
        bands = []
        for first in range(0, len(pictures), across):
            rows = zip(*pictures[first : first + across], strict=True)
            bands.append("\n".join(_GAP.join(parts) for parts in rows))
        return "\n\n".join(bands)

    def _repr_svg_(self) -> str:
        """Jupyter looks for a method of this name."""
        return svg.write_strip(self._worlds, first=0)


def show(world: World, generations: int = 0) -> Display:
    """Prints as a picture, and draws as SVG in a notebook. Later generations stand beside it."""
    if generations < 0:
        raise ValueError(f"generations must be 0 or more, not {generations}")
    return Display(_series(world, generations))


def _series(world: World, generations: int) -> Iterator[World]:
    engine = Engine(world, budget_for(world, generations))
    yield world
    for _ in range(generations):
        engine.advance(1)
        yield engine.world()
