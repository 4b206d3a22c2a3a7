"""Which changes are faults: those that alter a generation. The checker's worlds show that."""

import io
import time
import tokenize
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from gameoflife.dojo.checker import grids
from gameoflife.dojo.checker.reference import Reference
from gameoflife.dojo.checker.trials import TooCostlyError, Trial, Trials
from gameoflife.dojo.grading.changes import Change, changes_in
from gameoflife.dojo.grading.slips import KINDS
from gameoflife.dojo.grading.workspace import Workspace
from gameoflife.dojo.running.forms import Form
from gameoflife.dojo.running.function import Function, MissingError
from gameoflife.dojo.running.solution import LoadError


class Edit(NamedTuple):
    file: Path  # from the top of the learner's folder
    change: Change


class Fault(NamedTuple):
    edit: Edit
    wrong: dict[grids.Game, Trial]  # each game that it gets wrong

    @property
    def answers(self) -> object:
        """Two changes with the same answers are one fault."""
        return frozenset((game, it.got, bool(it.failure)) for game, it in self.wrong.items())


@dataclass
class Planter:
    """Plants changes in copies of a right solution, and runs them."""

    workspace: Workspace
    target: str
    form: Form
    reference: Reference
    timeout: float

    def edits(self) -> list[Edit]:
        """Every change worth trying. Any first part of the list is spread over kinds and lines."""
        began = time.monotonic()
        with self.workspace.copy() as copy, Function(self.target, self.timeout, copy) as solution:
            solution.load(watch=True)
            trials = Trials(solution, self.form, self.reference)
            for game in grids.examples(self.reference):
                trials.of(*game)
            files = [it.relative_to(copy) for it in solution.own_files() if copy in it.parents]
            called = solution.called_functions()
        self.timeout = 2 + 3 * (time.monotonic() - began)  # Enough, unless a change makes it hang.

        edits = []
        for file in filter(_is_solution, files):
            source = decode_source((self.workspace.folder / file).read_bytes())
            edits += [Edit(file, change) for change in changes_in(source, called)]
        return _spread(edits)

    def fault(self, edit: Edit) -> Fault | None:
        """None if the change alters nothing, or is so broken that any test would notice it."""
        try:
            with self.trials(edit) as trials:
                probes = trials.of_each(grids.probes(self.reference))
                if sum(bool(probe.failure) for probe in probes) > len(probes) / 2:
                    return None
                games = [*grids.examples(self.reference), *grids.survey(self.reference)]
                tried = {game: trials.of(*game) for game in games}
        except (LoadError, MissingError, TooCostlyError):
            return None
        wrong = {game: trial for game, trial in tried.items() if trial.is_wrong}
        return Fault(edit, wrong) if wrong else None

    @contextmanager
    def planted(self, edit: Edit) -> Iterator[Path]:
        """A copy of the learner's folder, with this one change in it."""
        with self.workspace.copy() as copy:
            file = copy / edit.file
            encoding, _ = tokenize.detect_encoding(io.BytesIO(file.read_bytes()).readline)
            file.write_text(edit.change.source, encoding)
            yield copy

    @contextmanager
    def trials(self, edit: Edit) -> Iterator[Trials]:
        with self.planted(edit) as copy, Function(self.target, self.timeout, copy) as mine:
            yield Trials(mine, self.form, self.reference)


def rank(edit: Edit) -> int:
    """Low for the kinds of slip that teach most."""
    return [kind.__name__ for kind in KINDS].index(edit.change.kind)


def _is_solution(file: Path) -> bool:
    is_test = file.name.startswith("test_") or file.name.endswith("_test.py")
    is_among_tests = file.stem in ("test", "tests", "conftest") or {"test", "tests"} & {*file.parts}
    return not (is_test or is_among_tests or file.name == "adapter.py")


def _spread(edits: list[Edit]) -> list[Edit]:
    """Each line takes its turn. Within a line, each kind takes its turn."""
    by_kind = _in_turns(
        sorted(edits, key=rank), lambda it: (it.file, it.change.line, it.change.kind)
    )
    return _in_turns(by_kind, lambda it: (it.file, it.change.line))


def _in_turns(edits: list[Edit], group: Callable[[Edit], object]) -> list[Edit]:
    """The first of each group, then the second of each, and so on."""
    taken: Counter[object] = Counter()
    turns = {}
    for edit in edits:
        turns[edit] = taken[group(edit)]
        taken[group(edit)] += 1
    return sorted(turns, key=turns.__getitem__)
