"""test a solution of the kata, and say what is wrong with it"""

import json
from argparse import ArgumentParser, Namespace
from itertools import count
from pathlib import Path

from gameoflife.cli import solution
from gameoflife.cli.output import progress_line
from gameoflife.dojo.check.check import check
from gameoflife.dojo.check.report import as_data, as_text
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.check.solutions.program import Program
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.parts import report as kata
from gameoflife.dojo.submission.submission import Submission


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] [SOLUTION | -- COMMAND...]"
    add = parser.add_argument
    what = f"{solution.TARGET_HELP}; after --, a program {solution.KATA_HELP}"
    add("target", nargs="*", metavar="SOLUTION", help=what)
    add("--json", action="store_true", help="print the result as JSON")
    solution.configure(parser)


def execute(options: Namespace) -> int:
    if not options.target and "--" not in options.arguments:
        return _check_the_kata(options)
    runs = count(1)
    with progress_line() as show, _solution(options) as mine:
        verdict = check(mine, solution.judging(options), lambda: show(f"Trying grid {next(runs)}"))
    print(json.dumps(as_data(verdict), indent=2) if options.json else as_text(verdict))
    return 0 if verdict.word == "right" else 1


def _check_the_kata(options: Namespace) -> int:
    checked = solution.checked(Submission(Path(), options.timeout), options)
    print(json.dumps(kata.as_data(checked), indent=2) if options.json else kata.as_text(checked))
    return 0 if checked.verdict.word == "right" else 1


def _solution(options: Namespace) -> Solution:
    # Argparse hides where the -- stood, so look at the command line as it was typed.
    typed = list(options.arguments)
    if "--" not in typed and len(options.target) == 1:
        return Function(options.target[0], options.timeout)
    command = typed[typed.index("--") + 1 :] if "--" in typed else []
    if not command or options.target[:1] != command[:1]:
        raise ValueError("give FILE.py:FUNCTION, or -- COMMAND")
    return Program(command, options.timeout)
