"""Which changes are faults: those that alter an answer of the unchanged code."""

import os
import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gameoflife import Position
from gameoflife.dojo.check.examiner import Asked
from gameoflife.dojo.check.questions.question import Game
from gameoflife.dojo.check.solutions.asking import Reply, Request, outcomes, requests, unless_failed
from gameoflife.dojo.check.solutions.function import split_target
from gameoflife.dojo.check.solutions.outcomes import Answer
from gameoflife.dojo.check.solutions.outline import Outline
from gameoflife.dojo.check.task import Checked, Task
from gameoflife.dojo.mutation.changes import Change
from gameoflife.dojo.mutation.slips import KINDS
from gameoflife.dojo.process.failures import Failure
from gameoflife.dojo.process.pool import Counts, Host, Pool
from gameoflife.dojo.submission.submission import Submission

MOST_FAULTS = 60
_MOST_GAMES, _MOST_CELLS = 40, 40  # from the survey, and live cells in each

Live = frozenset[Position] | None  # None if it gave no answer


class Edit(NamedTuple):
    file: Path  # from the top of the learner's folder
    change: Change

    @property
    def files(self) -> dict[Path, bytes]:
        return {self.file: self.change.source}

    @property
    def rank(self) -> int:
        """Low for the kinds of slip that teach most."""
        return [kind.__name__ for kind in KINDS].index(self.change.kind)


class Fault(NamedTuple):
    edit: Edit
    altered: dict[Game, Live]  # each answer that differs from that of the unchanged code


@dataclass(frozen=True)
class Answers:
    replies: dict[Game, list[Reply]]  # one for each generation
    counts: Counts  # only for the unchanged code
    at_import: Counts  # the part of those counts that came before the first game
    seconds: float = field(compare=False)  # of computing
    waited: float = field(compare=False)


@dataclass(frozen=True)
class Player:
    """Plays games with a copy of the solution, which may be changed."""

    submission: Submission
    checked: Checked  # one solution, or several parts of one file

    @cached_property
    def asked(self) -> dict[Task, Asked]:
        """Each part was checked in a copy of its own. The tests that we offer must speak of one."""
        right = {task: self.checked.verdicts[task].asked for task in self.checked.right}
        outline = next(asked.outline for asked in right.values() if asked)
        return {
            task: asked._replace(outline=replace(outline, function=task.function))
            for task, asked in right.items()
            if asked
        }

    @property
    def file(self) -> str:
        return split_target(next(iter(self.asked)).target)[0]

    @property
    def outline(self) -> Outline:
        return next(iter(self.asked.values())).outline

    @cached_property
    def games(self) -> dict[Game, Task]:
        """No two parts have a game in common, since their edges or their rules differ."""
        most = _MOST_GAMES // len(self.asked)
        return {game: task for task, asked in self.asked.items() for game in _games(asked, most)}

    def play(
        self, host: Host, changed: Mapping[Path, bytes] = {}, like: Answers | None = None
    ) -> Answers | None:
        """None if it dies, cannot be imported, or is far slower than the answers it is `like`."""
        outline, longest = self.outline, self.submission.timeout * len(self.games)
        assert outline.location
        with self.submission.workspace.copy(changed) as copy:
            root = os.path.normpath(copy / os.path.relpath(outline.location.root, outline.folder))
            file = copy / self.file
            job = {
                "folder": str(copy),
                "path": self.submission.workspace.python_path(copy),
                "solution": [str(file), root, outline.location.module, outline.function],
                "games": self._requests,
                "counts_calls": like is None,
                "seconds": 0.3 + 10 * like.seconds if like else longest,
            }
            began = time.monotonic()
            done = host.do(job, 10 + 10 * like.waited if like else longest)
        if isinstance(reply := done.reply, Failure) or not reply["replies"]:
            return None
        replies = dict(zip(self.games, reply["replies"], strict=True))
        counts, at_import = done.counts(copy), done.counts(copy, "counts_at_import")
        return Answers(replies, counts, at_import, reply["seconds"], time.monotonic() - began)

    def only_right(self, answers: Answers) -> Answers:
        """Only to the games that it gets right, since a test that we offer has to pass."""
        replies = answers.replies.items()
        right = {
            game: reply for game, reply in replies if self._live(game, reply) == self._right(game)
        }
        return replace(answers, replies=right)

    def fault(self, host: Host, edit: Edit, unchanged: Answers) -> Fault | None:
        """None if the change alters nothing, or is so broken that any test would notice it."""
        changed = self.play(host, edit.files, like=unchanged)
        if changed is None:
            return None
        altered = {}
        for game, old in unchanged.replies.items():
            new = changed.replies[game]
            if new == old:
                continue
            live = self._live(game, new)  # It may differ only in the order of its cells.
            if live != self._right(game):
                altered[game] = live
        is_broken = any(_mostly_crashes(asked, altered) for asked in self.asked.values())
        return Fault(edit, altered) if altered and not is_broken else None

    @cached_property
    def _requests(self) -> list[list[Request]]:
        return [
            list(islice(requests(start, self.asked[task].form, task.function), generation))
            for (start, generation), task in self.games.items()
        ]

    def _right(self, game: Game) -> Live:
        return self.asked[self.games[game]].question.right_answer(*game)

    def _live(self, game: Game, replies: list[Reply]) -> Live:
        form = self.asked[self.games[game]].form
        *earlier, last = outcomes(map(unless_failed, replies), game.start, form)
        has_got_there = len(earlier) + 1 == game.generation
        return last.live if isinstance(last, Answer) and has_got_there else None


def _games(asked: Asked, most: int) -> list[Game]:
    """A fault that only a large world shows makes no good test."""
    question = asked.question
    games = [*map(Game, question.probes()), *question.examples()]
    small = [game for game in question.survey() if game.start.population <= _MOST_CELLS]
    games += small[:: len(small) // most + 1] + [Game(world) for world in question.fresh()[:2]]
    reached = max(trial.generation for trial in asked.trials)
    return [game for game in games if game.generation <= reached]


def _mostly_crashes(asked: Asked, altered: dict[Game, Live]) -> bool:
    probes = asked.question.probes()
    return sum(altered.get(Game(world), True) is None for world in probes) > len(probes) / 2


def distinct_faults(
    player: Player, pool: Pool, edits: list[Edit], unchanged: Answers, show: Callable[[str], None]
) -> list[Fault]:
    """Two changes with the same answers are one fault."""
    faults: dict[object, Fault] = {}
    found = pool.map(lambda host, edit: player.fault(host, edit, unchanged), _spread(edits))
    for number, fault in enumerate(found, 1):
        show(f"Trying change {number} of {len(edits)}")
        if fault:
            faults.setdefault(frozenset(fault.altered.items()), fault)
        if len(faults) == MOST_FAULTS:
            break
    return list(faults.values())


def _spread(edits: list[Edit]) -> list[Edit]:
    """Each line takes its turn. Within a line, each kind takes its turn."""
    by_rank = sorted(edits, key=lambda edit: edit.rank)
    by_kind = _in_turns(by_rank, lambda edit: (edit.file, edit.change.line, edit.change.kind))
    return _in_turns(by_kind, lambda edit: (edit.file, edit.change.line))


def _in_turns(edits: list[Edit], group: Callable[[Edit], object]) -> list[Edit]:
    """The first of each group, then the second of each, and so on."""
    taken: Counter[object] = Counter()
    turns = {}
    for edit in edits:
        turns[edit] = taken[group(edit)]
        taken[group(edit)] += 1
    return sorted(turns, key=turns.__getitem__)
