"""The verdicts on all the parts, and the facts about their design. There is no praise or blame."""

from collections.abc import Iterator, Sequence

from gameoflife.catalogue.words import listed
from gameoflife.dojo.check import report as checker
from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.kata.design import Design, loops_named
from gameoflife.dojo.kata.part import EDGE_PARTS, FUNCTIONS
from gameoflife.dojo.submission.topic import Topic
from gameoflife.dojo.wording import counted, wrapped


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
        "one_step": design.one_step,
    }


def design_doubts(design: Design) -> list[str]:
    doubts = [f"I cannot tell where all the switches are: {doubt}." for doubt in design.doubts]
    return [*doubts, _step_doubt(design)] if design.step_doubt else doubts


def design_topics(design: Design) -> Iterator[Topic]:
    """Only what was found. So a pair that has no switch does not hear of one."""
    if design.step_doubt:
        yield Topic(_step_doubt(design), "Does it?")
    elif design.own_loops:
        yield Topic(f"{loops_named(design.own_loops)}.", "Which lines differ between them?")
    if detour := design.detour:
        text = f"Your parts do not all take the same way to the {detour.asks}. Part {detour.part}"
        text += f" goes by this line, but {parts_named(detour.missed_by)} never ran it:"
        yield Topic(text, findings=[detour.line], quotes_code=True)
    if design.switches:
        which = "edge or which rule" if max(design.numbers) > EDGE_PARTS else "edge"
        switches = counted(len(design.switches), "switch", "switches")
        text = f"A switch is a condition that asks which {which} this is. You have {switches}:"
        yield Topic(text, findings=design.switches, quotes_code=True)


def parts_named(numbers: Sequence[int]) -> str:
    """Such as "part 1", or "parts 1 and 2"."""
    return f"{'part' if len(numbers) == 1 else 'parts'} {listed([*map(str, numbers)])}"


def _step_doubt(design: Design) -> str:
    return f"I cannot tell if one step serves all the parts: {design.step_doubt}."
