"""The folders that `gameoflife start` lays out, each as file names and their texts."""

from contextlib import ExitStack
from importlib.resources import files
from pathlib import Path

from gameoflife.dojo.exercises import walkthrough
from gameoflife.dojo.exercises.edits import Files

# Without it, pytest would take its settings from whichever project the folder is inside.
_PYTEST_INI = {"pytest.ini": "[pytest]\n"}

_ANSWER = """\
# The answer to step {step.number}

A function, method or class includes any `@` line above it. `World.step` means the method or field
`step` of the class `World`.

{step.answer}
"""


def kata(on_plane: bool, for_unittest: bool) -> Files:
    name = "plane" if on_plane else "kata"
    return _exercise(name) | (_exercise(f"{name}_unittest") if for_unittest else _PYTEST_INI)


def legacy() -> Files:
    return _exercise("legacy")


def walkthrough_at(name: str) -> Files:
    """The walkthrough just before a step is solved, or when it is "done"."""
    steps = {str(step.number): step for step in walkthrough.steps()}
    if name == "done":
        readme = "# The finished walkthrough\n\nAll tests pass. Can you add a cylinder?\n"
        return steps[str(len(steps))].after | _PYTEST_INI | {"README.md": readme}
    if name not in steps:
        raise ValueError(f"there is no step {name!r}; choose from 1 to {len(steps)}, or done")
    step = steps[name]
    if step.failure:
        goal = f"The last test in `test_life.py` fails. Make it pass:\n\n    {step.failure}"
    elif step.gaps:
        goal = f"`adapter.py` is here already. Add tests until there is no gap:\n\n    {step.gaps}"
    else:
        goal = "All tests pass. Keep them passing while you do this."
    where_next = "Run `pytest` in this folder. If you are stuck, read `ANSWER.md`."
    readme = f"# Step {name}. {step.title}\n\n{step.task}\n\n{goal}\n\n{where_next}\n"
    return step.before | _PYTEST_INI | {"README.md": readme, "ANSWER.md": _ANSWER.format(step=step)}


def lay_out(starter: Files, folder: Path) -> None:
    """All the files, or none: after a failure, the same command can be tried again."""
    is_empty = folder.is_dir() and all(_is_litter(path.name) for path in folder.iterdir())
    if folder.exists() and not is_empty:
        raise ValueError(f"{folder} is not an empty folder; choose a new name")
    with ExitStack() as undo:
        for parent in reversed([folder, *folder.parents]):
            if not parent.exists():
                parent.mkdir()
                undo.callback(parent.rmdir)
        for name, text in starter.items():
            with (folder / name).open("x", encoding="utf-8") as file:
                undo.callback((folder / name).unlink)
                file.write(text)
        undo.pop_all()


def _exercise(name: str) -> Files:
    folder = files("gameoflife.dojo") / "exercises" / name
    wanted = [file for file in folder.iterdir() if file.is_file() and not _is_litter(file.name)]
    return {file.name: file.read_text("utf-8") for file in wanted}


def _is_litter(name: str) -> bool:
    """The file managers of macOS and Windows leave these in any folder that they show."""
    return name in (".DS_Store", "Thumbs.db", "desktop.ini") or name.startswith("._")
