"""A finite grid as a few long integers."""

from collections.abc import Iterable

from gameoflife import Bounded, Rule
from gameoflife.bitboard.adders import Sum, judge_for, row_sums, step
from gameoflife.bitboard.joins import learn_joins
from gameoflife.bitboard.layout import Layout


class FiniteBoard:
    def __init__(self, live: Iterable[tuple[int, int]], boundary: Bounded, rule: Rule) -> None:
        self._layout = Layout(boundary.rows, boundary.columns)
        self._joins = learn_joins(boundary, self._layout)
        self._judge = judge_for(rule)
        self._inside = self._layout.inside()
        self._lanes = self._layout.pack(live)

    def live(self) -> Iterable[tuple[int, int]]:
        return self._layout.unpack(self._lanes)

    def fingerprint(self) -> int:
        """Python's hash of a long integer repeats when it is shifted, so we hash its bytes."""
        size = self._layout.length // 8 + 1
        return hash(tuple(lane.to_bytes(size, "little") for lane in self._lanes))

    def advance(self, generations: int) -> None:
        lanes, inside, judge = self._lanes, self._inside, self._judge
        for _ in range(generations):
            for source, target, copy in self._joins:
                lanes[target] |= copy(lanes[source])
            if len(lanes) == 1:  # A small board is faster without the lists of `_sums`.
                lanes[0] = step(lanes[0], self._layout.tiles_across, inside[0], judge)
            else:
                lanes[:] = map(judge, lanes, *self._sums(lanes), inside)

    def _sums(self, lanes: list[int]) -> tuple[list[Sum], list[Sum], list[Sum]]:
        """For each lane, the neighbours above, beside and below. Only a tile's rim needs shifts."""
        side, down = self._layout.side, self._layout.tiles_across
        pairs, triples = [], []
        for start in range(0, len(lanes), side):
            row = lanes[start : start + side]
            for pair, triple in map(row_sums, [row[-1] << 1, *row], row, [*row[1:], row[0] >> 1]):
                pairs.append(pair)
                triples.append(triple)
        above = [(ones << down, twos << down) for ones, twos in triples[-side:]] + triples[:-side]
        below = triples[side:] + [(ones >> down, twos >> down) for ones, twos in triples[:side]]
        return above, pairs, below
