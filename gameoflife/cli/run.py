"""print a world some generations on"""

import sys
from argparse import ArgumentParser, Namespace
from itertools import islice

from gameoflife.cli import source
from gameoflife.cli.arguments import between
from gameoflife.formats.table import FORMATS
from gameoflife.formats.writing import dump_series


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-g",
        "--generations",
        type=between(int, 0),
        default=1,
        metavar="N",
        help="default 1; 0 converts",
    )
    add("--every", action="store_true", help="print the start and each generation")
    add("--to", choices=sorted(FORMATS), help="the format to print (default: the source's)")
    source.configure(parser)


def execute(options: Namespace) -> int:
    world, format, generation = source.load(options)
    format = options.to or format
    first = 0 if options.every else options.generations
    worlds = islice(world.generations(), first, options.generations + 1)
    texts = dump_series(worlds, format, None if generation is None else generation + first)
    sys.stdout.writelines(texts)
    return 0
