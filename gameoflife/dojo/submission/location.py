"""Under which name, and from which folder, a learner's own tests would import their file."""

import sys
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.submission.python_file import imports_in, parse


class Location(NamedTuple):
    root: Path  # the folder that must be on sys.path
    module: str  # such as "life" or "kata.life"


def locations(file: Path, folder: Path) -> list[Location]:
    """The ways to import a file, the best first. `folder` is where the learner works."""
    alone = Location(file.parent, file.stem)
    package = _top_package(file, folder)
    if package is None:
        return [alone]
    parts = file.relative_to(package.parent).with_suffix("").parts
    return [Location(package.parent, ".".join(parts)), alone]


def _top_package(file: Path, folder: Path) -> Path | None:
    imports = imports_in(parse(file.read_bytes()))
    beside = {path.stem for path in file.parent.iterdir() if path != file}

    # "from kata.rule import ..." names the package.
    for level, top, inner in imports:
        for parent in file.parents:
            if level == 0 and top == parent.name and top not in beside and _holds(parent, inner):
                return parent

    # "from .rule import ..." says how far up the package must at least go.
    depth = max((level for level, _, _ in imports), default=0)
    is_needed = depth > 0
    if not is_needed and any(top in beside for _, top, _ in imports):
        return None  # "import rule" treats the folder as no package.
    while depth < len(file.parents) - 1 and (file.parents[depth] / "__init__.py").is_file():
        depth += 1
    if not 0 < depth < len(file.parents):
        return None
    package = file.parents[depth - 1]
    is_usable = folder in package.parents and package.name not in sys.stdlib_module_names
    return package if is_needed or is_usable else None


def _holds(package: Path, name: str) -> bool:
    return any((package / each).exists() for each in ["__init__.py", name, f"{name}.py"] if each)
