"""show a world in the browser"""

import errno
import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path
from threading import Thread

from gameoflife import CONWAY, Bounded, DeadEdge, Torus, World
from gameoflife.catalogue.placing import DEFAULT_SIZE, left_out, refit, size_of
from gameoflife.cli import solution, source
from gameoflife.cli.arguments import between
from gameoflife.cli.output import tell
from gameoflife.dojo.check.questions.grid import Grid
from gameoflife.dojo.kata.kata import part_named
from gameoflife.dojo.outside.stepper import SolutionStepper
from gameoflife.ui.simulation import Simulation, Start
from gameoflife.ui.web.server import Server
from gameoflife.ui.web.view import BrowserView


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=between(int, 0, 65535), default=8000, help="default: 8000; 0 picks any")
    add("--no-browser", action="store_true", help="only print the address")
    add("--solution", help=f"step by this {solution.TARGET_HELP}, and mark where it is wrong")
    solution.configure_calling(parser)
    source.configure(parser, optional=True)


def execute(options: Namespace) -> int:
    if options.solution is None:
        return _serve(options, None)
    part = part_named(options.solution, Path(), CONWAY)
    if part and part.question.kind is not DeadEdge:
        options.boundary = options.boundary or part.question.kind
    if part and "rule" in part.form.extras:
        raise ValueError(f"the page cannot hand a rule to {options.solution}; name another part")
    if part:
        options.rule = options.rule or part.question.rule
    with SolutionStepper(options.solution, options.timeout, options.form) as stepper:
        return _serve(options, stepper)


def _serve(options: Namespace, stepper: SolutionStepper | None) -> int:
    view = BrowserView(Simulation(_start(options, stepper)), stepper)
    try:
        server = Server(view, options.port)
    except OSError as error:
        is_in_use = error.errno == errno.EADDRINUSE
        cause = "is in use" if is_in_use else f"is not free ({error.strerror})"
        raise ValueError(f"port {options.port} {cause}; choose another, or use --port 0") from None
    with server:
        print(server.address, flush=True)
        tell("serving; press Ctrl-C to stop")
        if not options.no_browser:  # A text browser would block until it is closed.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
    return 0


def _start(options: Namespace, stepper: SolutionStepper | None) -> Start:
    if options.source is None:
        options.source = "glider"
        if stepper is None:
            options.boundary = options.boundary or Torus
        if options.boundary and issubclass(options.boundary, Bounded):
            options.size = options.size or DEFAULT_SIZE
    world, _, generation = source.load(options)
    if stepper:
        world = _cells_alone(world, options)
        suited = stepper.suited(world)  # This also refuses a function that is not there.
        if not options.boundary:
            world = suited if stepper.given else Grid().suited(world)
    title = "standard input" if options.source == "-" else Path(options.source).name
    return Start(title, world, generation or 0)


def _cells_alone(opened: World, options: Namespace) -> World:
    """A solution is judged by the boundary and the rule. So only flags may choose them, no file."""
    world = World(opened.live, opened.boundary, options.rule or CONWAY)
    if isinstance(world.boundary, Bounded) and not options.boundary:
        world = refit(world, DeadEdge, size_of(world))
    if warning := left_out(opened, world):
        tell(warning)
    return world
