"""The folders that `gameoflife start` lays out, each as file names and their texts."""

from collections.abc import Mapping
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
    if for_unittest:
        starter = _exercise(name) | _exercise(f"{name}_unittest")
        return _with_section(starter, "record_unittest.md")
    return _recorded(_exercise(name))


def legacy() -> Files:
    return _recorded(_exercise("legacy"))


def walkthrough_at(name: str) -> Files:
    """The walkthrough just before a step is solved, or when it is "done"."""
    steps = {str(step.number): step for step in walkthrough.steps()}
    if name == "done":
        return _recorded(steps[str(len(steps))].after | {"README.md": _text("finished.md")})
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
    return _recorded(step.before | {"README.md": readme, "ANSWER.md": _ANSWER.format(step=step)})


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
    return starter | {"README.md": starter["README.md"] + _text(name)}


def _text(name: str) -> str:
    return (files("gameoflife.dojo") / "exercises" / name).read_text(encoding="utf-8")


def _exercise(name: str) -> Files:
    folder = files("gameoflife.dojo") / "exercises" / name
    wanted = [file for file in folder.iterdir() if file.is_file() and not _is_litter(file.name)]
    return {file.name: file.read_text(encoding="utf-8") for file in wanted}


def _is_litter(name: str) -> bool:
    """The file managers of macOS and Windows leave these in any folder that they show."""
    return name in (".DS_Store", "Thumbs.db", "desktop.ini") or name.startswith("._")
