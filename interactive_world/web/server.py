"""A small web server that only its own pages, on this machine, can use.

It listens on loopback, and everything lies under a path that is a fresh random token. A cookie
would not do, since a browser sends those to every port of a host.
"""

import hmac
import json
import os
import secrets
import socketserver
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any, Self
from urllib.parse import parse_qsl

from interactive_world.errors import InputError

MAX_BODY_BYTES = 128_000

_HOST = "127.0.0.1"
_STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_LOCKED = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_OWN_FILES = f"{_LOCKED}; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'"
# The sandbox gives a page an origin of its own, so that its inline script can post nothing here.
_SELF_CONTAINED = (
    f"{_LOCKED}; sandbox allow-scripts; img-src data:; "
    "script-src 'unsafe-inline'; style-src 'unsafe-inline'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Refused(Exception):
    """A request that is turned down, with a message for the user."""

    def __init__(self, status: HTTPStatus, message: str = "") -> None:
        super().__init__(message or status.phrase)
        self.status = status


@dataclass(frozen=True)
class Request:
    """``path`` follows the token, and is not decoded. A POST's ``body`` is a JSON object."""

    method: str
    path: str
    query: Mapping[str, str] = field(default_factory=dict)
    body: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Response:
    body: bytes = b""
    content_type: str = "text/plain; charset=utf-8"
    status: int = HTTPStatus.OK
    policy: str = _OWN_FILES


Site = Callable[[Request], Response]


def as_json(data: object) -> Response:
    return Response(json.dumps(data).encode(), "application/json")


def static_file(name: str) -> Response:
    """One of the package's own files. The name is looked up, and never joined to a path."""
    for path in _STATIC.iterdir():
        if path.name == name and path.suffix in _TYPES:
            return Response(path.read_bytes(), f"{_TYPES[path.suffix]}; charset=utf-8")
    raise Refused(HTTPStatus.NOT_FOUND)


def self_contained_page(path: Path) -> Response:
    """A page with its script, style and pictures inline, such as a record's."""
    try:
        return Response(path.read_bytes(), "text/html; charset=utf-8", policy=_SELF_CONTAINED)
    except FileNotFoundError:
        raise Refused(HTTPStatus.NOT_FOUND, "That page has been moved or deleted.") from None


class LocalServer(socketserver.ThreadingTCPServer):
    """Serves a site, each request in a thread of its own, for the length of a ``with`` block."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two programs share the port.
    allow_reuse_address = os.name == "posix"

    def __init__(self, site: Site, port: int = 0) -> None:
        try:
            super().__init__((_HOST, port), _Handler)
        except OSError as fault:
            mend = "Choose another --port, or leave it out."
            raise InputError(f"Cannot listen on port {port}: {fault.strerror}. {mend}") from None
        self.site = site
        self.token = secrets.token_urlsafe(16)
        port = self.socket.getsockname()[1]
        self.hosts = [f"{name}:{port}".removesuffix(":80") for name in (_HOST, "localhost")]
        self.url = f"http://{self.hosts[0]}/{self.token}/"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A tab that closes in the middle of an answer is no news.
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: LocalServer
    timeout = 10

    def do_GET(self) -> None:
        try:
            response = self.server.site(self._request())
        except Refused as refusal:
            response = Response(str(refusal).encode(errors="replace"), status=refusal.status)
        except InputError as error:
            response = Response(str(error).encode(errors="replace"), status=HTTPStatus.BAD_REQUEST)
        except (ConnectionError, TimeoutError):
            raise
        except Exception:
            traceback.print_exc()
            message = b"Something went wrong. The terminal has the details."
            response = Response(message, status=HTTPStatus.INTERNAL_SERVER_ERROR)
        self._send(response)

    def do_POST(self) -> None:
        self.do_GET()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        self._send(Response(HTTPStatus(code).phrase.encode(), status=code))

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _request(self) -> Request:
        self._require_own_origin()
        target, _, query = self.path.partition("?")
        token, slash, path = target.removeprefix("/").partition("/")
        if not (slash and hmac.compare_digest(token.encode(), self.server.token.encode())):
            raise Refused(HTTPStatus.FORBIDDEN, "Open the whole address that the terminal shows.")
        body = self._body() if self.command == "POST" else {}
        return Request(self.command, path, dict(parse_qsl(query)), body)

    def _require_own_origin(self) -> None:
        host, origin = self.headers.get("Host", "").lower(), self.headers.get("Origin")
        # Another site may link here, as a terminal in a browser does, but may load nothing.
        linked = self.command == "GET" and self.headers.get("Sec-Fetch-Dest") == "document"
        own_page = self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        own_origin = origin in (None, f"http://{host}")
        if not (host in self.server.hosts and own_origin and (own_page or linked)):
            raise Refused(HTTPStatus.FORBIDDEN, "This server answers only its own pages.")

    def _body(self) -> Mapping[str, Any]:
        # No form can send this type, and no other site's script may without asking first.
        if self.headers.get_content_type() != "application/json":
            raise Refused(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "Send application/json.")
        length = self.headers.get("Content-Length", "")
        if not (length.isascii() and length.isdigit()):
            raise Refused(HTTPStatus.LENGTH_REQUIRED)
        if len(length) > 9 or int(length) > MAX_BODY_BYTES:
            raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That is too much to send at once.")
        try:
            body = json.loads(self.rfile.read(int(length)))
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise Refused(HTTPStatus.BAD_REQUEST, "Send a JSON object.")
        return body

    def _send(self, response: Response) -> None:
        self.send_response_only(response.status)
        own = {
            "Content-Type": response.content_type,
            "Content-Length": str(len(response.body)),
            "Content-Security-Policy": response.policy,
        }
        for name, value in (own | _HEADERS).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.body)
