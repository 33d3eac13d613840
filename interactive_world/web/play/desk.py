"""Where the episode's thread leaves a screen for the browser, and waits for the player's move."""

import queue
import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeVar, cast

from interactive_world.models.secrecy import redacted
from interactive_world.protocol import Frame
from interactive_world.web.server import (
    Refused,
    Request,
    Response,
    as_json,
    self_contained_page,
    static_file,
)

T = TypeVar("T")
Data = Mapping[str, Any]


@dataclass(frozen=True)
class _Screen:
    """``read`` makes a move of what the page sent. It is gone once the screen has had its move."""

    number: int
    data: Data
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    read: Callable[[Data], Any] | None = None
    preview: Callable[[Data], Data] | None = None

    @property
    def version(self) -> str:
        return f"{self.number}-{'open' if self.read else 'busy'}"


class Desk:
    """The site of ``iworld play``. It holds no episode, so it can serve only what it is handed.

    ``heading`` goes with every screen. Set ``closing`` to end the present or next wait as Ctrl-C
    would; a signal handler may do so.
    """

    def __init__(self) -> None:
        self.closing = False
        self.heading: Data = {}
        self.secrets: Collection[str] = ()
        self._screen = _Screen(0, {"view": "wait"})
        self._pages: dict[str, Path] = {}
        self._moves: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._lock = threading.Lock()

    def show(self, data: Data) -> None:
        self._put(data, (), None, None)

    def ask(
        self,
        data: Data,
        read: Callable[[Data], T],
        frames: Sequence[Frame] = (),
        preview: Callable[[Data], Data] | None = None,
    ) -> T:
        """Show a screen, and wait for a move that ``read`` takes without an ``InputError``.

        ``preview`` answers the page's questions about a move that is not yet made.
        """
        if not self.closing:
            self._put(data, frames, read, preview)
        while not self.closing:
            with suppress(queue.Empty):
                return cast(T, self._moves.get(timeout=0.05))
        with self._lock:
            self._screen = replace(self._screen, read=None)
        if self._moves.empty():
            raise KeyboardInterrupt
        return cast(T, self._moves.get())

    def publish(self, page: Path) -> str:
        """Serve a finished episode's page from now on, at the address returned."""
        address = f"records/{len(self._pages) + 1}"
        self._pages[address] = page
        return address

    def __call__(self, request: Request) -> Response:
        screen, path = self._screen, request.path
        if request.method == "POST":
            return self._post(request)
        if path == "state":
            if request.query.get("after") == screen.version:
                return Response(status=HTTPStatus.NO_CONTENT)
            status = {"screen": screen.number, "version": screen.version, "busy": not screen.read}
            return as_json({**screen.data, **status})
        if path in screen.pictures:
            return Response(screen.pictures[path], "image/jpeg")
        if page := self._pages.get(path):
            return self_contained_page(page)
        return static_file(path or "play.html")

    def _put(
        self,
        data: Data,
        frames: Sequence[Frame],
        read: Callable[[Data], Any] | None,
        preview: Callable[[Data], Data] | None,
    ) -> None:
        number = self._screen.number + 1
        # Drawn here and now, because a renderer belongs to the episode's thread.
        pictures = {f"frames/{number}-{i}.jpg": frame.jpeg for i, frame in enumerate(frames)}
        shown = {**redacted({**self.heading, **data}, self.secrets), "pictures": list(pictures)}
        with self._lock:
            self._screen = _Screen(number, shown, pictures, read, preview)

    def _post(self, request: Request) -> Response:
        if request.path not in ("move", "preview"):
            raise Refused(HTTPStatus.NOT_FOUND)
        move = dict(request.body)
        with self._lock:
            screen = self._screen
            if move.pop("screen", None) != screen.number or not screen.read:
                raise Refused(HTTPStatus.CONFLICT, "That turn has already been played.")
            if request.path == "move":
                self._moves.put(screen.read(move))
                self._screen = replace(screen, read=None)
                return as_json({})
        if not screen.preview:
            raise Refused(HTTPStatus.NOT_FOUND)
        return as_json(screen.preview(move))
