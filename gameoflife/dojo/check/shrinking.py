"""Making a counter-example small. It takes the first gain it finds, so it may miss the smallest."""

from itertools import islice

from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.questions.grid import LEAST_SIDE
from gameoflife.dojo.check.trial import Trial

_MOST_RUNS = 40


def counter_example(examiner: Examiner, first: Trial, interior_is_wrong: bool) -> Trial:
    question = examiner.question

    def clarity(trial: Trial) -> tuple[bool, bool, bool]:
        """A fault of the interior is best shown there, and wrong cells say more than a crash."""
        is_wrong = trial.is_wrong and trial.generation == first.generation
        if is_wrong and trial.generation > 1:  # Two wrong steps could end in the right world.
            is_wrong = trial.given.live == question.right_answer(trial.start, trial.generation - 1)
        shows_interior = interior_is_wrong and any(trial.depth(p) > 0 for p in trial.wrong_places)
        return is_wrong, shows_interior, not trial.failure

    def promise(trial: Trial) -> tuple[object, ...]:
        rows, columns = trial.frame.rows, trial.frame.columns
        return clarity(trial), min(rows, columns) >= LEAST_SIDE, -rows * columns

    cheap = [trial for trial in examiner.so_far if not trial.is_costly]
    best, runs = max([first, *cheap], key=promise), 0
    while True:
        deepest = sorted(best.wrong_places, key=best.depth, reverse=True)[:2]
        for world in islice(question.simpler(best.start, deepest), _MOST_RUNS - runs):
            runs += 1
            attempt = examiner.ask(world, first.generation)
            if clarity(attempt) >= clarity(best):
                best = attempt
                break
        else:
            return best
