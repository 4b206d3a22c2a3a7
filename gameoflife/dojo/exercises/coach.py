"""The whole command line in one file, for a laptop on which nothing is installed."""

import io
import shutil
import zipapp
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from gameoflife.dojo.exercises.edits import Files


def with_coach(starter: Files) -> dict[str, str | bytes]:
    """The starter with gameoflife.pyz, and with commands in its texts that use it."""
    texts = {
        name: text.replace("`gameoflife ", "`python gameoflife.pyz ")
        for name, text in starter.items()
        if name.endswith(".md")
    }
    return {**starter, **texts, "gameoflife.pyz": _archive()}


def _archive() -> bytes:
    archive = io.BytesIO()
    with TemporaryDirectory() as top:
        _copy_package(Path(top, "gameoflife"))
        # The __main__.py that zipapp would write loses the exit status.
        shutil.copy(Path(top, "gameoflife", "__main__.py"), top)
        zipapp.create_archive(top, archive, compressed=True)
    return archive.getvalue()


def _copy_package(target: Path) -> None:
    """We may be running from such an archive ourselves, and copytree cannot read one."""
    waiting = [(files("gameoflife"), target)]
    for source, copy in waiting:
        if source.is_file():
            copy.write_bytes(source.read_bytes())
        elif source.name != "__pycache__":
            copy.mkdir()
            waiting += [(child, copy / child.name) for child in source.iterdir()]
