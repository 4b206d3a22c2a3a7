from threading import Thread

import pytest

from gameoflife import Torus
from gameoflife.ui.simulation import Simulation
from gameoflife.ui.web.server import Server

from support.pictures import grid


@pytest.fixture
def server():
    """A blinker on a small torus, served on a free port."""
    world = grid("....... ....... ..***.. ....... .......", Torus)
    with Server(Simulation(world), port=0) as server:
        Thread(target=server.serve_forever, args=[0.005]).start()
        yield server
        server.shutdown()
