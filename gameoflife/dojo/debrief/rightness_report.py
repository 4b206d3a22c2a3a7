"""When the solution was right, and when it broke unnoticed, in sentences."""

from collections.abc import Iterator, Sequence

from gameoflife.dojo.check.report import what_went_wrong
from gameoflife.dojo.debrief.rightness import Judgement, Rightness, UnnoticedBreak
from gameoflife.dojo.debrief.words import at, runs
from gameoflife.dojo.kata.report import parts_named
from gameoflife.dojo.submission.topic import Topic


def rightness_facts(rightness: Rightness) -> Iterator[Topic]:
    target, first, (_, last) = rightness.task.target, rightness.first_right, rightness.answers[-1]
    if first:
        yield Topic(f"{target} was first right at {at(first)}. {_at_the_end(last)}")
    elif any(answer.mistake for _, answer in rightness.answers):
        yield Topic(f"{target} was right at no run that I could check.")
    elif not any(answer.needs or answer.is_a_stub for _, answer in rightness.answers):
        yield Topic(f"I got no answer from {target} at any run. The command check can say why.")
    stubs = [step.run.number for step, answer in rightness.answers if answer.is_a_stub]
    if len(stubs) > 1 and not last.is_a_stub:
        yield Topic(
            f"It was the starter's stub until run {stubs[-1]}. I did not check the code beside it."
        )
    yield from map(Topic, rightness_doubts(rightness))
    if numbers := [broke.step.run.number for broke in rightness.unnoticed]:
        yield Topic(f"It broke unnoticed at {runs(numbers)}.", "Which test was missing?")


def rightness_doubts(rightness: Rightness) -> Iterator[str]:
    target = rightness.task.target
    answers = {step.run.number: answer for step, answer in rightness.answers}
    for file in sorted({answer.needs for answer in answers.values() if answer.needs}):
        when = runs([number for number, answer in answers.items() if answer.needs == file])
        why = f"it reads {file}, which is not recorded"
        yield f"I cannot tell if {target} was right at {when}: {why}."
    if slow := [number for number, answer in answers.items() if answer.was_stopped]:
        yield f"I had to stop {target} at {runs(slow)}. If it is only slow, use a longer --timeout."
    if silent := [number for number in rightness.unchecked if answers[number] == Judgement()]:
        when = runs(silent)
        yield f"I got no answer from {target} at {when}, so I cannot tell if it broke there."


def heading(broke: UnnoticedBreak, traced: Sequence[Rightness]) -> str:
    """`traced` has every part, since the work on another may be the cause."""
    run = broke.step.run
    what = f"part {broke.task.number}" if len(traced) > 1 else "your solution"
    green = "your tests were green"
    if broke.step.is_inner_green:
        green = "your tests were green, except for one that you had left red"
    text = f"At {at(run)} {what} stopped being right, and {green}."
    is_one_change = broke.before.number + 1 == run.number
    if not is_one_change:
        text = f"At {at(run)} {green}, but {what} had stopped being right."
        text += f" It was last right at run {broke.before.number}."
    gained = [
        each.task.number
        for each in traced
        if run in each.right_runs and broke.before not in each.right_runs
    ]
    if gained and is_one_change:
        text += f" The same change made {parts_named(gained)} right."
    elif gained:
        text += f" In the meantime, {parts_named(gained)} became right."
    return text if broke.step.news.is_whole else f"{text} Perhaps not all tests ran."


def proof(broke: UnnoticedBreak) -> list[str]:
    """A sentence, a grid that shows the mistake, and why one cell is wrong."""
    return [line for paragraph in what_went_wrong(broke.mistake) for line in paragraph]


def _at_the_end(answer: Judgement) -> str:
    if answer.mistake:
        return "At the last run it was wrong."
    return "It was right at the last run." if answer.is_right else ""
