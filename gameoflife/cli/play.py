"""animate a world in the terminal"""

import sys
import time
from argparse import ArgumentParser, Namespace
from itertools import count

from gameoflife.bitboard.engine import next_world
from gameoflife.cli import source
from gameoflife.cli.arguments import between
from gameoflife.cli.output import tell
from gameoflife.ui.controller import Controller
from gameoflife.ui.simulation import Simulation, Start
from gameoflife.ui.terminal import TerminalView


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--fps", type=between(float, 0.01), default=10, help="generations a second (default: 10)")
    add(
        "-g",
        "--generations",
        type=between(int, 0),
        metavar="N",
        help="stop after N (default: never)",
    )
    source.configure(parser)


def execute(options: Namespace) -> int:
    world, _, generation = source.load(options)
    simulation = Simulation(Start(options.source, world, generation or 0), most_worlds=0)
    with TerminalView(simulation, sys.stdout):
        ending = _play(simulation, options.generations, 1 / options.fps)
    if ending:
        tell(ending)
    return 0


def _play(simulation: Simulation, generations: int | None, interval: float) -> str | None:
    """Step so many times. If it stops sooner, return the reason."""
    controller = Controller(simulation)
    due = time.monotonic() + interval
    steps = count() if generations is None else range(generations)
    for _ in steps:
        before = simulation.world
        if not before.live and not next_world(before).live:
            return "the world has died out"
        time.sleep(max(0, due - time.monotonic()))
        due = time.monotonic() + interval
        controller.step()
        if simulation.world == before:
            return "the world has come to rest"
    return None
