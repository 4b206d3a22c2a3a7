"""What the record shows, in sentences. The text and the page both use them."""

import re
from collections.abc import Iterator, Sequence
from difflib import unified_diff
from itertools import islice
from statistics import median

from gameoflife.dojo.check.report import what_went_wrong
from gameoflife.dojo.history.cycles import History, Red
from gameoflife.dojo.history.record import Run, Sources, changed_files
from gameoflife.dojo.history.rightness import Judgement, Rightness, UnnoticedBreak
from gameoflife.dojo.parts.report import parts_named
from gameoflife.dojo.submission.topic import Topic
from gameoflife.dojo.wording import counted, some

NO_RECORD = (
    "No run of the tests is recorded here, so I cannot tell how you worked. "
    "A pytest starter records each run. For other tests, use: gameoflife record -- COMMAND"
)
_MOST_NAMED = 3


def facts(history: History) -> Iterator[Topic]:
    yield Topic(_span(history))
    if history.never_red is None:
        yield Topic(_cycles(history))
        yield _longest_red(history.longest_red)
        yield Topic(
            "Your command names no tests, so I cannot tell which were new, failed or dropped."
        )
        return
    yield _first_test(history)
    yield Topic(_cycles(history))
    yield _longest_red(history.longest_red)
    yield _refactorings(history)
    yield _never_red(history.never_red)
    if dropped := [(step.run, test) for step in history.steps for test in step.news.dropped]:
        tests = some([f"{short(test)} (run {run.number})" for run, test in dropped], _MOST_NAMED)
        yield Topic(
            f"Removed or skipped while failing: {tests}.", "Was the test wrong, or the code?"
        )
    if hidden := [
        step.run.number for step in history.steps if step.is_red and step.run.light == "green"
    ]:
        yield Topic(f"A failing test was left out of {runs(hidden)}, so I count that time as red.")
    if unclear := _numbers(history, "unclear"):
        yield Topic(f"I cannot tell what kind of step it was at {runs(unclear)}.")


def diff(before: Sources, after: Sources, context: int = 2) -> Iterator[str]:
    """The lines that changed, and some round them. Each part begins with its file and line."""
    for name in changed_files(before, after):
        old, new = ((files.get(name) or "").expandtabs(4).splitlines() for files in (before, after))
        for line in islice(unified_diff(old, new, n=context), 2, None):
            place = re.match(r"@@ \S+ \+(\d+)", line)
            yield f"{name}, from line {place[1]}:" if place else line


def letter(run: Run) -> str:
    return run.light[0].upper()


def at(run: Run) -> str:
    return f"{run.time:%H:%M} (run {run.number})"


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 180:
        return f"{round(minutes / 60)} hours"
    if not minutes:
        return f"{rest} s"
    return f"{minutes} min {rest} s" if rest and minutes < 10 else f"{round(seconds / 60)} min"


def runs(numbers: Sequence[int]) -> str:
    return f"{'run' if len(numbers) == 1 else 'runs'} {some([*map(str, numbers)])}"


def short(test: str) -> str:
    return test.partition("::")[2]


def _numbers(history: History, name: str) -> list[int]:
    return [step.run.number for step in history.steps if step.name == name]


def _span(history: History) -> str:
    first, last = history.steps[0], history.steps[-1]
    text = (
        f"{counted(last.run.number, 'run')} in {duration(last.clock)}, from {first.run.time:%H:%M}."
    )
    if pauses := [step for step in history.steps if step.pause]:
        breaks = some(
            [f"{duration(step.pause)} before run {step.run.number}" for step in pauses], _MOST_NAMED
        )
        text += f" Not counted as work: {breaks}."
    return text


def _first_test(history: History) -> Topic:
    arrivals = [step for step in history.steps if step.news.new]
    if not arrivals:
        return Topic("I cannot tell which test was first.")
    tests = [short(test) for test in arrivals[0].news.new]
    text = f"{'First test' if len(tests) == 1 else 'First tests'}: {some(tests, 2)}."
    if added := [step for step in arrivals[1:] if not step.news.is_doubtful]:
        text += f" Then, at {at(added[0].run)}: {some([*map(short, added[0].news.new)], 2)}."
    return Topic(text, "Would you start there again?")


