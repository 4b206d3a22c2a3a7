"""HTTP for one page, on this machine alone."""

import json
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from threading import Lock
from urllib.parse import parse_qsl

from gameoflife.ui.web.view import LARGEST_FILE, LONGEST_MESSAGE, BrowserView

_SCRIPTS = ["page.js", "pointing.js", "board.js", "game.js", "link.js", "notice.js"]
_FILES = {
    "/": ("page.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    **{f"/{name}": (name, "text/javascript") for name in _SCRIPTS},
}
_JSON, _TEXT, _BYTES = "application/json", "text/plain", "application/octet-stream"
_LARGEST_REQUEST = 64 * 1024
_POSTS = {"/action": (_JSON, _LARGEST_REQUEST), "/open": (_BYTES, LARGEST_FILE)}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}

_Reply = tuple[int, str, str]  # status, text, content type
_NO_MEMORY = HTTPStatus.BAD_REQUEST, "there is not enough memory for this world", _TEXT


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share a port.

    def __init__(self, view: BrowserView, port: int) -> None:
        self.view, self.lock = view, Lock()
        super().__init__(("127.0.0.1", port), _Handler)
        port = self.server_address[1]
        self.address = f"http://127.0.0.1:{port}/"
        names = ["127.0.0.1", "localhost"]
        self.hosts = [f"{name}:{port}" for name in names] + (names if port == 80 else [])

    def handle_error(self, request: object, client_address: object) -> None:
        """When memory is short, even starting a thread can fail. The page will ask again."""
        error = sys.exc_info()[1]
        print(f"gameoflife: a request failed: {error!r}", file=sys.stderr)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10
    default_request_version = "HTTP/1.0"  # So that even nonsense is answered with a status.

    def do_GET(self) -> None:
        self._answer(self._get)

    def do_POST(self) -> None:
        self._answer(self._post)

    def _answer(self, work: Callable[[], _Reply]) -> None:
        try:
            reply = self._refusal() or work()
        except (ValueError, RecursionError) as error:
            reply = HTTPStatus.BAD_REQUEST, str(error)[:LONGEST_MESSAGE], _TEXT
        except MemoryError:
            reply = _NO_MEMORY
        except Exception as error:  # With no answer, the page would say that we have stopped.
            cause = f"the server met an error: {type(error).__name__}: {error}"
            reply = HTTPStatus.INTERNAL_SERVER_ERROR, cause[:LONGEST_MESSAGE], _TEXT
        self._send(*reply)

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
            text = (files("gameoflife.ui.web") / name).read_text(encoding="utf-8")
            return HTTPStatus.OK, text, kind
        view, fields = self.server.view, dict(parse_qsl(query))
        if path == "/running":  # It must not wait for the lock, which a slow step holds.
            return _json(view.is_running_solution)
        with self.server.lock:
            match path:
                case "/choices":
                    return _json(view.choices())
                case "/state":
                    return _json(view.state())
                case "/cell":
                    row, column = int(fields.get("row", "")), int(fields.get("column", ""))
                    return _json(view.inspect(row, column))
                case "/world.rle":
                    return HTTPStatus.OK, view.rle(), _TEXT
        return HTTPStatus.NOT_FOUND, "there is no such page", _TEXT

    def _post(self) -> _Reply:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal():
            return HTTPStatus.LENGTH_REQUIRED, "a request needs a Content-Length", _TEXT
        path, _, query = self.path.partition("?")
        if path not in _POSTS:
            return HTTPStatus.NOT_FOUND, "there is no such action", _TEXT
        kind, largest = _POSTS[path]
        if int(length) > largest:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "the request is too large", _TEXT
        if self.headers.get_content_type() != kind:
            return HTTPStatus.UNSUPPORTED_MEDIA_TYPE, f"this request must be {kind}", _TEXT
        body, view = self.rfile.read(int(length)), self.server.view
        if len(body) < int(length):
            raise ValueError("the request was cut short")
        with self.server.lock:
            if path == "/open":  # The name is only a label. No file on this machine is opened.
                warning = view.open(dict(parse_qsl(query)).get("name", "a file")[-100:], body)
            else:
                warning = view.act(json.loads(body))
            return _json(view.state() | {"warning": warning})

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
        """Log nothing: the page sends many requests every second."""


def _json(data: object) -> _Reply:
    return HTTPStatus.OK, json.dumps(data, separators=(",", ":")), _JSON
