"""A glance at a learner's own tests, so that a test which we offer fits in among them."""

import re
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple


class OwnTests(NamedTuple):
    folders: frozenset[Path] = frozenset()  # that hold test files
    names: frozenset[str] = frozenset()  # of their functions and classes
    uses_unittest: bool = False


def own_tests(*places: Path) -> OwnTests:
    """Those in these folders, and in the usual folders for tests inside them."""
    folders = [place / name for place in places for name in ("", "test", "tests")]
    files = [file for folder in folders for file in folder.glob("*.py") if is_test_file(file)]
    text = ""
    for file in files:
        with suppress(OSError):
            text += file.read_text("utf-8", "replace") + "\n"
    return OwnTests(
        frozenset(file.parent for file in files),
        frozenset(re.findall(r"\b(?:def|class) (\w+)", text)),
        uses_unittest="TestCase" in text,
    )


def is_test_file(file: Path) -> bool:
    """For pytest or for unittest, which also finds a file such as tests.py."""
    return file.stem.startswith("test") or file.stem.endswith("_test")


def pytest_collects(path: str) -> bool:
    """By default, it looks for tests only in test_*.py and *_test.py."""
    name = PurePosixPath(path).name
    return name.endswith("_test.py") or (name.startswith("test_") and name.endswith(".py"))
