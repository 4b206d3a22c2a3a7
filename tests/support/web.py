"""Talking to the page's server."""

from contextlib import closing, contextmanager
from http.client import HTTPConnection
from threading import Thread

from gameoflife.ui.simulation import Simulation
from gameoflife.ui.web.server import Server


@contextmanager
def serving(world, port=0):
    with Server(Simulation(world), port) as server:
        Thread(target=server.serve_forever, args=[0.005]).start()
        try:
            yield server
        finally:
            server.shutdown()


def ask(server, method, path, body=None, headers=None):
    """The status and the text of the answer."""
    headers = {"Content-Type": "application/json"} | (headers or {})
    with closing(HTTPConnection(*server.server_address, timeout=20)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode()
