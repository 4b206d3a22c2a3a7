"""HTTP for one page, on this machine alone."""

import json
import os
import socket
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from threading import Lock
from urllib.parse import parse_qsl

from gameoflife.ui.simulation import Simulation
from gameoflife.ui.web.view import CHOICES, BrowserView

_FILES = {
    "/": ("page.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
}
_JSON, _TEXT = "application/json", "text/plain"
_LARGEST_REQUEST = 64 * 1024
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}

_Reply = tuple[int, str, str]  # status, text, content type


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share a port.

    def __init__(self, simulation: Simulation, port: int) -> None:
        self.view, self.lock = BrowserView(simulation), Lock()
        super().__init__(("127.0.0.1", port), _Handler)
        port = self.server_address[1]
        self.address = f"http://127.0.0.1:{port}/"
        names = ["127.0.0.1", "localhost"]
        self.hosts = [f"{name}:{port}" for name in names] + (names if port == 80 else [])


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10
    default_request_version = "HTTP/1.0"  # So that even nonsense is answered with a status.

    def do_GET(self) -> None:
        try:
            reply = self._refusal() or (self._get() if self.command == "GET" else self._post())
        except (ValueError, RecursionError) as error:
            reply = HTTPStatus.BAD_REQUEST, str(error)[:200], _TEXT
        self._send(*reply)

    do_POST = do_GET  # noqa: N815

    def _refusal(self) -> _Reply | None:
        """Other sites can make a browser call us, but cannot forge these two headers."""
        hosts = self.server.hosts
        origins = [None, *(f"http://{host}" for host in hosts)]
        if self.headers["Host"] not in hosts or self.headers["Origin"] not in origins:
            return HTTPStatus.FORBIDDEN, "only this server's own page may call it", _TEXT
        return None

    def _get(self) -> _Reply:
        path, _, query = self.path.partition("?")
        if path in _FILES:
            name, kind = _FILES[path]
            return HTTPStatus.OK, (files("gameoflife.ui.web") / name).read_text("utf-8"), kind
        view, fields = self.server.view, dict(parse_qsl(query))
        with self.server.lock:
            match path:
                case "/choices":
                    return _json(CHOICES)
                case "/state":
                    return _json(view.state())
                case "/cell":
                    return _json(
                        view.inspect(int(fields.get("row", "")), int(fields.get("column", "")))
                    )
                case "/world.rle":
                    return HTTPStatus.OK, view.rle(), _TEXT
        return HTTPStatus.NOT_FOUND, "there is no such page", _TEXT

    def _post(self) -> _Reply:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal():
            return HTTPStatus.LENGTH_REQUIRED, "a request needs a Content-Length", _TEXT
        if int(length) > _LARGEST_REQUEST:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "the request is too large", _TEXT
        if self.path != "/action":
            return HTTPStatus.NOT_FOUND, "there is no such action", _TEXT
        if self.headers.get_content_type() != _JSON:
            return HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "a request is JSON", _TEXT
        request = json.loads(self.rfile.read(int(length)))
        with self.server.lock:
            self.server.view.act(request)
            return _json(self.server.view.state())

    def _send(self, status: int, text: str, kind: str) -> None:
        body = text.encode("utf-8", "replace")
        self.send_response(status)
        headers = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
        for name, value in (headers | _HEADERS).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """The base class answers an odd method or version with a 5xx, as if the fault were ours."""
        status = HTTPStatus({501: 405, 505: 400}.get(code, code))
        self._send(status, status.phrase, _TEXT)

    def handle(self) -> None:
        with suppress(OSError):  # A tab was closed.
            super().handle()
            # Closing on unread bytes would reset the connection, and lose our refusal of them.
            self.connection.shutdown(socket.SHUT_WR)
            for _ in range(1024):
                if not self.connection.recv(_LARGEST_REQUEST):
                    break

    def log_message(self, format: str, *arguments: object) -> None:
        """Ten lines a second would tell nobody anything."""


def _json(data: object) -> _Reply:
    return HTTPStatus.OK, json.dumps(data, separators=(",", ":")), _JSON
