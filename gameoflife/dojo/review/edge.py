"""Where does the code know about the edge? Found by counting, and not by reading.

A copy of the code counts how each of its decisions turns out. It steps grids that repeat one
tile, 1 to 4 times a side. Whatever happens inside a grid then grows with its area. So a decision
is about the edge if one of its outcomes grows with the area, and the other only with the side.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path

from gameoflife import DeadEdge, World
from gameoflife.dojo.check.examiner import TooCostlyError
from gameoflife.dojo.check.questions.grid import Grid, OneSize
from gameoflife.dojo.check.solutions.function import Function, in_a_copy
from gameoflife.dojo.check.solutions.outcomes import Answer, LoadError
from gameoflife.dojo.check.task import NoFormError, Task
from gameoflife.dojo.process.failures import Failure
from gameoflife.dojo.review.counting import Counters
from gameoflife.dojo.submission.python_file import Finding
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.workspace import FolderError

# Repeated, it has a dead cell and a live cell with each number of neighbours from 0 to 8.
# So no decision of the rule can turn out one way at the edge alone. Each side has three live
# cells in a row, so that a cell would be born beyond it.
TILE = [
    "**.*****",
    "...*.***",
    "********",
    "*......*",
    "*..*....",
    ".*......",
    ".***..**",
    "****....",
]
_TIMES = [1, 2, 3, 4]


@dataclass(frozen=True)
class Edge:
    conditions: tuple[Finding, ...] = ()
    doubt: str = ""  # why we cannot tell


class _NoAnswerError(Exception):
    pass


def find_edge(submission: Submission, task: Task) -> Edge:
    try:
        with in_a_copy(submission, task.target) as solution:
            return _find(submission, solution, task)
    except LoadError as error:
        return Edge(doubt=f"it {error.failure.describe()}, while it is being imported")
    except TooCostlyError as error:
        return Edge(doubt=f"it {error.trial.describe()}")
    except NoFormError:
        return Edge(doubt="it needs an adapter")
    except RecursionError:
        return Edge(doubt="its code is nested too deeply")
    except (_NoAnswerError, FolderError) as error:
        return Edge(doubt=str(error))


def _find(submission: Submission, solution: Function, task: Task) -> Edge:
    copy, imported = solution.outline().folder, solution.outline().sources
    if not any(
        copy / file.name in imported
        for file in submission.files
        if not submission.is_adapter(file.name)
    ):
        return Edge(doubt="the adapter imports no code from this folder")
    if unread := [name for name in submission.unread_names if copy / name in imported]:
        return Edge(doubt=f"I cannot read {unread[0]}")
    examiner = task.calling(solution).examiner
    if not isinstance(examiner.question, Grid):
        if not examiner.understands():
            return Edge(doubt="it gives no answer for a grid")
        return Edge(doubt=f"it takes {examiner.form.name}, and not a grid with an edge")
    if isinstance(examiner.question, OneSize):
        return Edge(doubt="it is for one size, and I must try several")

    def step(world: World) -> None:
        solution.restart()  # A cache would spoil the counts.
        game = solution.play(world, examiner.form)
        outcome = next(game)
        if isinstance(outcome, Answer) and outcome.call.style == "yields":
            outcome = next(game, outcome)  # The first may have been generation 0.
        if isinstance(outcome, Failure):
            raise _NoAnswerError(
                f"on one {examiner.question.subject(world)} it {outcome.describe()}"
            )

    return Edge(edge_conditions(submission, copy, step))


def edge_conditions(
    submission: Submission, copy: Path, step: Callable[[World], None]
) -> tuple[Finding, ...]:
    """`step` must run the solution that is in `copy`, in a new process each time."""
    counters = Counters(submission, copy)
    worlds = [World([], _tiled(1).boundary), *map(_tiled, _TIMES)]
    when_empty, *runs = [counters.during(partial(step, world)) for world in worlds]
    sides, corners = [], []
    for decision in runs[0]:
        *outcomes, coordinates = zip(*(run[decision] for run in runs), strict=True)
        rare, common = sorted(outcomes, key=lambda counts: counts[-1])
        ignores_the_cells = rare[0] > 0 and when_empty[decision] == runs[0][decision]
        if not (ignores_the_cells or any(coordinates) or decision.is_an_except):
            continue  # A wrong solution may reach some number of neighbours only at the edge.
        if _degree(rare) == 1 and common[-1] > 3 * common[1]:  # An area would grow 4 times.
            sides.append(decision)
        elif _is_like_a_corner(rare, common) and ignores_the_cells:
            corners.append(decision)

    # Much else is as rare as a corner, so it counts only beside a condition for a side.
    functions = {side.function for side in sides}
    corners = [
        corner for corner in corners if corner.may_be_of_a_corner and corner.function in functions
    ]
    return tuple(sorted(decision.finding for decision in sides + corners))


def _is_like_a_corner(rare: Sequence[int], common: Sequence[int]) -> bool:
    """What happens only once among all the cells may be the first round of a loop."""
    return _degree(rare) == 0 and (_degree(common) == 1 or (_degree(common) == 2 and rare[0] > 1))


def _tiled(times: int) -> World:
    size = len(TILE)
    side = range(size * times)
    live = [(r, c) for r in side for c in side if TILE[r % size][c % size] == "*"]
    return World(live, DeadEdge(rows=len(side), columns=len(side)))


def _degree(counts: Sequence[int]) -> int | None:
    """0 if they stay the same, 1 if they grow evenly, and 2 if they grow like an area."""
    for degree in range(3):
        if len(set(counts)) == 1:
            return degree if counts[0] > 0 else None
        counts = [after - before for before, after in pairwise(counts)]
    return None
