"""For a fault that the tests missed: what it does, and a small example that would catch it."""

from contextlib import suppress
from typing import NamedTuple

from gameoflife.dojo.check.diagnosis import diagnose
from gameoflife.dojo.check.examiner import Asked, Examiner, TooCostlyError
from gameoflife.dojo.check.shrinking import counter_example
from gameoflife.dojo.check.solutions.function import in_a_copy
from gameoflife.dojo.check.trial import Trial
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.mutation.faults import Fault, Player


class Miss(NamedTuple):
    fault: Fault
    effect: str
    example: Trial
    asked: Asked  # the part that the example is for


def most_telling(missed: list[Fault], player: Player, most: int) -> list[Miss]:
    """The test for each leaves the faults of the later ones missed."""
    left, chosen = sorted(missed, key=lambda fault: fault.edit.rank), list[Miss]()
    while left and len(chosen) < most:
        chosen.append(describe(left[0], left, player))
        left = [fault for fault in left[1:] if chosen[-1].example.game not in fault.altered]
    return chosen


def describe(fault: Fault, others: list[Fault], player: Player) -> Miss:
    """The example is chosen to catch many of the others too."""
    examples = [game for asked in player.asked.values() for game in asked.question.examples()]
    small = [game for game in examples if game in fault.altered]
    best = max(small, key=lambda game: sum(game in other.altered for other in others), default=None)
    game = best or next(iter(fault.altered))
    task = player.games[game]
    asked, aspects = player.asked[task], []
    generation = min(each.generation for each in fault.altered if player.games[each] == task)
    with in_a_copy(player.submission, task.target, fault.edit.files) as solution:
        examiner = Examiner(solution, asked.form, asked.question)
        try:
            example = examiner.ask(*game)
        except TooCostlyError as error:
            example = error.trial
        else:
            aspects = diagnose(examiner, generation)
        with suppress(TooCostlyError):
            example = example if best else counter_example(examiner, example, False)
    effect = " ".join(Verdict("wrong", "", asked, example, aspects=aspects).mistakes)
    return Miss(fault, player.checked.about(task, effect), example, asked)
