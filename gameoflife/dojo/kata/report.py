"""The verdicts on all the parts, and the facts about their design. There is no praise or blame."""

from collections.abc import Iterator, Sequence

from gameoflife.catalogue.words import listed
from gameoflife.dojo.check import report as checker
from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.kata.design import Design
from gameoflife.dojo.kata.part import EDGE_PARTS, FUNCTIONS
from gameoflife.dojo.submission.topic import Topic
from gameoflife.dojo.wording import counted, some, wrapped

_MOST_FUNCTIONS = 20  # in one list


def as_text(checked: Checked) -> str:
    """A line for each part, and then all about the first that is not right."""
    lines = [line for note in checked.notes for line in wrapped(f"Note: {note}")]
    if len(checked.verdicts) == 1:
        return "\n".join([*lines, checker.as_text(checked.verdict)])
    for task, verdict in checked.verdicts.items():
        sentence = f"{verdict.word}."
        if verdict.word == "right" and verdict.asked:
            sentence = f"right on all {checker.tried(verdict.asked)}."
        lines += wrapped(checked.about(task, sentence))
    if checked.verdict.word != "right":
        lines += ["", checker.as_text(checked.verdict)]
    return "\n".join(lines)


def as_data(checked: Checked) -> dict[str, object]:
    data = checker.as_data(checked.verdict) | {"mistakes": checked.mistakes}
    data["notes"] = [*checked.verdict.doubts, *checked.notes]
    return data | {"parts": parts_as_data(checked)} if checked.is_the_kata else data


def parts_as_data(checked: Checked) -> list[dict[str, object]]:
    words = {task.number: verdict.word for task, verdict in checked.verdicts.items()}
    numbers = range(1, (len(FUNCTIONS) if max(words) > EDGE_PARTS else EDGE_PARTS) + 1)
    return [{"number": number, "verdict": words.get(number, "missing")} for number in numbers]


def design_as_data(design: Design) -> dict[str, object]:
    """In doubt, an empty list would be a false all-clear."""
    switches = [
        {"file": switch.file, "line": switch.line, "function": switch.name}
        for switch in design.switches
    ]
    return {
        "switches": None if design.doubts and not switches else switches,
        "shared": None if design.doubts and not design.shared else design.shared,
    }


def design_doubts(design: Design) -> list[str]:
    return [f"I cannot tell where all the switches are: {doubt}." for doubt in design.doubts]


def design_topics(design: Design) -> list[Topic]:
    """The last of them asks one question."""
    topics = list(_functions(design)) if design.numbers else []
    topics += _switches(design) if len(design.numbers) > 1 else []
    return topics[:-1] + [last._replace(question=_question(design)) for last in topics[-1:]]


def parts_named(numbers: Sequence[int]) -> str:
    """Such as "part 1", or "parts 1 and 2"."""
    return f"{'part' if len(numbers) == 1 else 'parts'} {listed([*map(str, numbers)])}"


def _functions(design: Design) -> Iterator[Topic]:
    every = parts_named(design.numbers)
    if design.shared:
        yield Topic(f"Functions used by {every}: {some(design.shared, _MOST_FUNCTIONS)}.")
    elif len(design.numbers) > 1 and not design.doubts:
        copied = "the work of one generation has been copied"
        yield Topic(f"No function is shared by {every}: {copied}.")


def _switches(design: Design) -> Iterator[Topic]:
    yield from map(Topic, design_doubts(design))
    if design.switches:
        switches = counted(len(design.switches), "switch", "switches")
        text = f"{switches}, where a condition asks which edge this is:"
        yield Topic(text, findings=design.switches, quotes_code=True)
    elif not design.doubts:
        yield Topic("I found no switch: no condition asks which edge this is.")


def _question(design: Design) -> str:
    if len(design.numbers) == 1:
        return "Can you say in a few words what each one does?"
    if 4 in design.numbers and FUNCTIONS[3] not in (design.shared or []):
        return "Could each of your other parts call next_with, with a boundary of its own?"
    if design.switches and len(design.numbers) == 2:
        return "A switch is no mistake. What does each edge do in its own way?"
    if design.switches:
        return "Which of these lines would one more kind of edge change?"
    if design.shared or design.doubts:
        return "Where is the edge chosen?"
    return "If the rule changed, how many places would have to change?"
