"""Which of a student's files is the solution, and where their own imports expect it."""

import re
from functools import cache
from itertools import product
from pathlib import PurePosixPath

from gameoflife.dojo.check.solutions.function import MissingError
from gameoflife.dojo.debrief.recorder import RECORD
from gameoflife.dojo.exercises import starters
from gameoflife.dojo.grade.entries import File, labels
from gameoflife.dojo.grade.names import is_a_zip, unnumbered

_IMPORT = re.compile(r"(?m)^[ \t]*(?:from|import) +([\w.]+)(?: +import +(\w+))?")


def candidates(files: list[File], solution: PurePosixPath) -> list[File]:
    """All that could be meant as the solution, in any folder and with any capitals."""
    ending = f"/{solution}".casefold()
    shown = [file for file in files if file.is_python or file.path == solution]
    return [file for file in shown if unnumbered(f"/{file.path}").casefold().endswith(ending)]


def the_one(candidates: list[File], solution: PurePosixPath) -> File:
    """Work goes before the starter, and the very name before any other. Nothing else is chosen."""
    worked = [file for file in candidates if not is_the_starters(file)] or candidates
    best = [file for file in worked if file.path == solution] or worked
    if len({file.text for file in best}) > 1:
        raise MissingError(f"more than one file could be {solution}: {labels(best)}")
    return best[0]


def is_the_starters(file: File) -> bool:
    """It is just as `gameoflife start` wrote it."""
    return file.text.strip() in _starters()


@cache
def _starters() -> set[str]:
    katas = [starters.kata(*choices) for choices in product([False, True], repeat=2)]
    return {text.strip() for files in [*katas, starters.legacy()] for text in files.values()}


def place_for(file: File, solution: PurePosixPath, files: list[File]) -> PurePosixPath:
    """Where the solution must lie. Its tests may know it as kata.life, or as Life."""
    parts = unnumbered(str(file.path)).split("/")
    imported = {name for other in files if other.is_python for name in _imports(other)}
    top = max((number for number, name in enumerate(parts, 1) if is_a_zip(name)), default=0)
    for start in range(top, len(parts) - len(solution.parts) + 1):
        place = PurePosixPath(*parts[start:])
        first, *rest = place.with_suffix("").parts
        # In a folder of its own name, "import life" means the file and not the folder.
        name = f"{first}.{rest[0]}" if rest and first == solution.stem else first
        record = PurePosixPath(*parts[:start], RECORD)
        was_recorded_there = any(other.path.is_relative_to(record) for other in files)
        if name in imported or (was_recorded_there and len(place.parts) > len(solution.parts)):
            return place
    return solution


def _imports(file: File) -> set[str]:
    """The first name of each import, and its first two. The file need not be valid Python."""
    found = [".".join(names).split(".") for names in _IMPORT.findall(file.text)]
    return {".".join(names[:count]) for names in found for count in (1, 2)}
