import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from queue import Queue

import pytest

from support.web import ask

BYTES = {"Content-Type": "application/octet-stream"}
STEP = '{"do": "step"}'


def generation(server):
    return json.loads(ask(server, "GET", "/state")[1])["generation"]


def test_it_listens_on_loopback_only(server):
    assert server.server_address[0] == "127.0.0.1"


def test_many_tabs_at_once_lose_no_step(server):
    with ThreadPoolExecutor(8) as tabs:
        statuses = tabs.map(lambda _: ask(server, "POST", "/action", STEP)[0], range(40))

    assert set(statuses) == {200}
    assert generation(server) == 40


def test_a_change_that_cannot_be_made_is_explained(server):
    status, text = ask(server, "POST", "/action", '{"do": "pattern", "name": "pulsar"}')

    assert (status, text) == (400, "the pattern is 13x13 and does not fit in 5x7")


BAD_REQUESTS = {
    "foreign-host": (403, "GET", "/state", None, {"Host": "elsewhere.example"}),
    "foreign-origin": (403, "POST", "/action", STEP, {"Origin": "http://elsewhere.example"}),
    "another-local-port": (403, "POST", "/action", STEP, {"Origin": "http://localhost:1"}),
    "a-plain-form": (415, "POST", "/action", STEP, {"Content-Type": "text/plain"}),
    "a-neighbouring-file": (404, "GET", "/server.py", None, {}),
    "a-path-upwards": (404, "GET", "/../controller.py", None, {}),
    "posted-elsewhere": (404, "POST", "/state", STEP, {}),
    "a-file-from-a-form": (415, "POST", "/open", "***", {"Content-Type": "text/plain"}),
    "a-file-too-large": (413, "POST", "/open", "*" * (8 * 2**20 + 1), BYTES),
    "a-bad-file": (400, "POST", "/open?name=a.txt", "***\n*", BYTES),
    "a-solution": (400, "POST", "/action", '{"do": "solution", "name": "life.py:step"}', {}),
    "another-method": (405, "DELETE", "/state", None, {}),
    "oversized": (413, "POST", "/action", " " * 3_000_000 + STEP, {}),
    "a-negative-length": (411, "POST", "/action", STEP, {"Content-Length": "-1"}),
    "not-json": (400, "POST", "/action", b"\xff{", {}),
    "deep-json": (400, "POST", "/action", "[" * 60_000, {}),
    "an-unknown-action": (400, "POST", "/action", '{"do": "_edit"}', {}),
    "half-a-cell": (400, "POST", "/action", '{"do": "toggle", "cell": [0.5, 1]}', {}),
    "a-far-cell": (400, "POST", "/action", '{"do": "pan", "by": [99999999, 1]}', {}),
    "no-speed": (400, "POST", "/action", '{"do": "speed", "to": 0}', {}),
    "no-cell": (400, "GET", "/cell?row=1", None, {}),
    "a-cell-off-the-grid": (400, "GET", "/cell?row=9&column=0", None, {}),
}


@pytest.mark.parametrize("case", BAD_REQUESTS)
def test_a_bad_request_gets_a_4xx_and_the_server_goes_on(server, case):
    status, method, path, body, headers = BAD_REQUESTS[case]

    assert ask(server, method, path, body, headers)[0] == status
    assert generation(server) == 0


@pytest.mark.parametrize("line", [b"nonsense", b"GET / HTTP/9.9"])
def test_what_is_not_http_gets_a_400(server, line):
    with socket.create_connection(server.server_address, timeout=20) as connection:
        connection.sendall(line + b"\r\n\r\n")

        assert connection.recv(12) == b"HTTP/1.0 400"


def test_a_port_in_use_gets_a_clear_message(server, cli):
    port = server.server_address[1]

    assert f"port {port} is in use" in cli(f"serve --no-browser --port {port}").refusal()


@pytest.mark.parametrize("flags", ["", "pulsar --no-browser"])
def test_serve_prints_its_address_and_opens_it_unless_told_not_to(cli, monkeypatch, flags):
    opened = Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("gameoflife.ui.web.server.Server.serve_forever", lambda server: None)

    address = cli(f"serve --port 0 {flags}").out.strip()

    assert re.fullmatch(r"http://127\.0\.0\.1:[1-9]\d*/", address)
    assert opened.empty() if flags else opened.get(timeout=20) == address


def test_running_out_of_memory_is_explained_and_the_server_goes_on(server, monkeypatch):
    def step(world):
        raise MemoryError

    monkeypatch.setattr("gameoflife.World.step", step)

    assert ask(server, "POST", "/action", STEP) == (
        400,
        "there is not enough memory for this world",
    )
    assert generation(server) == 0


def test_any_other_error_is_named_and_not_taken_for_a_stopped_server(server, monkeypatch):
    monkeypatch.setattr("gameoflife.World.step", lambda world: 1 / 0)

    assert ask(server, "POST", "/action", STEP) == (
        500,
        "the server met an error: ZeroDivisionError: division by zero",
    )
