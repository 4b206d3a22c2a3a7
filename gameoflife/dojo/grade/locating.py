"""Which of a student's files is the solution, and where their own imports expect it."""

import re
from pathlib import PurePosixPath

from gameoflife.dojo.grade.entries import File, unnumbered
from gameoflife.dojo.history.recorder import RECORD

_IMPORT = re.compile(r"(?m)^[ \t]*(?:from|import) +([\w.]+)(?: +import +(\w+))?")


def candidates(files: list[File], solution: PurePosixPath) -> list[File]:
    """All that could be meant as the solution, in any folder and with any capitals."""
    ending = f"/{solution}".casefold()
    shown = [file for file in files if file.is_python or file.path == solution]
    return [file for file in shown if unnumbered(f"/{file.path}").casefold().endswith(ending)]


def place_for(file: File, solution: PurePosixPath, files: list[File]) -> PurePosixPath:
    """Where the solution must lie. Its tests may know it as kata.life, or as Life."""
    parts = unnumbered(str(file.path)).split("/")
    imported = {name for other in files if other.is_python for name in _imports(other)}
    for start in range(len(parts) - len(solution.parts) + 1):
        place = PurePosixPath(*parts[start:])
        first, *rest = place.with_suffix("").parts
        # In a folder of its own name, "import life" means the file and not the folder.
        name = f"{first}.{rest[0]}" if rest and first == solution.stem else first
        record = PurePosixPath(*parts[:start], RECORD)
        was_recorded_there = any(other.path.is_relative_to(record) for other in files)
        if name in imported or (was_recorded_there and len(place.parts) > len(solution.parts)):
            return place
    return solution


def described(files: list[File]) -> list[str]:
    """What a student handed in, with the code first."""
    ordered = sorted(files, key=lambda file: file.path.suffix not in (".py", ".ipynb"))
    return [
        f"{file.label} (a notebook)" if file.path.suffix == ".ipynb" else file.label
        for file in ordered
        if not file.is_hidden
    ]


def _imports(file: File) -> set[str]:
    """The first name of each import, and its first two. The file need not be valid Python."""
    found = [".".join(names).split(".") for names in _IMPORT.findall(_text(file))]
    return {".".join(names[:count]) for names in found for count in (1, 2)}


def _text(file: File) -> str:
    with file.source.open(encoding="utf-8-sig", errors="replace") as text:
        return text.read(2**16)