def _cycles(history: History) -> str:
    if not history.cycles:
        return "No cycle from red to green."
    which = "It" if len(history.cycles) == 1 else "The usual one"
    cycles = counted(len(history.cycles), "cycle")
    return f"{cycles}. {which} took {duration(median(history.cycles))}, green and red together."


def _longest_red(red: Red | None) -> Topic:
    if not red:
        return Topic("No run was red.", "How do you know that your tests can fail?")
    text = f"Longest red: {duration(red.seconds)}, from {at(red.first)}. {_ending(red)}"
    return Topic(text, "What smaller step was there?")


def _ending(red: Red) -> str:
    if not red.end:
        return "It was still red at the last run."
    run, news = red.end.run, red.end.news
    files = some(changed_files(red.last.files, run.files), _MOST_NAMED)
    if dropped := some([*map(short, news.dropped)], _MOST_NAMED):
        return f"It ended at run {run.number}, without {dropped}."
    if run.tests and not news.mended:
        return f"It ended at run {run.number}, but I cannot tell how."
    return f"It ended at run {run.number}, after a change to {files or 'no recorded file'}."


def _refactorings(history: History) -> Topic:
    count = len(_numbers(history, "refactoring"))
    text = (
        f"{counted(count, 'refactoring')}: green, then a change with no new test, and green again."
    )
    if broke := _numbers(history, "broke a test"):
        text += f" A change broke a test at {runs(broke)}."
    return Topic(text, "" if count else "What would you tidy first?")


def _never_red(tests: Sequence[str]) -> Topic:
    if not tests:
        return Topic("I know of no test that never failed.")
    names = some([*map(short, tests)], _MOST_NAMED)
    text = f"{counted(len(tests), 'test')} never seen to fail: {names}."
    return Topic(text, f"What mistake would make {'it' if len(tests) == 1 else 'each'} fail?")


def rightness_facts(rightness: Rightness) -> Iterator[Topic]:
    first, (_, last) = rightness.first_right, rightness.answers[-1]
    if first:
        yield Topic(f"{rightness.task.target} was first right at {at(first)}. {_at_the_end(last)}")
    elif any(answer.mistake for _, answer in rightness.answers):
        yield Topic(f"{rightness.task.target} was right at no run that I could check.")
    else:
        yield Topic(
            f"I got no answer from {rightness.task.target} at any run. `check` can say why."
        )

    if slow := [run.number for run, answer in rightness.answers if answer.was_stopped]:
        yield Topic(
            f"I had to stop it at {runs(slow)}. If it is only slow, use a longer --timeout."
        )
    # Code that is not written yet, or a run that is red anyway, is no news.
    later = rightness.answers[first.number :] if first else ()
    silent = [run.number for run, answer in later if answer == Judgement() and run.light == "green"]
    if silent:
        yield Topic(
            f"I got no answer from it at {runs(silent)}, so I cannot tell if it broke there."
        )
    if numbers := [broke.run.number for broke in rightness.unnoticed]:
        yield Topic(f"It broke unnoticed at {runs(numbers)}.", "Which test was missing?")


def heading(broke: UnnoticedBreak, traced: Sequence[Rightness]) -> str:
    """`traced` has every part, since the work on another may be the cause."""
    what = f"part {broke.task.number}" if len(traced) > 1 else "your solution"
    text = f"At {at(broke.run)} {what} stopped being right, and your tests were green."
    is_one_change = broke.before.number + 1 == broke.run.number
    if not is_one_change:
        text = f"At {at(broke.run)} your tests were green, but {what} had stopped being right."
        text += f" It was last right at run {broke.before.number}."
    gained = [
        each.task.number
        for each in traced
        if broke.run in each.right_runs and broke.before not in each.right_runs
    ]
    if gained and is_one_change:
        text += f" The same change made {parts_named(gained)} right."
    elif gained:
        text += f" In the meantime, {parts_named(gained)} became right."
    return f"{text} Perhaps not all tests ran." if broke.run.is_partial else text


def proof(broke: UnnoticedBreak) -> list[str]:
    """A sentence, a grid that shows the mistake, and why one cell is wrong."""
    return [line for paragraph in what_went_wrong(broke.mistake) for line in paragraph]


def _at_the_end(answer: Judgement) -> str:
    if answer.mistake:
        return "At the last run it was wrong."
    return "It was right at the last run." if answer.is_right else ""
