"""What the customer says: one small grid that is wrong, or else the next requirement."""

from gameoflife.dojo.check import report as checker
from gameoflife.dojo.check.task import Checked, Task
from gameoflife.dojo.kata.design import Design
from gameoflife.dojo.kata.report import (
    design_as_data,
    design_doubts,
    design_topics,
    parts_as_data,
    parts_named,
)
from gameoflife.dojo.kata.requirements import REQUIREMENTS
from gameoflife.dojo.submission.topic import topic_lines
from gameoflife.dojo.wording import PROGRAM, wrapped

_GUESS = "Before you start, guess: which of your functions will have to change?"
_THE_END = (
    "I have no more parts for you. My boundary is a strategy: an object that is handed in, and "
    "that does one job in its own way. This is the Strategy pattern. With it, a new edge is new "
    "code, and needs no change to the old."
)
_THE_MODEL = (
    "Take your time with the question above. Then compare your design with our model, which has "
    "Cell, Neighbourhood, Rule, World and Boundary. This puts the model in a new folder:"
)

Lines = list[str]


def complaint(checked: Checked) -> str:
    """About the first part that is not right."""
    task = next(task for task in checked.verdicts if task not in checked.right)
    is_a_stub = checked.verdicts[task].is_a_stub
    advice = [] if is_a_stub else [f"To learn what the mistake is, run: {PROGRAM} check"]
    return _joined([_progress(checked), *_what_is_wrong(checked, task), advice])


def next_wish(checked: Checked, design: Design) -> str:
    """For when all the parts that are there are right."""
    facts = [line for topic in design_topics(design) for line in topic_lines(topic)]
    return _joined([_progress(checked), facts, *_what_comes_next(checked)])


def as_data(checked: Checked, design: Design) -> dict[str, object]:
    parts, notes = parts_as_data(checked), design_doubts(design)
    return {"parts": parts, **design_as_data(design), "notes": notes}


def _joined(paragraphs: list[Lines]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _progress(checked: Checked) -> Lines:
    lines = [
        f"Part {task.number}, {task.function}, {verdict.describe()}."
        for task, verdict in checked.verdicts.items()
    ]
    lines += [line for note in checked.notes for line in wrapped(note)]
    if checked.is_on_the_plane:
        lines.append("This is the kata on the plane. It has no further parts.")
    return lines


def _what_is_wrong(checked: Checked, task: Task) -> list[Lines]:
    verdict, paragraphs = checked.verdicts[task], []
    later = [each.number for each in checked.verdicts if each.number > task.number]
    if later and verdict.asked:
        # We keep no state, so we do not know that it was ever right.
        cause = parts_named(later) if len(later) == 1 else "a later part"
        broke = f"If part {task.number} was right before, your work on {cause} broke it."
        paragraphs.append(wrapped(f"{broke} I still need every part."))
    paragraphs += checker.what_went_wrong(verdict)
    if verdict.doubt and verdict.asked and not checked.is_on_the_plane:
        paragraphs += _requirement(task.number)
    return paragraphs


def _what_comes_next(checked: Checked) -> list[Lines]:
    if checked.is_on_the_plane:
        return []
    done = [task.number for task in checked.verdicts]
    missing = [number for number in REQUIREMENTS if number not in done]
    if not missing:
        return [
            wrapped(_THE_END),
            [*wrapped(_THE_MODEL), f"  {PROGRAM} start ../model --step done --coach"],
        ]
    keep = f"{parts_named(done).capitalize()} must keep working."
    return [*_requirement(missing[0]), [keep, _GUESS, f"When you are done, run: {PROGRAM} next"]]


def _requirement(number: int) -> list[Lines]:
    text, example = REQUIREMENTS[number]
    return [[f"Part {number}", "------", text], ["For example:"], [example]]
