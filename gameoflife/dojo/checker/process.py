"""A child process on a short lead. It is no sandbox."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from gameoflife.dojo.checker.solution import Failure

_MOST_OUTPUT = 8 * 2**20  # bytes in one run
_SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8", "PYTHONDONTWRITEBYTECODE": "1"}


class Process:
    """Its output goes to files, which unlike pipes can never fill up and block either side."""

    def __init__(self, command: Sequence[str]) -> None:
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True)
        self.stdout, self.stderr = Path(self._folder.name, "out"), Path(self._folder.name, "err")
        self._allowance = _MOST_OUTPUT
        with self.stdout.open("wb") as out, self.stderr.open("wb") as err:
            self._child = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=out,
                stderr=err,
                env=os.environ | _SETTINGS,
                start_new_session=True,
            )

    @property
    def status(self) -> int | None:
        return self._child.poll()

    def send(self, text: str, *, last: bool = False) -> None:
        """A grid's text is smaller than any pipe's buffer, so this does not wait for a reader."""
        assert self._child.stdin
        with suppress(OSError):  # It has ended already, as `wait` will find.
            self._child.stdin.write(text.encode())
        if last:
            self._child.stdin.close()

    def wait(self, timeout: float, until: Callable[[], bool] = lambda: False) -> Failure | None:
        """Wait for it to end, or for something that it does."""
        deadline = time.monotonic() + timeout
        while True:
            is_done = self.status is not None or until()
            written = self.stdout.stat().st_size + self.stderr.stat().st_size
            if written > self._allowance:
                return Failure("floods its output", is_costly=True)
            if is_done:
                self._allowance = written + _MOST_OUTPUT
                return None
            if time.monotonic() > deadline:
                return Failure(f"does not finish within {timeout:g} s", is_costly=True)
            time.sleep(0.001)

    def stop(self) -> None:
        """End it, and any process that it started."""
        if sys.platform == "win32":
            if self.status is None:
                command = ["taskkill", "/F", "/T", "/PID", str(self._child.pid)]
                subprocess.run(command, capture_output=True)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
        with self._child:  # Leaving it closes the pipe, and waits.
            self._child.kill()
        self._folder.cleanup()
