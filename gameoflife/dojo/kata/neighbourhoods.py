"""What was the customer's rule given? When part 6 fails, we hand it a rule that takes notes.

That rule answers 1 to one call alone. So the cell that comes alive is the one that call was for.
"""

from dataclasses import replace
from typing import NamedTuple

from gameoflife import Position
from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.check.solutions.outcomes import Answer
from gameoflife.dojo.check.trial import Trial

_MOST_CALLS = 30
_NOTING_RULE = """
NOTES = []

class NotingRule:
    def __init__(self, chosen):
        self._chosen = chosen
        NOTES.clear()

    def next_cell(self, given):
        NOTES.append([noted(given, name) for name in ("centre", "neighbours", "live_neighbours")])
        return int(len(NOTES) == self._chosen)

def noted(given, name):
    if not hasattr(given, name):
        return "missing"
    value = getattr(given, name)
    try:
        if name == "neighbours":
            return [int(value[index] + 0) for index in range(len(value))]
        return int(value + 0)
    except Exception:
        return repr(value) if len(repr(value)) < 45 else f"a {type(value).__name__}"
"""


class _Note(NamedTuple):
    """Of one neighbourhood. In place of what is no number, it has a text."""

    centre: int | str
    neighbours: list[int] | str
    live_neighbours: int | str

    def drawn(self) -> list[str]:
        cells, count = self.neighbours, f"live_neighbours: {self.live_neighbours}"
        if isinstance(cells, str) or len(cells) != 8 or isinstance(self.centre, str):
            return [f"centre: {self.centre}", f"neighbours: {cells}"[:56], "", count]
        square = " {}  {}  {}\n {} ({centre}) {}\n {}  {}  {}".format(*cells, centre=self.centre)
        return [*square.splitlines(), count]


def what_the_rule_got(examiner: Examiner, example: Trial) -> list[Aspect]:
    """Nothing, if each neighbourhood was right, or if we cannot tell."""
    world, subject = example.given, examiner.question.subject(example.given)
    alive, notes = _with_notes(examiner, example, chosen=0)
    if alive is not None and not notes:
        return [Aspect("Rule", [f"on one {subject} it never calls rule.next_cell"])]
    if alive != frozenset():
        return []  # It does not do what the rule says.
    got: dict[Position, _Note] = {}
    for chosen, note in enumerate(notes[:_MOST_CALLS], 1):
        got |= dict.fromkeys(_with_notes(examiner, example, chosen)[0] or [], note)
    for place in sorted(got, key=lambda place: (place != example.focus, place)):
        right = world.neighbourhood(place)
        due = _Note(int(right.centre), [*map(int, right.neighbours)], right.live_neighbours)
        if got[place] != due:
            sides = zip(["expected", *due.drawn()], ["got", *got[place].drawn()], strict=True)
            drawing = [f"For the cell at row {place.row}, column {place.column}:"]
            drawing += [f"  {one:22}{other}".rstrip() for one, other in sides]
            return [Aspect("Rule", ["it gives the rule a wrong neighbourhood"], drawing)]
    return []


def _with_notes(
    examiner: Examiner, example: Trial, chosen: int
) -> tuple[frozenset[Position] | None, list[_Note]]:
    """The cells that came alive, if there was an answer, and a note of each call of the rule."""
    solution, form = examiner.solution, examiner.form
    assert isinstance(solution, Function)
    extras = {**form.extras, "rule": lambda world: f"NotingRule({chosen})"}
    form = replace(form, extras=extras, preamble=form.preamble + _NOTING_RULE)
    outcome = next(solution.play(example.given, form))
    if not isinstance(outcome, Answer):
        return None, []
    return outcome.live, [_Note(*note) for note in solution.evaluate("NOTES", form.preamble) or []]
