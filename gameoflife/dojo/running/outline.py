"""What a learner's file holds, as worker.py describes it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class ClassOutline(NamedTuple):
    parameters: list[str]  # of its constructor
    methods: dict[str, list[str]]  # the public ones, each with its parameters


class Outline(NamedTuple):
    """Only parameters without a default are listed."""

    found: bool = False  # whether the function to check is there
    parameters: Sequence[str] = ()  # of that function
    definition: str = ""  # its first line, and where that is
    functions: Sequence[str] = ()
    classes: Mapping[str, ClassOutline] = {}
    globals: Sequence[str] = ()  # the lists and sets, since one of them may be the grid
    called: Sequence[str] = ()  # the functions that have run, if they were watched
    files: Sequence[str] = ()  # the learner's own files that have been imported

    @classmethod
    def from_reply(cls, reply: dict[str, Any]) -> Outline:
        classes = {name: ClassOutline(*parts) for name, parts in reply["classes"].items()}
        return cls(**reply)._replace(classes=classes)
