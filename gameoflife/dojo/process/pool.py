"""Does jobs side by side, in one process of host.py for each core."""

import json
import math
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, TypeVar

from gameoflife.dojo.process.failures import Exit, Failure
from gameoflife.dojo.process.process import Process, start_python
from gameoflife.dojo.process.temporary import scripts

CAN_FORK = sys.platform == "linux"  # Windows cannot, and on macOS it is not safe.

_MOST_HOSTS = 8
_SECONDS_TO_START = 120

Item = TypeVar("Item")
Result = TypeVar("Result")


class Done(NamedTuple):
    reply: dict[str, Any] | Failure
    output: str


class Pool:
    """Our threads only wait. It is the hosts that fork, and they have no other thread."""

    def __init__(self, forks: bool, modules: Sequence[str] = ()) -> None:
        """A host that forks imports the `modules` first."""
        self._forks, self._modules = forks, list(modules) if forks else []
        self._idle: SimpleQueue[Process] = SimpleQueue()
        self._cancelled = threading.Event()
        self._undo = ExitStack()
        files = [f"process/{name}.py" for name in ["host", "runner", "spy", "worker"]]
        self._scripts = self._undo.enter_context(scripts(*files))
        self._threads = ThreadPoolExecutor(usable_cores())

    def __enter__(self) -> "Pool":
        return self

    def __exit__(self, *error: object) -> None:
        with self._undo:
            self._cancelled.set()
            self._threads.shutdown(cancel_futures=True)
            while not self._idle.empty():
                self._idle.get().stop()

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        return self._threads.map(function, items)

    def do(self, job: Mapping[str, object], timeout: float) -> Done:
        with ExitStack() as undo:
            host = undo.enter_context(self._host())
            written = host.stderr.stat().st_size
            line = host.ask(json.dumps(job), timeout)
            with host.stderr.open("rb") as stream:
                stream.seek(written)
                output = stream.read(100_000).decode("utf-8", "replace")
            if isinstance(line, Failure):
                return Done(line, output)
            if self._forks:
                undo.pop_all()
                self._idle.put(host)
        reply = json.loads(line)
        return Done(Exit(reply["died"]) if "died" in reply else reply, output)

    def _host(self) -> Process:
        with suppress(Empty):
            return self._idle.get_nowait()
        script, mode = self._scripts / "host.py", "fork" if self._forks else "once"
        with ExitStack() as undo:
            host = undo.enter_context(
                start_python(script, [mode], self._scripts, {}, self._cancelled)
            )
            # So the time for a job never includes the start.
            host.ask(json.dumps({"kind": "get ready", "modules": self._modules}), _SECONDS_TO_START)
            undo.pop_all()
        return host


def usable_cores(quota: Path = Path("/sys/fs/cgroup/cpu.max")) -> int:
    """A container may see all the cores of its host, and be allowed only one."""
    cores = os.cpu_count() or 1
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    with suppress(OSError, ValueError):  # Without a limit, the file says "max".
        allowed, period = map(int, quota.read_text("ascii").split())
        cores = min(cores, math.ceil(allowed / period))
    return min(cores, _MOST_HOSTS)
