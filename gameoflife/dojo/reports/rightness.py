"""When the solution was right, in sentences."""

from collections.abc import Iterator

from gameoflife.dojo.debrief.rightness import Answer, Rightness, Slip
from gameoflife.dojo.reports.cycles import Fact, at, runs
from gameoflife.dojo.reports.verdict import example


def rightness_facts(rightness: Rightness) -> Iterator[Fact]:
    first, (_, last) = rightness.first_right, rightness.answers[-1]
    if first:
        yield Fact(f"{rightness.target} was first right at {at(first)}. {_at_the_end(last)}")
    elif any(answer.mistake for _, answer in rightness.answers):
        yield Fact(f"{rightness.target} was right at no run that I could check.")
    else:
        yield Fact(f"I got no answer from {rightness.target} at any run. `check` can say why.")

    if slow := [run.number for run, answer in rightness.answers if answer.was_stopped]:
        yield Fact(f"I had to stop it at {runs(slow)}. If it is only slow, use a longer --timeout.")
    # Code that is not written yet, or a run that is red anyway, is no news.
    later = rightness.answers[first.number :] if first else ()
    silent = [run.number for run, answer in later if answer == Answer() and run.light == "green"]
    if silent:
        yield Fact(
            f"I got no answer from it at {runs(silent)}, so I cannot tell if it broke there."
        )
    if numbers := [slip.run.number for slip in rightness.slips]:
        yield Fact(f"It broke unnoticed at {runs(numbers)}.", "Which test was missing?")


def heading(slip: Slip) -> str:
    text = f"At {at(slip.run)} your solution stopped being right, and your tests were green."
    return f"{text} Perhaps not all tests ran." if slip.run.is_partial else text


def proof(slip: Slip, target: str) -> list[str]:
    """A sentence, a grid that shows the mistake, and why one cell is wrong."""
    paragraphs = example(target, *slip.mistake)
    return [line for paragraph in paragraphs for line in paragraph]


def _at_the_end(answer: Answer) -> str:
    if answer.mistake:
        return "At the last run it was wrong."
    return "It was right at the last run." if answer.is_right else ""
