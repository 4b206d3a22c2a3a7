"""Does jobs side by side, in one process of host.py for each core."""

import json
import math
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

from gameoflife.dojo.process.failures import Failure
from gameoflife.dojo.process.process import Process, start_python
from gameoflife.dojo.process.temporary import scripts
from gameoflife.dojo.process.threads import Item, Result, Threads

_MOST_HOSTS = 8
_SECONDS_TO_START = 120
_SCRIPTS = ["host", "tidy", "runner", "chance", "spy", "worker"]

Counts = Mapping[tuple[Path, str], int]  # how often each function of each file was called


class Done(NamedTuple):
    reply: dict[str, Any] | Failure
    output: str

    def counts(self, folder: Path, key: str = "counts") -> Counts:
        """If the job said `counts_calls`. A file in the `folder` is named from the top of that."""
        counts = [] if isinstance(self.reply, Failure) else self.reply[key]
        return {
            (Path(file.removeprefix(f"{folder}{os.sep}")), function): count
            for file, function, count in counts
        }


class Host:
    """Does one job after another. It keeps its Python for the next job, or starts a new one."""

    def __init__(self, folder: Path, reuses: bool) -> None:
        self._folder, self._reuses = folder, reuses
        self._python: Process | None = None
        self._is_busy = threading.Lock()
        self.has_lost_a_python = False  # that it meant to keep

    def do(self, job: Mapping[str, object], timeout: float) -> Done:
        with self._is_busy:  # A job whose result is no longer wanted may still be running.
            return self._do(job, timeout)

    def stop(self) -> None:
        if self._python:
            self._python.stop()
            self._python = None

    def _do(self, job: Mapping[str, object], timeout: float) -> Done:
        python = self._python or self._start(job)
        written = python.stderr.stat().st_size
        line = python.ask(json.dumps(job), timeout)
        with python.stderr.open("rb") as stream:
            stream.seek(written)
            output = stream.read(100_000).decode("utf-8", "replace")
        reply = line if isinstance(line, Failure) else json.loads(line)
        if not self._reuses:
            self.stop()
        elif isinstance(reply, Failure) or not reply["is_tidy"]:
            self.has_lost_a_python = True
            self.stop()
        return Done(reply, output)

    def _start(self, job: Mapping[str, object]) -> Process:
        """So the time for a job never includes the start."""
        self._python = start_python(self._folder / "host.py", [], self._folder)
        plan = {"is_reused": self._reuses} | {key: job.get(key) for key in ["runner", "warms_up"]}
        self._python.ask(json.dumps(plan), _SECONDS_TO_START)
        return self._python


class Pool:
    """Its threads only wait, each for one host."""

    def __init__(self, reuses: bool) -> None:
        """A Python that is reused is much quicker, but one job may leave something for the next."""
        self.reuses = reuses
        self._undo = ExitStack()
        folder = self._undo.enter_context(scripts(*(f"process/{name}.py" for name in _SCRIPTS)))
        self.hosts = [Host(folder, reuses) for _ in range(usable_cores())]
        self._idle: SimpleQueue[Host] = SimpleQueue()
        for host in self.hosts:
            self._idle.put(host)
            self._undo.callback(host.stop)
        self._threads = self._undo.enter_context(Threads(len(self.hosts)))

    def __enter__(self) -> "Pool":
        return self

    def __exit__(self, *error: object) -> None:
        self._undo.close()

    def map(self, work: Callable[[Host, Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """Each item goes to a host that is idle."""

        def on_an_idle_host(item: Item) -> Result:
            host = self._idle.get()
            try:
                return work(host, item)
            finally:
                self._idle.put(host)

        return self._threads.each(on_an_idle_host, items)

    def on_each_host(self, work: Callable[[Host], Result]) -> list[Result]:
        return list(self._threads.each(work, self.hosts))


def usable_cores(quota: Path = Path("/sys/fs/cgroup/cpu.max")) -> int:
    """A container may see all the cores of its host, and be allowed only one."""
    cores = os.cpu_count() or 1
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    with suppress(OSError, ValueError):  # Without a limit, the file says "max".
        allowed, period = map(int, quota.read_text("ascii").split())
        cores = min(cores, math.ceil(allowed / period))
    return min(cores, _MOST_HOSTS)
