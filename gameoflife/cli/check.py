"""test a solution of the kata, and say what is wrong with it"""

import json
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from itertools import count
from pathlib import Path

from gameoflife.cli import solution
from gameoflife.cli.output import progress_line
from gameoflife.dojo.check.report import as_data, as_text
from gameoflife.dojo.check.solutions.function import Function, MissingError, split_target
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.kata import report as kata
from gameoflife.dojo.outside.program import Program
from gameoflife.dojo.outside.task import FreeTask, task_for
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.workspace import FolderError

_USAGE = "give FILE.py:FUNCTION, or -- COMMAND"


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
    verdict = _of_a_program(options) if "--" in options.arguments else _of_a_function(options)
    print(json.dumps(as_data(verdict), indent=2) if options.json else as_text(verdict))
    return 0 if verdict.word == "right" else 1


def _check_the_kata(options: Namespace) -> int:
    checked = solution.checked(Submission(Path(), options.timeout), options)
    print(json.dumps(kata.as_data(checked), indent=2) if options.json else kata.as_text(checked))
    return 0 if checked.verdict.word == "right" else 1


def _of_a_function(options: Namespace) -> Verdict:
    """It runs in a copy of the folder, unless it cannot be copied, or needs more than that."""
    if len(options.target) > 1:
        raise ValueError(_USAGE)
    [target], here = options.target, Path()
    task = task_for(target, here, solution.judging(options))
    with Function(target, options.timeout) as where_it_lies:
        file = Path(split_target(target)[0])
        if not file.is_absolute() and ".." not in file.parts:
            with suppress(FolderError, MissingError):
                verdict = task.verdict_in(Submission(here, options.timeout), explains=True)
                if verdict.asked or (verdict.doubt and verdict.doubt.is_costly):
                    return verdict
        return task.judge(where_it_lies, explains=True)


def _of_a_program(options: Namespace) -> Verdict:
    # Argparse hides where the -- stood, so look at the command line as it was typed.
    command = options.arguments[options.arguments.index("--") + 1 :]
    if not command or options.target[0] != command[0]:
        raise ValueError(_USAGE)
    runs = count(1)
    with progress_line() as show:
        program = Program(command, options.timeout, lambda: show(f"Trying grid {next(runs)}"))
        return FreeTask(program.name, solution.judging(options)).judge(program, explains=True)
