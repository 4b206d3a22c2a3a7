"""show a world in the browser"""

import errno
from argparse import ArgumentParser, Namespace
from threading import Thread

from gameoflife import Torus, Unbounded
from gameoflife.cli import source
from gameoflife.cli.arguments import between
from gameoflife.cli.output import tell
from gameoflife.ui.controller import ROOM
from gameoflife.ui.simulation import Simulation


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--port", type=between(int, 0, 65535), default=8000, help="default 8000; 0 picks a free one"
    )
    add("--no-browser", action="store_true", help="only print the address")
    source.configure(parser, optional=True)


def execute(options: Namespace) -> int:
    # These are slow to import, and no other command should wait for them.
    import webbrowser

    from gameoflife.ui.web.server import Server

    if options.source is None:
        options.source, options.boundary = "glider", options.boundary or Torus
        options.size = options.size or (None if options.boundary is Unbounded else ROOM)
    world, _, generation = source.load(options)
    try:
        server = Server(Simulation(world, generation or 0), options.port)
    except OSError as error:
        cause = (
            "is in use" if error.errno == errno.EADDRINUSE else f"is not free ({error.strerror})"
        )
        raise ValueError(f"port {options.port} {cause}; choose another, or use --port 0") from None
    with server:
        print(server.address, flush=True)
        tell("serving; press Ctrl-C to stop")
        if not options.no_browser:  # A text browser would block until it is closed.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
    return 0
