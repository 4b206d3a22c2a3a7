"""print a world after some generations"""

import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from gameoflife import Bounded, World
from gameoflife.bitboard.engine import BUDGETS, Engine, budget_for
from gameoflife.cli import source
from gameoflife.cli.arguments import between
from gameoflife.cli.output import TICK, progress_line, save, tell
from gameoflife.formats.conversion import FORMATS, loss, write_series
from gameoflife.formats.limits import GridTooLargeError


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-g",
        "--generations",
        type=between(int, 0),
        default=1,
        metavar="N",
        help="how many generations (default: 1); 0 only converts",
    )
    add("--every", action="store_true", help="print the start and each generation")
    add("--to", choices=sorted(FORMATS), help="the format to print (default: the source's)")
    add("-o", "--output", metavar="FILE", help="write to this file, and replace what it holds")
    add("--engine", choices=BUDGETS, help="default: model for a small job, else bitboard")
    source.configure(parser)


def execute(options: Namespace) -> int:
    world, format, generation = source.load(options)
    format = options.to or format
    budget = BUDGETS[options.engine] if options.engine else budget_for(world, options.generations)
    worlds = _worlds(Engine(world, budget), options.generations, options.every)
    if generation is not None and not options.every:
        generation += options.generations
    texts = write_series(worlds, format, generation)
    try:
        if options.output in (None, "-"):
            sys.stdout.writelines(texts)
            return 0
        save(options.output, texts)
    except GridTooLargeError as error:
        if isinstance(world.boundary, Bounded):
            raise
        raise ValueError(f"{error}; --to rle can hold it") from None

    path = Path(options.output)
    suggested = path.suffix.lower().removeprefix(".")
    if suggested in FORMATS and suggested != format and not options.to:
        tell(f"{path} is written as {format}; add --to {suggested} if that was meant")
    if lost := loss(world, format):
        tell(f"{path} has the cells, but {lost}")
    return 0


def _worlds(engine: Engine, generations: int, every: bool) -> Iterator[World]:
    """The last world, or every world. It takes longer and longer strides while they are quick."""
    done, stride = 0, 1
    prints_on_terminal = every and sys.stdout.isatty()  # Then the worlds show the progress.
    with progress_line(every=TICK) as show:
        while done < generations:
            if every:
                yield engine.world()
            began = time.monotonic()
            engine.advance(stride)
            done += stride
            if not every and time.monotonic() - began < TICK:
                stride *= 2
            stride = min(stride, generations - done)
            if not prints_on_terminal:
                show(f"Generation {done:,} of {generations:,}")
    yield engine.world()
