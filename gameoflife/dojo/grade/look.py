"""Why a person should look at a row: each doubt that a learner is told, and any use of our code."""

from collections.abc import Iterator
from functools import cache
from importlib import resources
from pathlib import Path, PurePosixPath

from gameoflife.dojo.debrief.cost import functions_in
from gameoflife.dojo.exercises.walkthrough import moves
from gameoflife.dojo.kata.design import Design
from gameoflife.dojo.kata.part import FILE, FUNCTIONS
from gameoflife.dojo.kata.report import design_doubts
from gameoflife.dojo.mutation import notes
from gameoflife.dojo.mutation.score import Score
from gameoflife.dojo.submission.python_file import imports_in, parse
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.wording import counted, some

_OURS = "gameoflife"
_ASKED_FOR = {*FUNCTIONS, "__init__", "resolve"}  # The customer all but dictates their code.


def look(score: Score, design: Design | None) -> tuple[str, ...]:
    """Each doubt once. They will stand in one line, so each needs its full stop."""
    doubts = dict.fromkeys(_doubts(score, design))
    return tuple(doubt if doubt.endswith((".", "?")) else f"{doubt}." for doubt in doubts)


def _doubts(score: Score, design: Design | None) -> Iterator[str]:
    yield from score.checked.doubts
    if score.verdict.word == "right":  # The tests of any other solution may well fail.
        if score.tests.status == "fail":
            yield "The solution is right, but its tests fail."
        yield from notes.reasons(score)
    yield from notes.doubts(score)
    yield from score.weak.doubts
    if design:
        yield from design_doubts(design)
    if files := _importing_us(score.submission):
        yield f"The package {_OURS}, which has a solution, is imported by {some(files)}."
    if files := _copied_from_us(score.submission):
        yield f"Copied from the package {_OURS}: {some(files)}."


def from_the_walkthrough(solution: Path) -> Iterator[str]:
    """If over half of the functions compared are. An early move has no part, and no verdict."""
    written = functions_in(parse(solution.read_bytes()[: 2**20]))  # A file may be huge.
    theirs = {(name, code) for name, code in written if name.split(".")[-1] not in _ASKED_FOR}
    same = {number: len(theirs & ours) for number, ours in _walkthrough().items()}
    move = max(same, key=same.__getitem__)
    if same[move] > len(theirs) / 2:
        share = f"the same code in {same[move]} of {counted(len(theirs), 'compared function')}"
        yield f"{solution.name} is like our walkthrough at move {move}: {share}."


@cache
def _walkthrough() -> dict[int, set[tuple[str, str]]]:
    """The functions at the end of each move."""
    return {it.number: set(functions_in(parse(it.after[FILE].encode()))) for it in moves()}


def _copied_from_us(submission: Submission) -> list[str]:
    """Files of our model, with any line ends."""
    model = [file for file in resources.files(_OURS).iterdir() if file.name.endswith(".py")]
    ours = [file.read_bytes().split() for file in model]
    return [name for name in submission.names if submission.source(name).split() in ours]


def _importing_us(submission: Submission) -> list[str]:
    if any(_OURS in PurePosixPath(name).with_suffix("").parts for name in submission.names):
        return []  # They have given that name to a file or a folder of their own.
    tops = {it.name: [found[:2] for found in imports_in(it.tree)] for it in submission.files}
    return [name for name in tops if (0, _OURS) in tops[name]]
