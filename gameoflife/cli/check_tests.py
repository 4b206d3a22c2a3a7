"""plant faults in a solution, and see whether the tests in this folder notice"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gameoflife.cli import solution
from gameoflife.cli.output import progress_line
from gameoflife.dojo.grading.judgement import judge
from gameoflife.dojo.grading.report import as_data, report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("target", metavar="SOLUTION", help=solution.TARGET_HELP)
    parser.add_argument(
        "--json", action="store_true", help="print the result and all misses as JSON"
    )
    solution.configure(parser)


def execute(options: Namespace) -> int:
    target = solution.within(Path(), options.target)
    with progress_line() as show:
        judgement = judge(Path(), target, solution.judging(options), options.timeout, show)
        show("Describing the misses")
        text = json.dumps(as_data(judgement), indent=2) if options.json else report(judgement)
    print(text)
    return 0 if judgement.is_perfect else 1
