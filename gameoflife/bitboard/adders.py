"""Counting neighbours, and judging them, for every bit of an integer at once.

A count is held in binary across several integers: bit n of `ones` and bit n of `twos` together
are the count for cell n.
"""

from collections.abc import Callable
from functools import partial

from gameoflife import CONWAY, Rule

Sum = tuple[int, int]  # ones, twos

# Gives the next generation. It takes the live cells, the sums above, beside and below them, and
# the bits that are places.
Judge = Callable[[int, Sum, Sum, Sum, int], int]


def row_sums(left: int, middle: int, right: int) -> tuple[Sum, Sum]:
    """A row's share of its own counts (two cells), and of those above and below (three)."""
    ones, twos = left ^ right, left & right
    return (ones, twos), (ones ^ middle, twos | (ones & middle))


def step(board: int, stride: int, places: int, judge: Judge) -> int:
    """The next generation of a board that is one integer, with `stride` bits to a row."""
    beside, (ones, twos) = row_sums(board << 1, board, board >> 1)
    above, below = (ones << stride, twos << stride), (ones >> stride, twos >> stride)
    return judge(board, above, beside, below, places)


def judge_for(rule: Rule) -> Judge:
    return _conway if rule == CONWAY else partial(_any_rule, rule)


def _any_rule(rule: Rule, live: int, above: Sum, beside: Sum, below: Sum, places: int) -> int:
    ones, carry = _add(above[0], beside[0], below[0])
    twos, fours = _add(above[1], beside[1], below[1])
    twos, carry = twos ^ carry, twos & carry
    fours, eights = fours ^ carry, fours & carry
    # For each binary digit of the count: where it is 0, and where it is 1.
    one, two, four, eight = ((places ^ digit, digit) for digit in (ones, twos, fours, eights))

    def having(counts: frozenset[int]) -> int:
        found = 0
        for n in counts:
            found |= one[n % 2] & two[n // 2 % 2] & four[n // 4 % 2] & eight[n // 8]
        return found

    survivors, newborn = live & having(rule.survival), (places ^ live) & having(rule.birth)
    return (survivors | newborn) & places


def _conway(live: int, above: Sum, beside: Sum, below: Sum, places: int) -> int:
    """A short cut: the count is 2 or 3 when exactly one of the four twos is set."""
    ones, carry = _add(above[0], beside[0], below[0])
    a, b, c = above[1], beside[1], below[1]
    odd_number_of_twos = a ^ b ^ c ^ carry
    all_in_one_pair = (a | b) ^ (c | carry)
    return odd_number_of_twos & all_in_one_pair & (ones | live) & places


def _add(a: int, b: int, c: int) -> Sum:
    half = a ^ b
    return half ^ c, (a & b) | (half & c)
