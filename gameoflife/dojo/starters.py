"""The folders that `gameoflife start` lays out, each as file names and their texts."""

from importlib.resources import files
from pathlib import Path

from gameoflife.dojo.edits import Files

# Without it, pytest would take its settings from whichever project the folder is inside.
_PYTEST_INI = {"pytest.ini": "[pytest]\n"}


def kata() -> Files:
    return _exercise("kata") | _PYTEST_INI


def kata_for_unittest() -> Files:
    return _exercise("kata") | _exercise("kata_unittest")


def lay_out(starter: Files, folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ValueError(f"{folder} is not an empty folder; choose a new name")
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in starter.items():
        with (folder / name).open("x", encoding="utf-8") as file:
            file.write(text)


def _exercise(name: str) -> Files:
    folder = files("gameoflife.dojo") / "exercises" / name
    return {file.name: file.read_text("utf-8") for file in folder.iterdir() if file.is_file()}
