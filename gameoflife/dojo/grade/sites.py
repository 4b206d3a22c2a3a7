"""The names that Moodle, Canvas and Blackboard give to what students hand in."""

import re
from collections import defaultdict
from collections.abc import Iterator

from gameoflife.dojo.grade.entries import Entry

# Ann Li_12_assignsubmission_file is a folder, or the start of a file's name.
_MOODLE = re.compile(r"(?P<who>.+?)_assignsubmission_[a-z]+(_|\Z)(?P<file>.*)")
# Kata_ann_attempt_2026-01-31-09-15-40_life.py, or the receipt Kata_ann_attempt_(...).txt
_BLACKBOARD = re.compile(
    r"(?P<who>.+?_.+?)_attempt_(?P<attempt>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)"
)
# liann_12_345_life.py has the student's number, and then the file's.
_CANVAS = re.compile(r"(?P<who>.+?_\d+)_\d+_(?P<file>.+)")
_CANVAS_GROUP = re.compile(r"(?P<who>.+?_\d+_\d+)_\d+_(?P<file>.+)")  # pair_1_12_345_life.py
_CANVAS_ANONYMOUS = re.compile(r"(LATE_)?(?P<who>anon_[A-Za-z0-9]{5})(_\d+)?_(?P<file>.+)")
_CANVAS_TEXT = re.compile(r"(?P<who>.+_\d+)_(?P<file>text\.html|link\.html)")


def students(entries: list[Entry]) -> list[Entry]:
    """A folder for each student that the names tell of. In it, the site's name is the label."""
    folders = defaultdict(list)
    for who, entry in _owners(entries):
        folders[who].append(entry)
    return [Entry(who, own) for who, own in folders.items()]


def _owners(entries: list[Entry]) -> Iterator[tuple[str, Entry]]:
    names = [entry.name for entry in entries]
    assignment, groups = _assignment(names), _groups(names)
    for entry in entries:
        if match := _MOODLE.fullmatch(entry.name):
            yield match["who"], Entry(match["file"], entry.content, entry.name)
        elif entry.is_folder:
            continue
        elif match := _BLACKBOARD.fullmatch(entry.name):
            own = Entry(match["file"] or "receipt.txt", entry.content, entry.name, match["attempt"])
            yield match["who"].removeprefix(assignment), own
        elif match := _in_canvas(entry.name, groups):
            who = match["who"].replace("_LATE_", "_")
            yield who, Entry(match["file"], entry.content, entry.name)


def _assignment(names: list[str]) -> str:
    """Blackboard's ASSIGNMENT_USER may hold more underscores. Only a second user shows where."""
    users = {match["who"] for name in names if (match := _BLACKBOARD.fullmatch(name))}
    first = min(users, default="")
    starts = [first[: underscore.end()] for underscore in re.finditer("_", first)]
    shared = [start for start in starts if all(user.startswith(start) for user in users)]
    return max(shared, default="") if len(users) > 1 else min(shared, default="")


def _in_canvas(name: str, groups: set[str]) -> re.Match[str] | None:
    match = _CANVAS.fullmatch(name)
    if match and match["who"] in groups:
        match = _CANVAS_GROUP.fullmatch(name)
    return _CANVAS_ANONYMOUS.fullmatch(name) or match or _CANVAS_TEXT.fullmatch(name)


def _groups(names: list[str]) -> set[str]:
    """Such as pair_1. In all its files, the same number follows that name, and then another."""
    readings = defaultdict(set)
    for name in names:
        if short := _CANVAS.fullmatch(name):
            long = _CANVAS_GROUP.fullmatch(name)
            has_three_numbers = long and long.end("who") == short.start("file") - 1
            readings[short["who"]].add(long["who"] if long and has_three_numbers else None)
    return {who for who, longer in readings.items() if len(longer) == 1 and None not in longer}
