"""test a solution of the kata, and say what is wrong with it"""

from argparse import ArgumentParser, Namespace

from gameoflife import CONWAY, Bounded
from gameoflife.catalogue.boundaries import BOUNDARIES
from gameoflife.catalogue.rules import choose_rule
from gameoflife.cli.arguments import between, parsed_by
from gameoflife.cli.output import progress_line
from gameoflife.cli.source import RULE_HELP
from gameoflife.dojo.checker.check import check
from gameoflife.dojo.checker.function import Function
from gameoflife.dojo.checker.program import Program
from gameoflife.dojo.checker.solution import Solution
from gameoflife.dojo.checker.yardstick import Yardstick

_FINITE = {name: kind for name, (kind, _) in BOUNDARIES.items() if issubclass(kind, Bounded)}


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] (FILE.py:FUNCTION | -- COMMAND...)"
    parser.epilog = "This runs the code that it is given. It is no sandbox."
    add = parser.add_argument
    add("target", nargs="*", metavar="SOLUTION", help="a Python function, or after -- a program")
    add("--boundary", choices=_FINITE, default="dead", help="default: dead")
    add("--rule", type=parsed_by(choose_rule), default=CONWAY, help=RULE_HELP)
    add(
        "--timeout",
        type=between(float, 0.01, 3600),
        default=5,
        metavar="SECONDS",
        help="for each grid (default 5)",
    )


def execute(options: Namespace) -> int:
    solution, yardstick = _solution(options), Yardstick(_FINITE[options.boundary], options.rule)
    with progress_line() as show:
        is_right, report = check(solution, yardstick, lambda runs: show(f"Trying grid {runs}"))
    print(report)
    return 0 if is_right else 1


def _solution(options: Namespace) -> Solution:
    # Argparse hides where the -- stood, so look at the command line as it was typed.
    typed = list(options.arguments)
    if "--" not in typed and len(options.target) == 1:
        return Function(options.target[0], options.timeout)
    command = typed[typed.index("--") + 1 :] if "--" in typed else []
    if not command or options.target[:1] != command[:1]:
        raise ValueError("give FILE.py:FUNCTION, or -- COMMAND")
    return Program(command, options.timeout)
