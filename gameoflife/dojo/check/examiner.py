"""Asks one solution, in one form, and remembers its answers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from gameoflife import World
from gameoflife.dojo.check.questions.question import Game, Question
from gameoflife.dojo.check.solutions.forms import Form
from gameoflife.dojo.check.solutions.outcomes import Answer, Call, NoReturn, Repeated, WrongSize
from gameoflife.dojo.check.solutions.outline import Outline
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.check.trial import Trial
from gameoflife.formats.frame import Frame


class Asked(NamedTuple):
    """How a solution was asked, and all that it answered."""

    form: Form
    question: Question
    outline: Outline
    call: Call | None
    trials: Sequence[Trial]


class TooCostlyError(Exception):
    """The asking stops at once: another try would only mean another long wait."""

    def __init__(self, examiner: "Examiner", trial: Trial) -> None:
        self.examiner, self.trial = examiner, trial


@dataclass(frozen=True, eq=False)
class Examiner:
    """It runs each game once, however often it is asked about."""

    solution: Solution
    form: Form
    question: Question
    _known: dict[Game, Trial] = field(default_factory=dict, init=False, repr=False)

    @property
    def so_far(self) -> list[Trial]:
        return list(self._known.values())

    @property
    def call(self) -> Call | None:
        """How it gives its answers. Returning one says more than not doing so."""
        calls = [trial.call for trial in self.so_far if trial.call]
        return min(calls, key=lambda call: ["changes", "nothing"].count(call.style), default=None)

    @property
    def asked(self) -> Asked:
        return Asked(self.form, self.question, self.solution.outline(), self.call, self.so_far)

    def ask(self, start: World, generation: int = 1) -> Trial:
        """If the solution fails or stops sooner, this is the last generation that it reached."""
        game = Game(start, generation)
        if game not in self._known:
            for trial in self._run(game):
                self._known.setdefault(trial.game, trial)
            for later in range(trial.generation, generation + 1):
                self._known.setdefault(Game(start, later), trial)
        return self._unless_costly(self._known[game])

    def ask_each(self, worlds: Iterable[World], generation: int = 1) -> list[Trial]:
        return [self.ask(world, generation) for world in worlds]

    def probes(self) -> list[Trial]:
        return self.ask_each(self.question.probes())

    def survey(self) -> Iterator[Trial]:
        for start, generations in self.question.survey():
            self.ask(start, generations)  # So we know the earlier ones too.
            yield from (self.ask(start, generation) for generation in range(1, generations + 1))

    def first_wrong(self) -> Trial | None:
        return next((trial for trial in self.survey() if trial.is_wrong), None)

    def understands(self) -> bool:
        """Whether its answers depend on the cells that it is given."""
        question, probes = self.question, self.probes()
        answers = {
            probe.start: probe.outcome.live
            for probe in probes
            if isinstance(probe.outcome, Answer | Repeated)
        }
        if not question.tells_apart({probe.start: probe.expected for probe in probes}):
            return len(answers) == len(probes)  # On a 1x1 grid, even right answers are all alike.
        if not question.tells_apart(answers):
            return False
        if not self.form.is_a_guess:
            return True
        # A guess needs more: cells are born, and the symbol that we call dead behaves so.
        has_births = any(live - start.live for start, live in answers.items())
        empty = self.ask(World([], probes[0].start.boundary, question.rule))
        return has_births and self.answers_in_kind() and (not empty.got or bool(empty.expected))

    def ever_gives_a_world(self) -> bool:
        """Code for another form may manage an empty world or a thin one, so those do not count."""
        starts = [start for start, _ in self.question.survey() if start.live]
        thick = [start for start in starts if min(Frame.of(start)[2:]) >= 3]
        return any(self.ask(start).gave_a_world for start in self.question.probes() + thick)

    def answers_in_kind(self) -> bool:
        """Whether it answers in the form that it is given."""
        ways = [
            probe.outcome if isinstance(probe.outcome, WrongSize) else probe.call
            for probe in self.probes()
        ]
        return not any(way and way.other_form for way in ways)

    def afresh(self, trial: Trial) -> Trial:
        """As its author would run it: in a process that has seen no other world."""
        self.solution.restart()
        return self._unless_costly(self._run(trial.game)[-1])

    def but(self, form: Form | None = None, question: Question | None = None) -> "Examiner":
        """Another examiner of the same solution. It knows nothing yet."""
        return replace(self, form=form or self.form, question=question or self.question)

    def _run(self, game: Game) -> list[Trial]:
        """Each generation is judged by the solution's own generation before it."""
        start, given, trials = game.start, game.start, list[Trial]()
        for outcome in islice(self.solution.play(start, self.form), game.generation):
            if trials:
                given = World(trials[-1].got, start.boundary, start.rule)
            # From a function that works in place, "nothing" is the answer for a still life.
            gives_nothing = isinstance(outcome, Answer) and outcome.call.style == "nothing"
            if gives_nothing and self.call and self.call.style == "returns":
                outcome = NoReturn(where=self.solution.outline().definition)
            expected = self.question.right_answer(given)
            trials.append(Trial(start, len(trials) + 1, given, expected, outcome))
            if trials[-1].failure:
                break
        return trials

    def _unless_costly(self, trial: Trial) -> Trial:
        if trial.is_costly:
            raise TooCostlyError(self, trial)
        return trial
