"""The one thing that changes, and that views can watch."""

from collections import deque
from collections.abc import Callable

from gameoflife import World


class Simulation:
    """The current world, its generation and a bounded history. It does not know who watches."""

    def __init__(
        self, world: World, generation: int = 0, most_worlds: int = 500, most_cells: int = 10**6
    ) -> None:
        self.world, self.generation = world, generation
        self._history: deque[tuple[World, int]] = deque(maxlen=most_worlds)
        self._most_cells = most_cells
        self._subscribers: list[Callable[[], None]] = []

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers.append(subscriber)

    @property
    def can_go_back(self) -> bool:
        return bool(self._history)

    def show(self, world: World, generation: int) -> None:
        """Worlds never change, so remembering one is just keeping it."""
        self._history.append((self.world, self.generation))
        while len(self._history) > 1 and self._remembered_cells() > self._most_cells:
            self._history.popleft()
        self._become(world, generation)

    def back(self) -> None:
        if self._history:
            self._become(*self._history.pop())

    def _become(self, world: World, generation: int) -> None:
        self.world, self.generation = world, generation
        for subscriber in self._subscribers:
            subscriber()

    def _remembered_cells(self) -> int:
        return sum(world.population for world, _ in self._history)
