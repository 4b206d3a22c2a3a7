"""What changed between two runs, line by line."""

import re
from collections.abc import Iterator
from difflib import unified_diff
from itertools import islice

from gameoflife.dojo.debrief.record import Run, Sources, changed_files

_TAB = "→   "  # A change may be only from a tab to spaces.


def changes(before: Sources, run: Run) -> Iterator[str]:
    """The lines that changed, and some round them. Each part begins with its file and line."""
    for name in changed_files(before, run.files):
        if name in run.private:
            yield "A file that git ignores has changed. It is not shown."
        else:
            lines = list(_diff(name, before, run.files))
            yield from lines or [f"{name} came, went or changed, but I have no line to show."]


def _diff(name: str, before: Sources, after: Sources) -> Iterator[str]:
    if None in (before.get(name, ""), after.get(name, "")):
        return
    old, new = ((files.get(name) or "").splitlines() for files in (before, after))
    for line in islice(unified_diff(old, new, n=2), 2, None):
        place = re.match(r"@@ \S+ \+(\d+)", line)
        yield f"{name}, from line {int(place[1]) or 1}:" if place else line.replace("\t", _TAB)
