"""What the record shows, in sentences. `most` is the number of names that a list may have."""

from collections.abc import Iterator
from statistics import median

from gameoflife.dojo.debrief.history import History, Red, Span, is_timed, seconds_before
from gameoflife.dojo.debrief.news import RedTest
from gameoflife.dojo.submission.topic import Topic
from gameoflife.dojo.wording import PROGRAM, counted, duration, runs, some

NO_RECORD = (
    "No run of the tests is recorded here, so I cannot tell how you worked. "
    f"A pytest starter records each run. For other tests, use: {PROGRAM} record -- COMMAND"
)


def summary(history: History) -> Topic:
    first, seconds = history.moves[0].run, Span(history.moves).seconds
    time = f" in {duration(seconds)}" if seconds else ""
    span = f"{counted(len(history.moves), 'run')}{time}, from {first.time:%H:%M}."
    return Topic(" ".join([span, *gaps(history), _cycles(history)]))


def gaps(history: History) -> Iterator[str]:
    for move in history.moves:
        number, seconds = move.run.number, seconds_before(move)
        if seconds < 0:
            yield f"The clock went back before run {number}, so I do not count that time."
        elif not is_timed(move):
            yield f"I do not count the {duration(seconds)} before run {number}: it may be a pause."


def longest_red(history: History, most: int | None) -> Iterator[Topic]:
    if red := history.longest_red:
        ending = f"It ended at run {red.end.run.number}." if red.end else "I did not see it end."
        sentences = [f"Longest red: {red_time(red)}, from {red.first}.", ending]
        if hidden := [
            it.run.number for it in red.moves if it.run.light == "green" and it is not red.end
        ]:
            sentences.append(f"A failing test was left out of {runs(hidden, most)}.")
        if others := [it.first.number for it in history.reds if it.has_a_gap and it is not red]:
            sentences.append(f"I could not time all of the red from {runs(others, most)}.")
        yield Topic(" ".join(sentences), "What smaller move was there?" if red.is_long else "")
    elif all(move.run.light == "green" for move in history.moves):
        has_own_tests = any(move.news.came for move in history.moves)
        question = "How do you know that your tests can fail?" if has_own_tests else ""
        yield Topic("No run was red.", question)
    if tests := some([*map(_left_red, history.left_red)], most):
        yield Topic(f"{tests}. Meanwhile, I count a red as over when a newer test passes.")


def red_time(red: Red) -> str:
    if red.has_a_gap:
        return f"at least {duration(red.seconds)}" if red.seconds else "an unknown time"
    return duration(red.seconds)


def dropped(history: History, most: int | None) -> Iterator[Topic]:
    gone = [test for move in history.moves for test in move.ended("went")]
    if tests := [f"{_short(test.name)} (run {test.end})" for test in gone]:
        how = "removed, hidden, skipped, marked xfail, or given a new name and new code"
        yield Topic(f"Gone while failing ({how}): {some(tests, most)}.", "What was the reason?")


def never_red(history: History, most: int | None) -> Iterator[Topic]:
    if tests := [*map(_short, history.never_red or [])]:
        question = f"What mistake would make {'it' if len(tests) == 1 else 'each'} fail?"
        yield Topic(f"Never seen to fail: {some(tests, most)}.", question)


def _cycles(history: History) -> str:
    spans, has_names = history.cycles, history.never_red is not None
    what = "from a failing test to code that passes it" if has_names else "from red to green"
    may_be_more = any(move.began("unclear") for move in history.moves)
    text = f"I saw {'at least ' if may_be_more else ''}{counted(len(spans), 'cycle')} {what}."
    if not spans:
        return "" if may_be_more else f"I saw no cycle {what}."
    if may_be_more or any(span.has_a_gap for span in spans):
        return text
    time = duration(median(span.seconds for span in spans))
    return f"{text} It took {time}." if len(spans) == 1 else f"{text} The median time was {time}."


def _left_red(test: RedTest) -> str:
    text = f"{_short(test.name)} was red from run {test.first}"
    if not test.end:
        return f"{text} (I have not seen it pass)"
    return f"{text} until it {'went' if test.ending == 'went' else 'passed'} at run {test.end}"


def _short(test: str) -> str:
    return test.partition("::")[2]
