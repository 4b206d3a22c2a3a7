"""try the kata in this folder, and tell its next requirement"""

import json
from argparse import ArgumentParser, Namespace

from gameoflife.cli.kata_folder import kata_folder
from gameoflife.dojo.kata.customer import as_data, complaint, next_wish
from gameoflife.dojo.kata.design import watch_design
from gameoflife.dojo.kata.kata import check_kata, no_kata_in
from gameoflife.dojo.submission.submission import Submission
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
        print(next_wish(checked, watch_design(submission, checked)))
    else:
        print(complaint(checked))
    return 0 if is_right else 1
