"""What the record shows, in sentences. The text and the page both use them.

`most` is the number of names that a list may have. The page shows them all.
"""

from collections.abc import Iterator
from statistics import median

from gameoflife.dojo.debrief.cycles import History, Red
from gameoflife.dojo.debrief.left_red import RedTest
from gameoflife.dojo.debrief.record import Run, changed_files
from gameoflife.dojo.debrief.words import at, duration, runs, short
from gameoflife.dojo.submission.topic import Topic
from gameoflife.dojo.wording import PROGRAM, counted, some

NO_RECORD = (
    "No run of the tests is recorded here, so I cannot tell how you worked. "
    f"A pytest starter records each run. For other tests, use: {PROGRAM} record -- COMMAND"
)
_NO_NAMES = "Your command names no tests, so I cannot tell which were new, failed or dropped."


def facts(history: History, most: int | None) -> Iterator[Topic]:
    yield Topic(_span(history, most))
    if history.never_red is None:
        yield from [Topic(_cycles(history)), _longest_red(history, most), Topic(_NO_NAMES)]
        return
    yield from _left_red(history, most)
    yield Topic(_first_test(history, most))
    yield Topic(_cycles(history))
    yield _longest_red(history, most)
    yield _refactorings(history)
    if at_once := [step.run.number for step in history.steps if step.news.at_once]:
        yield Topic(f"A new test or assertion passed at once at {runs(at_once)}.")
    yield from _never_red(history, most)
    yield from _given_up(history, most)
    chosen = [step for step in history.steps if not step.run.unimported]
    if partial := [step.run.number for step in chosen if not step.news.is_whole]:
        yield Topic(f"Perhaps not all tests ran at {runs(partial)}.")
    if hidden := [step.run.number for step in history.steps if step.is_red and step.looks_green]:
        yield Topic(f"A failing test was left out of {runs(hidden)}, so I count that time as red.")
    if unclear := _numbers(history, "unclear"):
        yield Topic(f"I cannot tell what kind of step it was at {runs(unclear)}.")


def red_time(red: Red) -> str:
    """Such as "3 min", or "3 min and a gap of 40 min"."""
    worked = duration(red.seconds)
    if not red.gap:
        return worked
    gap = f"a gap of {duration(red.gap)}"
    return f"{worked} and {gap}" if red.seconds else gap


def gaps_in_the_red(history: History) -> Iterator[str]:
    for red in history.reds:
        if red.gap:
            gap = f"a gap of {duration(red.gap)}"
            yield f"The red from {at(red.first)} has {gap}. I cannot tell if you worked then."


def _numbers(history: History, name: str) -> list[int]:
    return [step.run.number for step in history.steps if step.name == name]


def _span(history: History, most: int | None) -> str:
    first, last = history.steps[0], history.steps[-1]
    time = f" in {duration(last.clock)}" if last.clock else ""
    text = f"{counted(last.run.number, 'run')}{time}, from {first.run.time:%H:%M}."
    if late := [step for step in history.steps if step.gap]:
        gaps = some([f"{duration(step.gap)} before run {step.run.number}" for step in late], most)
        text += f" A long gap may be a pause, and is not counted: {gaps}."
    return text


def _left_red(history: History, most: int | None) -> Iterator[Topic]:
    goals = [_goal(test) for test in history.goals if not test.has_broken]
    if goals:
        yield Topic(f"Left red, as your outer goal: {some(goals, most)}.")
    if broken := [_goal(test) for test in history.goals if test.has_broken]:
        text = f"Broken, and left red while you added other tests: {some(broken, most)}."
        yield Topic(text, "Did you see it break?")
    if history.goals:
        yield Topic("So I count the cycles and the time in the red by your other tests.")


def _goal(test: RedTest) -> str:
    if test.is_open:
        return f"{short(test.name)} (from run {test.first}; I have not seen it pass)"
    ending = "it passed" if test.has_passed else "it was dropped or rewritten"
    return f"{short(test.name)} (from run {test.first} until {ending} at run {test.end})"


