"""Drawings for slides and handouts. One unit of the drawing is one cell."""

import math
from collections.abc import Iterable

from gameoflife import Bounded, World
from gameoflife.formats import limits
from gameoflife.formats.errors import FormatError
from gameoflife.formats.frame import Frame

_PIXELS = 20  # to a cell, unless the drawing would be wider than _WIDEST
_WIDEST = 1200
_PANELS_IN_A_ROW = 8
_MOST_PANELS = 10_000
_GRID = (
    '<pattern id="grid" width="1" height="1" patternUnits="userSpaceOnUse">'
    '<rect width="1" height="1" fill="none" stroke="#b9c2cc" stroke-width=".06"/></pattern>'
)


def write(world: World) -> str:
    return write_strip([world], first=0)


def write_strip(series: Iterable[World], first: int) -> str:
    """Generations side by side, all in the same frame, so that movement shows."""
    worlds, frame = gather(series)
    if not isinstance(worlds[0].boundary, Bounded):
        frame = frame.resized(frame.rows + 2, frame.columns + 2)
    gap = max(1, frame.columns // 10)
    caption = gap if len(worlds) > 1 else 0
    across, down = frame.columns + gap, frame.rows + gap + caption
    panels = []
    for number, world in enumerate(worlds):
        row, column = divmod(number, _PANELS_IN_A_ROW)
        label = _label(first + number, frame, caption) if caption else ""
        place = f"translate({gap + column * across} {gap + row * down})"
        panels.append(f'<g transform="{place}">{_panel(world, frame)}{label}</g>\n')
    width = gap + min(len(worlds), _PANELS_IN_A_ROW) * across
    height = gap + math.ceil(len(worlds) / _PANELS_IN_A_ROW) * down
    scale = min(_PIXELS, _WIDEST / width)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * scale:.0f}" height="{max(1, height * scale):.0f}" role="img">\n'
        f"<title>Game of Life, rule {worlds[0].rule}</title>\n{_GRID}\n"
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n{"".join(panels)}</svg>\n'
    )


def gather(series: Iterable[World]) -> tuple[list[World], Frame]:
    """The worlds and a frame that holds them all, checked against the limits as they come."""
    worlds, population = [], 0
    corners: list[tuple[int, int]] = []
    for world in series:
        worlds.append(world)
        population += world.population
        if isinstance(world.boundary, Bounded) or world.live:
            corners = Frame.around(corners + Frame.of(world).corners).corners
        frame = Frame.around(corners)
        limits.check_population(population)
        limits.check_grid(frame.rows, frame.columns * len(worlds))
        if len(worlds) > _MOST_PANELS:
            raise FormatError(f"the strip is over the limit of {_MOST_PANELS:,} generations")
    return worlds, frame


def _panel(world: World, frame: Frame) -> str:
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, x in sorted(frame.crop(world.live)))
    edge = ' stroke="#14213d" stroke-width=".1"' if isinstance(world.boundary, Bounded) else ""
    return (
        f'<path d="{squares}" fill="#14213d"/>'
        f'<rect width="{frame.columns}" height="{frame.rows}" fill="url(#grid)"{edge}/>'
    )


def _label(generation: int, frame: Frame, size: int) -> str:
    return (
        f'<text x="{frame.columns / 2}" y="{frame.rows + size * 1.2:.1f}" font-size="{size}" '
        f'font-family="sans-serif" text-anchor="middle" fill="#14213d">{generation}</text>'
    )
