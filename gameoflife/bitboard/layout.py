"""Which bit of which integer holds each place of a finite grid, and of the ring around it.

Shifting a long integer costs several times as much as `&`. So a large grid is cut into
square tiles and kept in several integers, the lanes: one for each place in a tile, with a bit for
each tile. Most neighbours are then the same bit of another lane, and need no shift. A small grid
has tiles of one cell, and so a single lane.
"""

from collections.abc import Iterable, Iterator
from itertools import product

from gameoflife.bitboard.bits import pack, unpack


def tile_side(rows: int, columns: int) -> int:
    """Lanes of some 30,000 bits are long enough to outweigh the interpreter's own overhead."""
    return max(1, min(round((rows * columns) ** 0.5 / 176), rows, columns))


class Layout:
    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.side = side = tile_side(rows, columns)
        self.tiles_across = (columns + 1) // side + 1
        self.length = ((rows + 1) // side + 1) * self.tiles_across  # of a lane
        # Think of the lanes laid end to end. A place is then at its row's entry in `_down` plus
        # its column's entry in `_across`. The first entry of each list is for the ring.
        self._down = [
            y % side * side * self.length + y // side * self.tiles_across for y in range(rows + 2)
        ]
        self._across = [x % side * self.length + x // side for x in range(columns + 2)]

    def locate(self, row: int, column: int) -> tuple[int, int]:
        """The lane, and the bit in it."""
        return divmod(self._down[row + 1] + self._across[column + 1], self.length)

    def pack(self, places: Iterable[tuple[int, int]]) -> list[int]:
        down, across = self._down[1:], self._across[1:]
        bits = (down[row] + across[column] for row, column in places)
        return pack(bits, self.length, count=self.side**2)

    def unpack(self, lanes: list[int]) -> Iterator[tuple[int, int]]:
        for number, lane in enumerate(lanes):
            y, x = divmod(number, self.side)
            for bit in unpack(lane):
                down, across = divmod(bit, self.tiles_across)
                yield down * self.side + y - 1, across * self.side + x - 1

    def inside(self) -> list[int]:
        """For each lane, the bits that are places of the grid, and not of the ring or beyond."""
        side, width = self.side, self.tiles_across
        lanes = []
        for y, x in product(range(side), repeat=2):
            columns = [tile * side + x for tile in range(width)]
            line = "".join("1" if 0 < column <= self.columns else "0" for column in columns)
            lines = [
                line if 0 < n <= self.rows else "0" * width for n in range(y, self.rows + 2, side)
            ]
            lanes.append(int("".join(lines)[::-1], 2))
        return lanes