def _first_test(history: History, most: int | None) -> str:
    for step in history.steps:
        if step.news.new:
            tests = "test" if len(step.news.new) == 1 else "tests"
            names = some([*map(short, step.news.new)], most)
            return f"Your first {tests}, at {at(step.run)}: {names}."
    return "I saw none of your own tests run."


def _cycles(history: History) -> str:
    if not history.cycles:
        return "No cycle from red to green."
    text = f"{counted(len(history.cycles), 'cycle')}."
    if times := [cycle.seconds for cycle in history.cycles if not cycle.gap]:
        which = "It" if len(history.cycles) == 1 else "The usual one"
        text += f" {which} took {duration(median(times))}, green and red together."
    return text


def _longest_red(history: History, most: int | None) -> Topic:
    red = history.longest_red
    if not red:
        has_own_tests = any(step.news.new for step in history.steps)
        question = "How do you know that your tests can fail?" if has_own_tests else ""
        if any(step.run.light == "red" for step in history.steps):
            return Topic("Only runs of our acceptance tests were red.", question)
        return Topic("No run was red.", question)
    if len(history.reds) == len(red.steps) == 1:
        return Topic(f"Your first red began with the last run, at {at(red.first)}.")
    others = [text for text in gaps_in_the_red(history) if not red.gap]
    text = f"Longest red: {red_time(red)}, from {at(red.first)}. {_ending(red, most)}"
    question = "What smaller step was there?" if red.is_long else ""
    return Topic(" ".join([text, *others]), question)


def _ending(red: Red, most: int | None) -> str:
    if not red.end:
        return "It was still red at the last run."
    run, news = red.end.run, red.end.news
    if dropped := some([*map(short, news.dropped)], most):
        return f"It ended at run {run.number}, without {dropped}."
    if run.tests and not news.mended:
        return f"It ended at run {run.number}, but I cannot tell how."
    files = [name for name in changed_files(red.last.files, run.files) if name not in run.private]
    if not files:
        return f"It ended at run {run.number}. I can show no change to a source file."
    return f"It ended at run {run.number}, after a change to {some(files, most)}."


def _refactorings(history: History) -> Topic:
    tidied = _numbers(history, "refactoring")
    text = f"{counted(len(tidied), 'refactoring')}: green, a change with no new test, and green"
    text += f" again, at {runs(tidied)}." if tidied else " again."
    if broke := _numbers(history, "broke a test"):
        text += f" A change broke a test at {runs(broke)}."
    return Topic(text, "What would you tidy first?" if history.cycles and not tidied else "")


def _never_red(history: History, most: int | None) -> Iterator[Topic]:
    if tests := history.never_red:
        names = some([*map(short, tests)], most)
        text = f"{counted(len(tests), 'test')} never seen to fail: {names}."
        yield Topic(text, f"What mistake would make {'it' if len(tests) == 1 else 'each'} fail?")


def _given_up(history: History, most: int | None) -> Iterator[Topic]:
    """There are two ways to green that need no work on the code."""
    steps, question = history.steps, "Was the test wrong, or the code?"
    if dropped := [_drop(test, step.run, history) for step in steps for test in step.news.dropped]:
        yield Topic(
            f"Dropped while failing (removed, hidden, skipped or xfail): {some(dropped, most)}.",
            question,
        )
    if bent := [f"{short(test)} (run {it.run.number})" for it in steps for test in it.news.bent]:
        yield Topic(f"Changed while failing, and then passed: {some(bent, most)}.", question)


def _drop(test: str, run: Run, history: History) -> str:
    rest = [step.run for step in history.steps[run.number - 1 :]]
    again = [each for each in rest if (each.tests or {}).get(test, "skipped") != "skipped"]
    is_back = again and again[0] is not run  # At that very run, another test has its name.
    back = f"; back at run {again[0].number}" if is_back else ""
    return f"{short(test)} (run {run.number}{back})"
