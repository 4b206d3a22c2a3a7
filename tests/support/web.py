"""Talking to the page's server."""

import re
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from threading import Thread

from gameoflife.ui.simulation import Simulation, Start
from gameoflife.ui.web.server import Server
from gameoflife.ui.web.view import BrowserView

SEVERAL = re.compile(r"[3-9]|\d\d")  # a generation that shows that the world has played


class FakeSolution:
    """A learner's solution that needs no file and no process."""

    given = "lists of 0 and 1"

    def __init__(self, step):
        self._step, self.restarts = step, 0

    def __call__(self, world):
        return self._step(world)

    def __str__(self):
        return "life.py:step"

    def suited(self, world):
        return world

    def restart(self):
        self.restarts += 1


@contextmanager
def serving(world, solution=None, port=0):
    with Server(BrowserView(Simulation(Start("mine.txt", world)), solution), port) as server:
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


def middle_of(page, row, column):
    ground = page.locator("#ground")
    rows, columns = (int(ground.get_attribute(side)) for side in ["height", "width"])
    box = ground.bounding_box()
    x = box["x"] + (column + 0.5) / columns * box["width"]
    y = box["y"] + (row + 0.5) / rows * box["height"]
    return x, y


def point_at(page, row, column):
    page.mouse.move(*middle_of(page, row, column))


def enter(page, box, text):
    page.locator(box).fill(text)
    page.keyboard.press("Enter")


def drop(page, text, times=1):
    """Drop a file called a.txt on the page. It holds the text so many times."""
    script = """([text, times]) => {
        const dropped = new DataTransfer();
        dropped.items.add(new File([text.repeat(times)], "a.txt"));
        return dropped;
    }"""
    dropped = page.evaluate_handle(script, [text, times])
    page.dispatch_event("#board", "drop", {"dataTransfer": dropped})
