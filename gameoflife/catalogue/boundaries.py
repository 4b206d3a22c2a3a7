"""The boundaries that the commands and the page offer. A new one needs one entry here."""

import re
from pathlib import Path
from typing import NamedTuple

from gameoflife import (
    Boundary,
    DeadEdge,
    KleinBottle,
    Mirror,
    SidewaysKleinBottle,
    Torus,
    Unbounded,
)
from gameoflife.catalogue.own_boundary import load_boundary
from gameoflife.formats.errors import quote


class Entry(NamedTuple):
    kind: type[Boundary]
    title: str  # as it is written in a sentence


BOUNDARIES = {
    "dead": Entry(DeadEdge, "dead edge"),
    "torus": Entry(Torus, "torus"),
    "klein": Entry(KleinBottle, "Klein bottle"),
    "sideways-klein": Entry(SidewaysKleinBottle, "sideways Klein bottle"),
    "mirror": Entry(Mirror, "mirror"),
    "unbounded": Entry(Unbounded, "unbounded plane"),
}


def choose_boundary(text: str) -> type[Boundary]:
    """One of our names, or FILE.py:CLASS. That runs the file, so only the command line calls it."""
    if text in BOUNDARIES:
        return BOUNDARIES[text].kind
    if own := re.fullmatch(r"(.+\.py)(?::(.*))?", text):
        return load_boundary(Path(own[1]), own[2] or "")
    names = ", ".join(BOUNDARIES)
    raise ValueError(f"there is no boundary {quote(text)}; choose from {names}, or FILE.py:CLASS")


def name_of(kind: type[Boundary]) -> str:
    """Its name in the catalogue. A user's own boundary gets a name that cannot clash with ours."""
    for name, entry in BOUNDARIES.items():
        if entry.kind is kind:
            return name
    return f"own:{kind.__name__}"


def title_of(kind: type[Boundary]) -> str:
    entry = BOUNDARIES.get(name_of(kind))
    return entry.title if entry else kind.__name__
