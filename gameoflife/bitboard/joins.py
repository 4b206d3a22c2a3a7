"""Asks a finite boundary, once, what is seen on the ring: the positions just outside the grid."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from gameoflife import Bounded, Position
from gameoflife.bitboard.bits import pack
from gameoflife.bitboard.layout import Layout

_MOST_SHIFTS = 4  # between two lanes; what is left goes bit by bit


class Join(NamedTuple):
    """Some bits of the ring, and how to get them from the grid."""

    source: int  # a lane
    target: int
    copy: Callable[[int], int]


def learn_joins(boundary: Bounded, layout: Layout) -> list[Join]:
    """To be applied in order: the ring's two columns, and then its two rows."""
    rows, columns = boundary.rows, boundary.columns
    beside = dict(_sources(boundary, product(range(rows), [-1, columns])))
    # A corner can often be copied from the ring beside the grid, in one shift with its row.
    copies = {(position.column, place): position for position, place in beside.items()}
    ends = {
        position: copies.get((position.column, place), place)
        for position, place in _sources(boundary, product([-1, rows], range(-1, columns + 1)))
    }
    return [*_joins(beside, layout), *_joins(ends, layout)]


def _sources(
    boundary: Bounded, ring: Iterable[tuple[int, int]]
) -> Iterator[tuple[Position, Position]]:
    for position in map(Position._make, ring):
        place = boundary.resolve(position)
        if place is not None and Position(*place) in boundary:
            yield position, place


def _joins(sources: dict[Position, Position], layout: Layout) -> Iterator[Join]:
    # For each pair of lanes and each distance, the bits that have to travel it.
    travellers: dict[tuple[int, int], dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for position, place in sources.items():
        (source, bit), (target, ring_bit) = layout.locate(*place), layout.locate(*position)
        travellers[source, target][ring_bit - bit].append(bit)

    for lanes, groups in travellers.items():
        commonest = sorted(groups.items(), key=lambda group: -len(group[1]))
        for distance, bits in commonest[:_MOST_SHIFTS]:
            yield Join(*lanes, _together(bits, distance, layout.length))
        if rest := commonest[_MOST_SHIFTS:]:
            moves = [(bit, bit + distance) for distance, bits in rest for bit in bits]
            yield Join(*lanes, _one_by_one(moves, layout.length))


def _together(bits: list[int], distance: int, length: int) -> Callable[[int], int]:
    """A regular join: all its bits move the same distance, in one masked shift."""
    [mask] = pack(bits, length)
    if distance > 0:
        return lambda lane: (lane & mask) << distance
    mask >>= -distance
    return lambda lane: (lane >> -distance) & mask


def _one_by_one(moves: list[tuple[int, int]], length: int) -> Callable[[int], int]:
    """An irregular join, such as a twist: each bit moves a distance of its own."""
    size = length // 8 + 1
    in_bytes = [(old // 8, 1 << (old % 8), new // 8, 1 << (new % 8)) for old, new in moves]

    def copy(lane: int) -> int:
        source, target = lane.to_bytes(size, "little"), bytearray(size)
        for old_byte, old_bit, new_byte, new_bit in in_bytes:
            if source[old_byte] & old_bit:
                target[new_byte] |= new_bit
        return int.from_bytes(target, "little")

    return copy
