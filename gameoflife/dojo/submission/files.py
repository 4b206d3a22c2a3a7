"""Which files in a folder are the learner's own, and which were left there by their tools."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

_CLUTTER = re.compile(
    r"\.(git|hg|tox|idea|hypothesis|DS_Store|.*_cache|_.*)"
    r"|__pycache__|__MACOSX|node_modules|site-packages"
)
_RECORD = ".gameoflife-record"
_NOT_WRITTEN = {"vendor", "build", "dist", "target", "obj", "coverage", "htmlcov"}


def walk(top: Path) -> Iterator[Path]:
    """Each file and folder that their tests may need, in order of name."""
    for parent, folders, files in os.walk(top, followlinks=True):
        folders[:] = sorted(name for name in folders if is_wanted(Path(parent, name)))
        files = sorted(name for name in files if not is_clutter(name))
        yield from (Path(parent, name) for name in folders + files)


def is_wanted(path: Path) -> bool:
    if is_clutter(path.name) or path.name == _RECORD or is_a_loop(path):
        return False
    with suppress(OSError):
        return not is_an_environment(os.listdir(path))  # noqa: PTH208 (It is much quicker.)
    return True


def is_their_python(path: Path) -> bool:
    """The path is counted from the top of their folder. The recorder keeps the same files."""
    is_hidden = any(name.startswith(".") for name in path.parts)
    return path.suffix == ".py" and not is_hidden and _NOT_WRITTEN.isdisjoint(path.parts)


def is_clutter(name: str) -> bool:
    return bool(_CLUTTER.fullmatch(name))


def is_an_environment(names: Collection[str]) -> bool:
    """A folder that holds these names. With Python files among them, they have worked in it."""
    has_work = any(name.endswith(".py") for name in names)
    return "conda-meta" in names or ("pyvenv.cfg" in names and not has_work)


def is_a_loop(path: Path) -> bool:
    """A link to a folder that it lies in."""
    return Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(path))
