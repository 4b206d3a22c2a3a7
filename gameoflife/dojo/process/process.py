"""A child process with limits on its time, its output and its memory. It is no sandbox."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from pathlib import Path

from gameoflife.dojo.process.failures import Exit, Failure, Flood, OutOfMemory, Timeout
from gameoflife.dojo.process.temporary import require_room, temporary_folder
from gameoflife.dojo.process.threads import is_cancelled
from gameoflife.dojo.process.tree import ProcessTree

_MOST_OUTPUT = 8 * 2**20  # bytes that we have not read
_AT_ONCE = 0.005  # seconds. Most answers come sooner, so only then do we look for trouble.
_SETTINGS = {
    "PYTHONHASHSEED": "0",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONDONTWRITEBYTECODE": "1",
    "GAMEOFLIFE_RECORD": "off",
}
# NumPy would take memory for a thread on each core.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
MOST_GIGABYTES = 1  # for a process of Python
KILLED = -9  # the status of a process that the system has ended, for want of memory


class Process:
    """Its output goes to files. A pipe could fill up, and then both sides would wait for ever."""

    def __init__(
        self,
        command: Sequence[str],
        folder: Path = Path(),
        text: str | None = None,
        settings: Mapping[str, str] = {},
    ) -> None:
        """It reads the `text`. Without one, it reads what `ask` sends."""
        with ExitStack() as undo:
            self._temporary = undo.enter_context(temporary_folder())
            require_room(self._temporary)
            stdin, self.stdout, self.stderr = (
                self._temporary / name for name in ["in", "out", "err"]
            )
            stdin.write_bytes((text or "").encode())
            # Its own temporary files go there too, so that they are removed with ours.
            temporary = dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(self._temporary))
            with (
                stdin.open("rb") as source,
                self.stdout.open("wb") as out,
                self.stderr.open("wb") as err,
            ):
                self.tree = ProcessTree(
                    list(command),
                    bufsize=0,
                    stdin=subprocess.PIPE if text is None else source,
                    stdout=out,
                    stderr=err,
                    cwd=folder,
                    env={**os.environ, **_SETTINGS, **temporary, **settings},
                )
            self._child = self.tree.parent
            self._replies = undo.enter_context(self.stdout.open("rb", buffering=0))
            undo.callback(self._kill)
            self._undo = undo.pop_all()

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    @property
    def status(self) -> int | None:
        return self._child.poll()

    def ask(self, line: str, timeout: float) -> bytes | Failure:
        """Send a line, and wait for a line in reply."""
        assert self._child.stdin
        with suppress(OSError):  # It has ended already, as `wait` will find.
            self._child.stdin.write(line.encode() + b"\n")
        reply = bytearray()

        def has_replied() -> bool:
            reply.extend(self._replies.read())
            return reply.endswith(b"\n")

        if failure := self.wait(timeout, until=has_replied):
            return failure
        if not has_replied():
            return OutOfMemory() if self.status == KILLED else Exit(self.status)
        return bytes(reply)

    def wait(self, timeout: float, until: Callable[[], bool] = lambda: False) -> Failure | None:
        """Wait for it to end, or for something that it does."""
        began = time.monotonic()
        while not is_cancelled():
            if until():
                return None
            waited = time.monotonic() - began
            if waited > _AT_ONCE:
                has_ended = self.status is not None
                written = self.stdout.stat().st_size + self.stderr.stat().st_size
                if written - self._replies.tell() > _MOST_OUTPUT:
                    return Flood()
                if has_ended:
                    require_room(self._temporary)
                    return None
                if waited > timeout:
                    return Timeout(timeout)
            time.sleep(min(0.00005 + waited / 10, 0.01))
        raise CancelledError

    def stop(self) -> None:
        """End it, and any process that it started, and remove its files."""
        self._undo.close()

    def _kill(self) -> None:
        self.tree.kill()
        # Leaving the child closes its pipe, and waits. Windows refuses to kill one that is dying.
        with self._child, suppress(PermissionError):
            self._child.kill()


def importing_from(*folders: str) -> dict[str, str]:
    """The settings with which a new Python looks in these folders first."""
    path = [*folders, os.environ.get("PYTHONPATH", "")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, path))}


def start_python(
    script: Path, arguments: Sequence[str], folder: Path, settings: Mapping[str, str] = {}
) -> Process:
    """One of our scripts. It waits for a request, so no other code runs before the limit."""
    command = [sys.executable, str(script), *arguments]
    process = Process(command, folder, None, {**_ONE_THREAD, **settings})
    process.tree.limit_memory(MOST_GIGABYTES * 2**30)
    return process
