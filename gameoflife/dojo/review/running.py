"""Which of the code in a folder does the solution run? The folder may hold other katas too."""

from functools import partial
from pathlib import Path

from gameoflife.dojo.check.solutions.function import MissingError, in_a_copy
from gameoflife.dojo.check.solutions.outcomes import Answer, LoadError
from gameoflife.dojo.check.task import Checked, Task
from gameoflife.dojo.process.threads import side_by_side
from gameoflife.dojo.submission.python_file import Def, first_line
from gameoflife.dojo.submission.submission import Submission

_MOST_WORLDS = 20

# These two run in the solution's own process, before and after it steps some worlds.
_WATCH = """
import sys
sys.gameoflife_calls = calls = set()
sys.setprofile(lambda frame, event, _: event == "call" and calls.add(frame.f_code))
"""
_REPORT = """
import sys
sys.setprofile(None)
places = [(code.co_filename, code.co_firstlineno) for code in sys.gameoflife_calls]
"""

_Places = set[tuple[str, int]]  # a file's name, and the first line of a function


def functions_that_run(submission: Submission, checked: Checked) -> set[Def] | None:
    """None, unless each part gives an answer for each world."""
    seen = side_by_side(partial(_watch, submission, checked), list(checked.verdicts))
    if None in seen:
        return None
    places = {place for each in seen for place in each or ()}
    return {
        node
        for file in submission.files
        for node in file.nodes
        if isinstance(node, Def) and (file.name, first_line(node)) in places
    } or None


def _watch(submission: Submission, checked: Checked, task: Task) -> _Places | None:
    asked = checked.verdicts[task].asked
    if not asked or checked.verdicts[task].doubt:
        return None
    worlds = [trial.start for trial in asked.trials]
    try:
        with in_a_copy(submission, task.target) as solution:
            solution.evaluate("None", _WATCH)
            for world in worlds[:: len(worlds) // _MOST_WORLDS + 1]:
                if not isinstance(next(solution.play(world, asked.form)), Answer):
                    return None
            copy, places = solution.outline().folder, solution.evaluate("places", _REPORT)
    except (LoadError, MissingError):
        return None
    if places is None:
        return None
    paths = [(Path(file), line) for file, line in places]
    return {(at.relative_to(copy).as_posix(), line) for at, line in paths if copy in at.parents}
