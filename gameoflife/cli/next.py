"""try the kata in this folder, and tell its next requirement"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from gameoflife.cli.kata_folder import kata_folder
from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.debrief.cost import cost_of, cost_topic
from gameoflife.dojo.debrief.record import Run, read_record
from gameoflife.dojo.debrief.rightness import was_right
from gameoflife.dojo.kata.customer import as_data, complaint, next_wish
from gameoflife.dojo.kata.design import watch_design
from gameoflife.dojo.kata.kata import check_kata, no_kata_in
from gameoflife.dojo.process.threads import side_by_side
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.topic import Topic
from gameoflife.dojo.wording import PROGRAM


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.epilog = "This runs the code in this folder, with your rights. It is no sandbox."


def execute(options: Namespace) -> int:
    submission = Submission(kata_folder())
    checked = check_kata(submission)
    if not checked:
        advice = f"go to the folder of your kata, or make one with: {PROGRAM} start DIR"
        raise ValueError(f"{no_kata_in(submission)}; {advice}")
    is_right = checked.verdict.word == "right"
    if options.json:
        print(json.dumps(as_data(checked, watch_design(submission, checked)), indent=2))
    elif is_right:
        jobs: list[Callable[[Submission, Checked], Any]] = [watch_design, _cost]
        design, cost = side_by_side(lambda job: job(submission, checked), jobs)
        print(next_wish(checked, design, cost))
    else:
        print(complaint(checked))
    return 0 if is_right else 1


def _cost(submission: Submission, checked: Checked) -> Topic | None:
    """Of the latest part. Only as many old versions are judged as that takes."""
    parts = {task.number: (task, verdict) for task, verdict in checked.verdicts.items()}
    if max(parts) == 1:
        return None

    def is_right(number: int, run: Run) -> bool:
        return number in parts and was_right(*parts[number], run, submission.timeout)

    return cost_topic(cost_of(max(parts), read_record(submission.folder).runs, is_right))
