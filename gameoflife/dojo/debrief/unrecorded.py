"""An old version of a solution may read a file that the record does not have.

It would then behave differently for us than it did for the pair. To find that out, we put an empty
file in the place of each that it might want, and see whether it opens one.
"""

import re
from collections.abc import Collection
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath

from gameoflife.dojo.debrief.record import Sources
from gameoflife.dojo.process.process import importing_from
from gameoflife.dojo.submission.files import walk
from gameoflife.dojo.submission.workspace import MOST_FILES

_FILE_NAME = re.compile(r"""["']((?:\w[\w-]*/)*\w[\w-]*\.[a-zA-Z]\w*)["']""")

# Python runs a file called sitecustomize.py as it starts.
_LISTENER = """
import os, sys

def listen(event, arguments):
    if event == "open" and not isinstance(arguments[0], int) and not arguments[2] & os.O_WRONLY:
        if name := {names!r}.get(os.path.realpath(os.fsdecode(arguments[0]))):
            with open({log!r}, "w", encoding="utf-8") as log:
                log.write(name)

sys.addaudithook(listen)
"""


def unrecorded_today(folder: Path, today: Sources) -> list[str]:
    files = [path for path in islice(walk(folder), MOST_FILES) if path.is_file()]
    return [name for path in files if (name := path.relative_to(folder).as_posix()) not in today]


def may_be_read(code: str, files: Sources, unrecorded: Collection[str]) -> set[str]:
    """The files that this code names, wholly or in part, and whose text we do not have."""
    missing = {*unrecorded, *files, *_FILE_NAME.findall(code)}
    paths = [PurePosixPath(name) for name in missing if files.get(name) is None]
    return {
        str(path)
        for path in paths
        if path.stem in code or (path.suffix not in ("", ".py") and path.suffix in code)
    }


class Decoys:
    def __init__(self, names: Collection[str], folder: Path, place: Path) -> None:
        """The solution runs in the `folder`, with our `settings`. The `place` is our own."""
        self._log = place / "opened"
        paths = {str((folder / name).resolve()): name for name in names}
        for file in map(Path, paths):
            with suppress(OSError):  # What looks like a name may be none.
                file.parent.mkdir(parents=True, exist_ok=True)
                file.touch()
        self.settings: dict[str, str] = {}
        if names:
            listener = _LISTENER.format(names=paths, log=str(self._log))
            (place / "sitecustomize.py").write_text(listener, "utf-8")
            self.settings = importing_from(str(place))

    @property
    def opened(self) -> str:
        return self._log.read_text("utf-8") if self._log.exists() else ""
