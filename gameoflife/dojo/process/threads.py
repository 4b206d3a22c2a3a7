"""Threads that wait for other processes. Only the main thread hears Ctrl-C, so it tells them."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_this_thread = threading.local()


class Threads(ThreadPoolExecutor):
    """At the end of a `with` block, all work that is not done is cancelled."""

    def __init__(self, count: int) -> None:
        self._cancelled = threading.Event()
        super().__init__(count, initializer=self._listen)

    def __exit__(self, *error: object) -> None:
        self._cancelled.set()
        self.shutdown(cancel_futures=True)

    def each(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """Like `map`. But that waits without a break, and then Windows does not hear Ctrl-C."""
        futures = [self.submit(work, item) for item in items]
        try:
            for future in futures:
                while not future.done():
                    wait([future], timeout=0.1)
                yield future.result()
        finally:
            for future in futures:
                future.cancel()

    def _listen(self) -> None:
        _this_thread.cancelled = self._cancelled


def side_by_side(work: Callable[[Item], Result], items: list[Item]) -> list[Result]:
    """Each item has a thread of its own, so four that hang are one wait."""
    with Threads(len(items)) as threads:
        return list(threads.each(work, items))


def is_cancelled() -> bool:
    """Whether this thread's work is no longer wanted."""
    return hasattr(_this_thread, "cancelled") and _this_thread.cancelled.is_set()
