"""print a world some generations on"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gameoflife.cli import source
from gameoflife.cli.arguments import between
from gameoflife.cli.engines import ENGINES, evolve
from gameoflife.cli.output import save, tell
from gameoflife.formats.table import FORMATS
from gameoflife.formats.writing import dump_series, loss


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
    add("-o", "--output", metavar="FILE", help="replace this file instead of printing")
    add("--engine", choices=ENGINES, help="default: the model, unless it would keep you waiting")
    source.configure(parser)


def execute(options: Namespace) -> int:
    world, format, generation = source.load(options)
    format = options.to or format
    first = 0 if options.every else options.generations
    worlds = evolve(world, options.generations, options.engine, options.every)
    texts = dump_series(worlds, format, None if generation is None else generation + first)
    if options.output in (None, "-"):
        sys.stdout.writelines(texts)
        return 0

    path = Path(options.output)
    save(path, texts)
    suggested = path.suffix.lower().removeprefix(".")
    if suggested in FORMATS and suggested != format and not options.to:
        tell(f"{path} is written as {format}; add --to {suggested} if that was meant")
    if lost := loss(world, format):
        tell(f"{path} has the cells, but {lost}")
    return 0
