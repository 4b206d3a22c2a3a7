"""Learning a finite boundary by asking it, once, what lies on the ring around the grid."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, product
from typing import NamedTuple

from gameoflife import Bounded, Position
from gameoflife.bitboard.bits import pack
from gameoflife.bitboard.layout import Layout

_MOST_SHIFTS = 8  # between two lanes: enough for four sides and four corners


class Join(NamedTuple):
    """Some bits of the ring, and how to get them from the grid."""

    source: int  # a lane
    target: int
    copy: Callable[[int], int]


def learn_joins(boundary: Bounded, layout: Layout) -> Iterator[Join]:
    # For each pair of lanes and each distance, the bits that have to travel it.
    travellers: dict[tuple[int, int], dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for position in _ring(boundary):
        place = boundary.resolve(position)
        if place is not None and Position(*place) in boundary:
            (source, bit), (target, ring_bit) = layout.locate(*place), layout.locate(*position)
            travellers[source, target][ring_bit - bit].append(bit)

    for lanes, by_distance in travellers.items():
        distances = sorted(by_distance, key=lambda distance: -len(by_distance[distance]))
        for distance in distances[:_MOST_SHIFTS]:
            yield Join(*lanes, _together(by_distance[distance], distance, layout.length))
        if rest := [
            (bit, bit + far) for far in distances[_MOST_SHIFTS:] for bit in by_distance[far]
        ]:
            yield Join(*lanes, _one_by_one(rest, layout.length))


def _ring(boundary: Bounded) -> Iterator[Position]:
    rows, columns = boundary.rows, boundary.columns
    across = product([-1, rows], range(-1, columns + 1))
    down = product(range(rows), [-1, columns])
    return map(Position._make, chain(across, down))


def _together(bits: list[int], distance: int, length: int) -> Callable[[int], int]:
    """A regular join: all its bits move the same distance, in one masked shift."""
    [mask] = pack(bits, length)
    if distance > 0:
        return lambda lane: (lane & mask) << distance
    mask >>= -distance
    return lambda lane: lane >> -distance & mask


def _one_by_one(moves: list[tuple[int, int]], length: int) -> Callable[[int], int]:
    """A twist, say, where each bit has a distance of its own."""
    size = length // 8 + 1
    in_bytes = [(old // 8, 1 << old % 8, new // 8, 1 << new % 8) for old, new in moves]

    def copy(lane: int) -> int:
        source, target = lane.to_bytes(size, "little"), bytearray(size)
        for old_byte, old_bit, new_byte, new_bit in in_bytes:
            if source[old_byte] & old_bit:
                target[new_byte] |= new_bit
        return int.from_bytes(target, "little")

    return copy
