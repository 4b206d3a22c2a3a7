"""The folders that `gameoflife start` lays out, each as file names and their texts."""

from collections.abc import Mapping
from contextlib import ExitStack
from importlib.resources import files
from pathlib import Path

from gameoflife.dojo.exercises import walkthrough
from gameoflife.dojo.exercises.edits import Files

# Without it, pytest would take its settings from whichever project the folder is inside.
_PYTEST_INI = {"pytest.ini": "[pytest]\n"}

_TASK = """\
# Move {move.number}. {move.title}

This is a move of our walkthrough, in "{move.section}".
A move is one small change, and a run of the tests.

{move.task}

{goal}

Run `pytest` in this folder. If you are stuck, read `ANSWER.md`. To go on by yourself, run
`gameoflife next` here. It is your customer: it tries your code, and tells you what it wants.
To see another of our moves, make a new folder, with that move's number after `--step`.

A test may draw a grid as a picture: `*` is alive, `.` is dead, and a space ends a row.
"""

_ANSWER = """\
# The answer to move {move.number}

Where it says *change*, remove the lines that begin with `-`, and add those that begin with `+`,
without the `+`. `...` stands for lines that stay. `A.b` means the method `b` of the class `A`.
If it shows what a command prints, your numbers of runs and lines may differ.

{move.answer}
"""


def kata(on_plane: bool, for_unittest: bool) -> Files:
    name = "plane" if on_plane else "kata"
    if for_unittest:
        starter = _exercise(name) | _exercise(f"{name}_unittest")
        return _with_section(starter, "record_unittest.md")
    return _recorded(_exercise(name))


def legacy() -> Files:
    return _recorded(_exercise("legacy"))


def walkthrough_at(name: str) -> Files:
    """The walkthrough just before a move is solved, or when it is "done"."""
    if name == "done":
        return _recorded(walkthrough.finished() | {"README.md": walkthrough.text_of("finished.md")})
    moves = {str(move.number): move for move in walkthrough.moves()}
    if name not in moves:
        raise ValueError(f"there is no --step {name!r}; choose from 1 to {len(moves)}, or done")
    move = moves[name]
    if move.failure:
        goal = f"The last test in `test_life.py` fails. Make it pass:\n\n    {move.failure}"
    elif move.gaps:
        goal = f"Add tests until there is no gap:\n\n    {move.gaps}"
    else:
        goal = "All tests pass. Keep them passing while you do this."
    readme, answer = _TASK.format(move=move, goal=goal), _ANSWER.format(move=move)
    return _recorded(move.before | {"README.md": readme, "ANSWER.md": answer})


def lay_out(starter: Mapping[str, str | bytes], folder: Path) -> None:
    """All the files, or none: after a failure, the same command can be tried again."""
    is_empty = folder.is_dir() and all(_is_litter(path.name) for path in folder.iterdir())
    if folder.exists() and not is_empty:
        raise ValueError(f"{folder} is not an empty folder; choose a new name")
    with ExitStack() as undo:
        for parent in reversed([folder, *folder.parents]):
            if not parent.exists():
                parent.mkdir()
                undo.callback(parent.rmdir)
        for name, content in starter.items():
            mode, encoding = ("x", "utf-8") if isinstance(content, str) else ("xb", None)
            with (folder / name).open(mode, encoding=encoding) as file:
                undo.callback((folder / name).unlink)
                file.write(content)
        undo.pop_all()


def _recorded(starter: Files) -> Files:
    recorder = (files("gameoflife.dojo") / "debrief" / "recorder.py").read_text(encoding="utf-8")
    return _PYTEST_INI | _with_section(starter, "record.md") | {"conftest.py": recorder}


def _with_section(starter: Files, name: str) -> Files:
    return starter | {"README.md": starter["README.md"] + walkthrough.text_of(name)}


def _exercise(name: str) -> Files:
    folder = files("gameoflife.dojo") / "exercises" / name
    wanted = [file for file in folder.iterdir() if file.is_file() and not _is_litter(file.name)]
    return {file.name: file.read_text(encoding="utf-8") for file in wanted}


def _is_litter(name: str) -> bool:
    """The file managers of macOS and Windows leave these in any folder that they show."""
    return name in (".DS_Store", "Thumbs.db", "desktop.ini") or name.startswith("._")
