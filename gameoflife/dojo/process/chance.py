"""Gives a learner's tests the same random numbers in each run. It runs in a job of host.py."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any


class Chance:
    def __init__(self, seed: int, uses_numpy: bool) -> None:
        if uses_numpy:
            with suppress(ImportError):
                import_module("numpy.random")
        self._numpy = sys.modules.get("numpy.random")
        self._seed = seed
        self._system = random.Random(seed + 100)  # It stands in for the system's own source.
        self.was_used = False

    @contextmanager
    def seeded(self) -> Iterator[None]:
        """Random() and numpy's default_rng() would ask the system for a seed. Now they ask us."""
        real_seed = random.Random.seed

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            real_seed(generator, self._system.getrandbits(64) if a is None else a, version)

        random.seed(self._seed)
        if self._numpy:
            self._numpy.seed(self._seed)
        unused = self._state()
        names = vars(random)  # tidy.py puts back the names of a module, but not those of a class.
        names.update(_urandom=self._system.randbytes, seed=seed.__get__(names["_inst"]))
        random.Random.seed = seed  # type: ignore[assignment, method-assign]
        yield
        random.Random.seed = real_seed  # type: ignore[method-assign]
        self.was_used = self._state() != unused

    def _state(self) -> object:
        of_numpy = self._numpy and self._numpy.get_state()
        return random.getstate(), self._system.getstate(), repr(of_numpy)
