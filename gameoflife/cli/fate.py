"""say how a world ends"""

from argparse import ArgumentParser, Namespace

from gameoflife.cli import source
from gameoflife.cli.arguments import between
from gameoflife.cli.output import TICK, progress_line
from gameoflife.fate import fate_with_progress

_LINES = {
    "extinct": "extinct at generation {generation}",
    "still life": "still life from generation {generation}",
    "oscillator": "oscillator with period {period} from generation {generation}",
    "spaceship": "spaceship with period {period} and displacement {displacement} "
    "from generation {generation}",
    "not settled": "not settled within {generation} generations",
}


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--limit",
        type=between(int, 0),
        default=1000,
        metavar="N",
        help="the last generation to look at (default: 1000)",
    )
    source.configure(parser)


def execute(options: Namespace) -> int:
    world, limit = source.load(options).world, options.limit
    with progress_line(every=TICK) as show:
        ending = fate_with_progress(
            world, limit, lambda done: show(f"Generation {done:,} of {limit:,}")
        )
    print(_LINES[ending.kind].format(**ending._asdict()))
    return 0
