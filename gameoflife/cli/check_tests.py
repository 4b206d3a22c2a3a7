"""plant faults in a solution, and see whether the tests in this folder notice"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gameoflife.cli import solution
from gameoflife.cli.output import progress_line
from gameoflife.dojo.mutation.report import as_data, as_text
from gameoflife.dojo.mutation.score import EVERY_MISS, score
from gameoflife.dojo.submission.submission import Submission


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "target", nargs="?", metavar="SOLUTION", help=f"{solution.TARGET_HELP} {solution.KATA_HELP}"
    )
    parser.add_argument(
        "--json", action="store_true", help="print the result and all misses as JSON"
    )
    solution.configure(parser)


def execute(options: Namespace) -> int:
    misses = EVERY_MISS if options.json else 3
    submission = Submission(Path(), options.timeout)
    with progress_line() as show:
        show("Checking the solution")
        result = score(submission, solution.checked(submission, options), show, misses)
    if options.json:
        print(json.dumps(as_data(result), indent=2))
    else:
        print(as_text(result))
    return 0 if result.is_perfect else 1
