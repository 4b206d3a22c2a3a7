"""One Python for many jobs is far quicker than a new Python for each. But is it as good?

A job may leave something behind, such as a cache, that changes the next job. So the unchanged code
runs first and last in each Python. It must give the same result, and call each of the learner's
functions just as often. In any doubt, all the work is done again with a new Python for each job.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from gameoflife.dojo.process.pool import Host, Pool

Result = TypeVar("Result")


class LeakError(Exception):
    """One job may have changed another."""


def in_a_pool(work: Callable[[Pool], Result]) -> Result:
    with suppress(LeakError), Pool(reuses=True) as pool:
        return work(pool)
    with Pool(reuses=False) as pool:
        return work(pool)


@contextmanager
def nothing_leaks(pool: Pool, observe: Callable[[Host], Result]) -> Iterator[Result]:
    """`observe` runs the unchanged code. It gives what it saw, or None if that run went wrong."""
    if not pool.reuses:
        yield observe(pool.hosts[0])
        return
    first, *others = pool.on_each_host(observe)
    _require_same(first, [*others, *pool.on_each_host(observe)])  # Most leaks show at once.
    yield first
    _require_same(first, pool.on_each_host(observe))


def _require_same(first: Result, others: list[Result]) -> None:
    if first is None or any(other != first for other in others):
        raise LeakError
