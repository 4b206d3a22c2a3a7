"""Between an integer and the numbers of its set bits, in linear time."""

import re
from collections.abc import Iterable, Iterator


def pack(bits: Iterable[int], length: int, count: int = 1) -> list[int]:
    """`count` integers of `length` bits each. The bits are numbered from one integer to the next.

    It builds a text of digits, because setting one bit of an integer copies the whole integer.
    """
    digits, one = bytearray(b"0") * (length * count), ord("1")
    for bit in bits:
        digits[bit] = one
    return [int(digits[n * length : (n + 1) * length][::-1], 2) for n in range(count)]


def unpack(number: int) -> Iterator[int]:
    return (one.start() for one in re.finditer("1", f"{number:b}"[::-1]))
