"""The lines with which a file that we write imports a learner's code."""

import json
import keyword
import os
from collections.abc import Collection
from pathlib import Path

from gameoflife.dojo.check.solutions.outline import Outline


def import_names(outline: Outline, *names: str) -> list[str]:
    assert outline.location
    parts = outline.location.module.split(".")
    if all(part.isidentifier() and not keyword.iskeyword(part) for part in parts):
        return [f"from {outline.location.module} import {', '.join(names)}"]
    return [*import_module(outline, "mine"), *(f"{name} = mine.{name}" for name in names)]


def import_module(outline: Outline, name: str) -> list[str]:
    assert outline.location
    module = outline.location.module
    # This also works for a file such as my-life.py, which "import" cannot name.
    call = f"importlib.import_module({json.dumps(module, ensure_ascii=False)})"
    return ["import importlib", f"{name} = {call}"]


def path_lines(outline: Outline, homes: Collection[Path] = ()) -> list[str]:
    """Nothing, if the file that is to import the solution lies beside it, in one of the `homes`."""
    assert outline.location
    root, folder = outline.location.root, outline.folder
    if root in (homes or {folder}):
        return []
    path = Path(os.path.relpath(root, folder)) if root.drive == folder.drive else root
    return ["import sys", f"sys.path.insert(0, {json.dumps(path.as_posix(), ensure_ascii=False)})"]
