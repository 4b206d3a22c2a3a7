"""Which changes are faults: those that alter an answer of the unchanged code."""

import os
import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from gameoflife import Position
from gameoflife.dojo.check.questions.question import Game
from gameoflife.dojo.check.solutions.function import read_reply, split_target
from gameoflife.dojo.check.solutions.outcomes import Answer
from gameoflife.dojo.check.verdict import Asked
from gameoflife.dojo.mutation.changes import Change
from gameoflife.dojo.mutation.slips import KINDS
from gameoflife.dojo.process.failures import Failure
from gameoflife.dojo.process.pool import Pool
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


class Answers(NamedTuple):
    replies: dict[Game, dict[str, Any]]  # as the worker gave them
    called: list[tuple[Path, str]]  # each function that ran, if it was watched
    seconds: float  # of computing
    waited: float


@dataclass(frozen=True)
class Player:
    """Plays games with a copy of the solution, which may be changed."""

    submission: Submission
    pool: Pool
    asked: Asked
    target: str

    @cached_property
    def games(self) -> dict[Game, str]:
        """Each with its arguments. A fault that only a large world shows makes no good test."""
        form, question = self.asked.form, self.asked.question
        games = [*map(Game, question.probes()), *question.examples()]
        small = [game for game in question.survey() if game.start.population <= _MOST_CELLS]
        reached = max(trial.generation for trial in self.asked.trials)
        games += small[:_MOST_GAMES] + [Game(world) for world in question.fresh()[:2]]
        return {game: form.arguments(game.start) for game in games if game.generation <= reached}

    def play(
        self, changed: Mapping[Path, bytes] = {}, like: Answers | None = None
    ) -> Answers | None:
        """None if it dies, or takes far longer than the answers that it should be `like`."""
        outline, longest = self.asked.outline, self.submission.timeout * len(self.games)
        assert outline.location
        with self.submission.workspace.copy(changed) as copy:
            root = os.path.normpath(copy / os.path.relpath(outline.location.root, outline.folder))
            file = copy / split_target(self.target)[0]
            job = {
                "kind": "answers",
                "folder": str(copy),
                "path": self.submission.workspace.python_path(copy),
                "solution": [str(file), root, outline.location.module, outline.function],
                "games": [
                    ((source, self.asked.form.preamble), game.generation)
                    for game, source in self.games.items()
                ],
                "watch": like is None,
                "seconds": 0.3 + 10 * like.seconds if like else longest,
            }
            began = time.monotonic()
            reply, _ = self.pool.do(job, 10 + 10 * like.waited if like else longest)
        if isinstance(reply, Failure):
            return None
        called = [(Path(file), name) for file, name in reply["called"]]
        called = [
            (file.relative_to(copy) if copy in file.parents else file, name)
            for file, name in called
        ]
        replies = dict(zip(self.games, reply["replies"], strict=True))
        return Answers(replies, called, reply["seconds"], time.monotonic() - began)

    def unchanged(self) -> Answers | None:
        """Only to the games that it gets right, since a test that we offer has to pass."""
        answers, right = self.play(), self.asked.question.right_answer
        if answers is None:
            return None
        replies = answers.replies.items()
        return answers._replace(
            replies={
                game: reply for game, reply in replies if self._live(game, reply) == right(*game)
            }
        )

    def fault(self, edit: Edit, unchanged: Answers) -> Fault | None:
        """None if the change alters nothing, or is so broken that any test would notice it."""
        changed = self.play(edit.files, like=unchanged)
        if changed is None:
            return None
        altered = {}
        for game, old in unchanged.replies.items():
            new = changed.replies[game]
            if new == old:
                continue
            live = self._live(game, new)  # It may differ only in the order of its cells.
            if live != self.asked.question.right_answer(*game):
                altered[game] = live
        probes = self.asked.question.probes()
        crashes = sum(altered.get(Game(world), True) is None for world in probes)
        return Fault(edit, altered) if altered and crashes <= len(probes) / 2 else None

    def _live(self, game: Game, reply: dict[str, Any]) -> Live:
        outcome = read_reply(reply, game.start, self.asked.form) if "data" in reply else None
        return outcome.live if isinstance(outcome, Answer) else None


def distinct_faults(
    player: Player, edits: list[Edit], unchanged: Answers, show: Callable[[str], None]
) -> list[Fault]:
    """Two changes with the same answers are one fault."""
    faults: dict[object, Fault] = {}
    found = player.pool.map(lambda edit: player.fault(edit, unchanged), _spread(edits))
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
