"""A solution that had been right is wrong, and no test says so."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from gameoflife.dojo.check.task import Task
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.debrief.moves import RecordedMove
from gameoflife.dojo.debrief.record import Run

Moves = Sequence[RecordedMove]


class UnnoticedBreak(NamedTuple):
    task: Task
    last_right: Run
    move: RecordedMove  # the next at which all the tests ran, and were green
    mistake: Verdict

    @property
    def is_one_change(self) -> bool:
        return self.last_right.number + 1 == self.move.run.number


def unnoticed_breaks(moves: Moves) -> dict[int, UnnoticedBreak]:
    """By the number of the run. If several parts broke there, the first stands for all."""
    found: dict[int, UnnoticedBreak] = {}
    for task in moves[0].parts:
        for broke in _breaks(task, moves):
            found.setdefault(broke.move.run.number, broke)
    return dict(sorted(found.items()))


def unchecked(task: Task, moves: Moves) -> Iterator[RecordedMove]:
    """The runs that may hide a break. Code that is not written yet is no news."""
    was_right = False
    for move in moves:
        judgement = move.parts[task]
        was_right |= judgement.word == "right"
        is_in_doubt = was_right and move.is_green and judgement.why and not judgement.mistake
        if is_in_doubt or judgement.word == "unknown":
            yield move


def _breaks(task: Task, moves: Moves) -> Iterator[UnnoticedBreak]:
    """It may break while a test of something else is red. The next green then hides that."""
    last_right = None
    for move, after in zip_longest(moves, moves[1:]):
        judgement = move.parts[task]
        next_run_sees_it = after and after.has_the_same_files and after.is_red
        if judgement.word == "right":
            last_right = move.run
        elif last_right and _may_silence_an_alarm(move, last_right):
            last_right = None
        elif last_right and move.is_green and not next_run_sees_it:
            if judgement.mistake:
                yield UnnoticedBreak(task, last_right, move, judgement.mistake)
            last_right = None


def _may_silence_an_alarm(move: RecordedMove, last_right: Run) -> bool:
    """A test that saw the break went, or changed. Of a command, we know only that one failed."""
    if move.run.tests is None:
        return move.is_red
    return any(red.first > last_right.number and red.ending != "mended" for red in move.news.ended)
