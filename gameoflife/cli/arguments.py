"""Types of argument. When they refuse a value, they say what was expected."""

import math
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from gameoflife.formats.errors import quote

T = TypeVar("T")
Number = TypeVar("Number", int, float)


def parsed_by(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Keeps the message of a ValueError. Argparse alone would only say "invalid value"."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def between(kind: type[Number], least: float, most: float = math.inf) -> Callable[[str], Number]:
    noun = "a whole number" if kind is int else "a number"
    span = f"of {least} or more" if most == math.inf else f"from {least} to {most}"

    def convert(text: str) -> Number:
        with suppress(ValueError):
            if least <= kind(text) <= most:
                return kind(text)
        raise ArgumentTypeError(f"{quote(text)} is not {noun} {span}")

    return convert
