"""The whole command line in one file, for a laptop on which nothing is installed."""

import compileall
import io
import re
import shutil
import zipapp
from importlib.resources import files
from pathlib import Path
from py_compile import PycInvalidationMode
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
        _compile(Path(top, "gameoflife"))
        # The __main__.py that zipapp would write loses the exit status.
        shutil.copy(Path(top, "gameoflife", "__main__.py"), top)
        zipapp.create_archive(top, archive, compressed=True)
    return archive.getvalue()


def _compile(package: Path) -> None:
    """Python would compile an archive anew at each start. Another version ignores these files."""
    compileall.compile_dir(
        package,
        ddir=package.name,
        rx=re.compile(r"exercises[\\/]\w+[\\/]"),  # Those are handed out.
        quiet=2,
        legacy=True,  # In an archive, Python looks for a .pyc beside its .py.
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )


def _copy_package(target: Path) -> None:
    """We may be running from such an archive ourselves, and copytree cannot read one."""
    waiting = [(files("gameoflife"), target)]
    for source, copy in waiting:
        if source.name == "__pycache__" or source.name.endswith(".pyc"):
            continue
        if source.is_file():
            copy.write_bytes(source.read_bytes())
        else:
            copy.mkdir()
            waiting += [(child, copy / child.name) for child in source.iterdir()]
