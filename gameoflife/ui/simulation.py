"""The one thing that changes, and that views can watch."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from gameoflife import Position, World


class Start(NamedTuple):
    """Where a game began: a file, a named pattern, a soup or a drawing."""

    title: str
    world: World
    generation: int = 0


class Moment(NamedTuple):
    world: World
    generation: int
    start: Start
    # If a learner's solution made this world: the cells that it got wrong, and what it was given.
    wrong: frozenset[Position] = frozenset()
    given: World | None = None
    begins_a_game: bool = False  # as after Clear, Again, or a new pattern


class Simulation:
    """The current moment, and a limited history. It does not know who watches."""

    def __init__(self, start: Start, most_worlds: int = 500, most_cells: int = 10**6) -> None:
        self.now = Moment(start.world, start.generation, start)
        self._history: deque[Moment] = deque(maxlen=most_worlds)
        self._most_cells = most_cells
        self._subscribers: list[Callable[[], None]] = []

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers.append(subscriber)

    @property
    def world(self) -> World:
        return self.now.world

    @property
    def can_go_back(self) -> bool:
        return bool(self._history)

    def show(self, moment: Moment) -> None:
        """Worlds never change, so to remember one we only need to keep it."""
        self._history.append(self.now)
        while len(self._history) > 1 and self._remembered_cells() > self._most_cells:
            self._history.popleft()
        self.amend(moment)

    def amend(self, moment: Moment) -> None:
        """Make it part of the last change, so that one `back` undoes both."""
        self.now = moment
        for subscriber in self._subscribers:
            subscriber()

    def back(self) -> None:
        if self._history:
            self.amend(self._history.pop())

    def _remembered_cells(self) -> int:
        return sum(moment.world.population for moment in self._history)
