"""The unbounded plane as small square tiles, kept only where there is life.

Nothing travels faster than a cell a generation. So a window of 2x2 tiles, run by itself for half
a tile's side of generations, is still right in its middle. The middles of all windows are the new
tiles, on a grid that has moved by half a tile.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, partial

from gameoflife import Rule
from gameoflife.bitboard.adders import Judge, judge_for, step
from gameoflife.bitboard.bits import unpack

_SIDE = 32
_LEAP = _SIDE // 2
_STRIDE = 2 * _SIDE  # bits from one row to the next, in a window and a tile alike
_WINDOW = (1 << _STRIDE * _STRIDE) - 1
_TILE = sum(((1 << _SIDE) - 1) << (row * _STRIDE) for row in range(_SIDE))
_PRIME = 2**61 - 31

Tiles = dict[tuple[int, int], int]


class PlaneBoard:
    def __init__(self, live: Iterable[tuple[int, int]], rule: Rule) -> None:
        judge = judge_for(rule)
        # Still lifes, blinkers and gliders make the same few windows over and over.
        self._middle = lru_cache(maxsize=2**14)(partial(_middle, judge))
        self._origin = 0  # the row, and the column, at which tile (0, 0) starts
        self._tiles: Tiles = defaultdict(int)
        for row, column in live:
            (down, y), (across, x) = divmod(row, _SIDE), divmod(column, _SIDE)
            self._tiles[down, across] |= 1 << _bit(y, x)

    def live(self) -> Iterable[tuple[int, int]]:
        for (down, across), tile in self._tiles.items():
            top, left = self._origin + down * _SIDE, self._origin + across * _SIDE
            yield from ((top + bit // _STRIDE, left + bit % _STRIDE) for bit in unpack(tile))

    def fingerprint(self) -> int:
        """The same for a pattern wherever it is.

        Think of all the tiles as one long number. Moving the pattern multiplies that number by a
        power of two. So we divide by its lowest bit, and keep only the remainder by a prime.
        """
        tiles = [(_bit(y * _SIDE, x * _SIDE), tile) for (y, x), tile in self._tiles.items()]
        lowest = min((start + (tile & -tile).bit_length() for start, tile in tiles), default=0)
        number = sum(tile % _PRIME * _power_of_two(start) for start, tile in tiles)
        return number * _power_of_two(-lowest) % _PRIME

    def advance(self, generations: int) -> None:
        for done in range(0, generations, _LEAP):
            leap = min(_LEAP, generations - done)
            windows, self._tiles = _windows(self._tiles), {}
            for key, window in windows.items():
                if tile := self._middle(window, leap):
                    self._tiles[key] = tile
            self._origin += _LEAP


def _windows(tiles: Tiles) -> Tiles:
    """Each tile is a quarter of four windows. A window is named after its top left quarter."""
    windows: Tiles = defaultdict(int)
    for (down, across), tile in tiles.items():
        windows[down, across] |= tile
        windows[down, across - 1] |= tile << _bit(0, _SIDE)
        windows[down - 1, across] |= tile << _bit(_SIDE, 0)
        windows[down - 1, across - 1] |= tile << _bit(_SIDE, _SIDE)
    return windows


def _middle(judge: Judge, window: int, generations: int) -> int:
    """The rim of a window goes wrong, since its rows run into each other. The middle is safe."""
    for _ in range(generations):
        window = step(window, _STRIDE, _WINDOW, judge)
    return (window >> _bit(_LEAP, _LEAP)) & _TILE


@lru_cache(maxsize=2**14)
def _power_of_two(exponent: int) -> int:
    return pow(2, exponent, _PRIME)


def _bit(row: int, column: int) -> int:
    return row * _STRIDE + column
