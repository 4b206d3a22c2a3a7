"""What the customer says: one small grid that is wrong, or else the next requirement."""

from gameoflife.dojo.check import report as checker
from gameoflife.dojo.check.task import Checked, Task
from gameoflife.dojo.kata.design import Design
from gameoflife.dojo.kata.part import EDGE_PARTS
from gameoflife.dojo.kata.report import (
    design_as_data,
    design_doubts,
    design_topics,
    parts_as_data,
    parts_named,
)
from gameoflife.dojo.kata.requirements import REQUESTS, REQUIREMENTS
from gameoflife.dojo.submission.topic import Topic, topic_lines
from gameoflife.dojo.wording import PROGRAM, wrapped

_GUESS = "First run your tests, and guess: which of your functions will have to change?"
_CHECK_TESTS = f"Would your tests notice a mistake? Run: {PROGRAM} check-tests"
_NEARLY = "You have one step already. To lose a switch, give each of its cases a class."
_FIRST_MOVE = """\
Is that too much at once? Take the two loops that are most alike, remove their
smallest difference, and run your tests. For example, let next_generation first
find a place, a (row, column) or None, and only then read the grid there."""
_ACHIEVEMENTS = {
    4: "One step serves all four parts. A new edge is now new code, with no change to the old.",
    6: "One step serves every edge and every rule. A new one needs no change to the old code.",
}
_ENDINGS = {
    4: [
        "A boundary is a strategy: an object that is handed in, and that does one job in its own "
        "way. This is the Strategy pattern.",
        "You can stop here, and compare your design with our answer. But it shows what I ask for "
        "next, so wait if you want to go on. This puts it in a new folder:",
    ],
    6: [
        "A rule is a strategy too. I have no more parts for you, only a question. The grid, the "
        "boundary and the rule now travel together. What would you call an object that holds all "
        "three, and which of your functions would be its methods?",
        "Take your time. Then look for it in our answer, where it is called World. This puts that "
        "in a new folder:",
    ],
}
_OUR_ANSWER = f"  {PROGRAM} start ../model --step done --coach"
_WHEN_DONE = f"When you are done, run your tests, and then: {PROGRAM} next"

Lines = list[str]


def complaint(checked: Checked) -> str:
    """About the first part that is not right."""
    task = next(task for task in checked.verdicts if task not in checked.right)
    is_a_stub = checked.verdicts[task].is_a_stub
    advice = [] if is_a_stub else [f"To learn more, run: {PROGRAM} check"]
    return _joined([_progress(checked), *_what_is_wrong(checked, task), advice])


def next_wish(checked: Checked, design: Design, cost: Topic | None) -> str:
    """For when all the parts that are there are right. The `cost` is that of the latest."""
    facts = map(topic_lines, [*([cost] if cost else []), *design_topics(design)])
    return _joined([[*_progress(checked), _CHECK_TESTS], *facts, *_what_comes_next(design)])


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
    verdict = checked.verdicts[task]
    paragraphs = checker.what_went_wrong(verdict)
    is_the_latest = task is [*checked.verdicts][-1] and not checked.is_on_the_plane
    if verdict.doubt and verdict.asked and is_the_latest:
        paragraphs += _requirement(task.number)
    return paragraphs


def _what_comes_next(design: Design) -> list[Lines]:
    """Parts 4 and 6 each end a meeting, as soon as one step serves all."""
    done, paragraphs = design.numbers, []
    if not done:  # It is the kata on the plane.
        return []
    keep = f"{parts_named(done).capitalize()} must keep working."
    if done[-1] == len(done) and len(done) in REQUESTS:
        request = ["One more request", "-" * 16, REQUESTS[len(done)]]
        if design.detour or design.switches:
            hint = [_FIRST_MOVE] if design.own_loops and len(done) == EDGE_PARTS else []
            return [[_NEARLY] if design.one_step else [], request, hint, [keep, _WHEN_DONE]]
        achieved = wrapped(_ACHIEVEMENTS[len(done)])
        paragraphs = [achieved] if design.one_step else [["If it does not:"], request]
        paragraphs += [*map(wrapped, _ENDINGS[len(done)]), [_OUR_ANSWER]]
    if missing := [number for number in REQUIREMENTS if number not in done]:
        paragraphs += [*_requirement(missing[0]), [keep, _GUESS, _WHEN_DONE]]
    return paragraphs


def _requirement(number: int) -> list[Lines]:
    text, example = REQUIREMENTS[number]
    return [[f"Part {number}", "------", text], ["For example:"], [example]]
