"""When the solution was right, and when it changed with no test, in sentences."""

from collections import defaultdict
from collections.abc import Iterator

from gameoflife.dojo.check.report import what_went_wrong
from gameoflife.dojo.check.task import Task
from gameoflife.dojo.debrief.breaks import Steps, UnnoticedBreak, unchecked
from gameoflife.dojo.debrief.steps import RecordedStep
from gameoflife.dojo.submission.topic import Topic
from gameoflife.dojo.wording import runs, some


def when_right(steps: Steps) -> Iterator[Topic]:
    sentences: list[str] = []
    for task in steps[0].parts:
        if first := next((step.run for step in steps if task.number in step.right_parts), None):
            sentences.append(f"{_subject(task, steps[0]).capitalize()} was first right at {first}.")
        sentences += doubts(task, steps)
    if sentences:
        yield Topic(" ".join(sentences))


def doubts(task: Task, steps: Steps) -> Iterator[str]:
    numbers = defaultdict(list)
    for step in unchecked(task, steps):
        numbers[step.parts[task].why].append(step.run.number)
    for why in numbers:
        yield f"I cannot tell if {task.target} was right at {runs(numbers[why])}: {why}."


def untested_changes(steps: Steps, most: int | None) -> Iterator[Topic]:
    changes = [
        f"{_subject(task, step)} {how} (run {step.run.number})"
        for step in steps
        if step.name == "untested change"
        for task, how in step.moved_parts.items()
    ]
    if parts := some(changes, most):
        yield Topic(f"With no new test: {parts}.", "Which test could have come first?")


def heading(broke: UnnoticedBreak) -> Topic:
    run, what = broke.step.run, _subject(broke.task, broke.step)
    text = f"At {run} {what} stopped being right, and your tests were green."
    if not broke.is_one_change:
        text = f"At {run} your tests were green, but {what} had stopped being right."
        text += f" It was last right at run {broke.last_right.number}."
    return Topic(text, "Which test was missing, or wrong?")


def proof(broke: UnnoticedBreak) -> list[str]:
    """A sentence, a grid that shows the mistake, and why one cell is wrong."""
    return [line for paragraph in what_went_wrong(broke.mistake) for line in paragraph]


def _subject(task: Task, step: RecordedStep) -> str:
    return f"part {task.number}" if len(step.parts) > 1 else "your solution"
