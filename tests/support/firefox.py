"""Drives the Firefox that is installed. Playwright can drive only a build of its own.

Firefox's protocol is called Marionette. A message is its length, a colon, and then JSON.
"""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

SETTINGS = 'user_pref("marionette.port", 0);'  # It chooses a free port, and writes it to a file.
ENTER = "\ue006"  # WebDriver's code for that key


class Firefox:
    """Where Playwright's Page has the same method, it has the same name."""

    def __init__(self, stream):
        self._stream = stream
        self._read()  # its greeting
        self._ask("NewSession")

    def set_viewport_size(self, size):
        across, down = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._ask("SetWindowRect", width=size["width"] + across, height=size["height"] + down)

    def goto(self, url):
        self._ask("Navigate", url=url)

    def click(self, selector):
        [element] = self._ask("FindElement", using="css selector", value=selector).values()
        self._ask("ElementClick", id=element)

    def evaluate(self, expression):
        return self._ask("ExecuteScript", script=f"return {expression.strip()}", args=[])

    def wait_for_text(self, selector, text):
        for _ in range(100):
            shown = self.evaluate(f"document.querySelector({selector!r}).textContent")
            if text in shown:
                return
            time.sleep(0.1)
        raise AssertionError(f"{selector} shows {shown!r}, and not {text!r}")

    def move_mouse(self, x, y, and_click=False):
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        if and_click:
            moves += [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self._ask("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": moves}])

    def type(self, text):
        keys = text.replace("\n", ENTER)
        moves = [{"type": move, "value": key} for key in keys for move in ["keyDown", "keyUp"]]
        self._ask("PerformActions", actions=[{"type": "key", "id": "keys", "actions": moves}])

    def _ask(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result.get("value")

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))


@contextmanager
def firefox(profile):
    profile.mkdir()
    (profile / "user.js").write_text(SETTINGS, "utf-8")
    command = ["firefox-esr", "--headless", "--marionette", "--profile", str(profile)]
    with subprocess.Popen(command) as process:
        try:
            address = "127.0.0.1", _port(profile / "MarionetteActivePort")
            with socket.create_connection(address, 60) as line, line.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()


def _port(file):
    for _ in range(600):
        if file.exists() and (port := file.read_text("utf-8")):
            return int(port)
        time.sleep(0.1)
    raise TimeoutError("Firefox did not start")
