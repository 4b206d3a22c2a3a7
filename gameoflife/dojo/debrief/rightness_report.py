"""When the solution was right, and when it changed with no test, in sentences."""

from collections import defaultdict
from collections.abc import Iterator

from gameoflife.dojo.check.report import what_went_wrong
from gameoflife.dojo.check.task import Task
from gameoflife.dojo.debrief.breaks import Moves, UnnoticedBreak, unchecked
from gameoflife.dojo.debrief.moves import RecordedMove
from gameoflife.dojo.submission.topic import Topic
from gameoflife.dojo.wording import runs, some


def when_right(moves: Moves) -> Iterator[Topic]:
    sentences: list[str] = []
    for task in moves[0].parts:
        if first := next((move.run for move in moves if task.number in move.right_parts), None):
            sentences.append(f"{_subject(task, moves[0]).capitalize()} was first right at {first}.")
        sentences += doubts(task, moves)
    if sentences:
        yield Topic(" ".join(sentences))


def doubts(task: Task, moves: Moves) -> Iterator[str]:
    numbers = defaultdict(list)
    for move in unchecked(task, moves):
        numbers[move.parts[task].why].append(move.run.number)
    for why in numbers:
        yield f"I cannot tell if {task.target} was right at {runs(numbers[why])}: {why}."


def untested_changes(moves: Moves, most: int | None) -> Iterator[Topic]:
    changes = [
        f"{_subject(task, move)} {how} (run {move.run.number})"
        for move in moves
        if move.name == "untested change"
        for task, how in move.moved_parts.items()
    ]
    if parts := some(changes, most):
        yield Topic(f"With no new test: {parts}.", "Which test could have come first?")


def heading(broke: UnnoticedBreak) -> Topic:
    run, what = broke.move.run, _subject(broke.task, broke.move)
    text = f"At {run} {what} stopped being right, and your tests were green."
    if not broke.is_one_change:
        text = f"At {run} your tests were green, but {what} had stopped being right."
        text += f" It was last right at run {broke.last_right.number}."
    return Topic(text, "Which test was missing, or wrong?")


def proof(broke: UnnoticedBreak) -> list[str]:
    """A sentence, a grid that shows the mistake, and why one cell is wrong."""
    return [line for paragraph in what_went_wrong(broke.mistake) for line in paragraph]


def _subject(task: Task, move: RecordedMove) -> str:
    return f"part {task.number}" if len(move.parts) > 1 else "your solution"
