"""The site of ``iworld view``. It only reads, and only the episodes that its catalogue lists."""

import functools
import io
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any

import numpy as np
import PIL.Image

from interactive_world.errors import InputError
from interactive_world.evaluation.analysis.verdicts import CAPABILITIES, ERROR_TYPES
from interactive_world.evaluation.record import frame_path, read_record
from interactive_world.evaluation.rows import read_row
from interactive_world.evaluation.storage import FRAMES_FOLDER, RECORD_FILE, ROW_FILE
from interactive_world.models.messages import Image
from interactive_world.protocol import Frame
from interactive_world.web.server import Refused, Request, Response, as_json, static_file
from interactive_world.web.view.catalogue import Catalogue, reading, stamp_of
from interactive_world.web.view.exchange import exchange_data
from interactive_world.web.view.replays import KEPT_EPISODES, Replays
from interactive_world.web.view.story import episode_data, turns_of

Data = dict[str, Any]

_NOTHING = Response(status=HTTPStatus.NO_CONTENT)


class Viewer:
    """An episode's troubles are what the page is there to show, so they are a ``problem`` in an
    ordinary answer. Only a request that the page would never make is refused.
    """

    def __init__(self, root: Path) -> None:
        self._catalogue, self._replays = Catalogue(root), Replays()
        self._records = functools.lru_cache(KEPT_EPISODES)(lambda folder, _: read_record(folder))
        self._answers: dict[str, Callable[[Path, Request], Data]] = {
            "episode": lambda folder, _: episode_data(self._record(folder), folder),
            "turn": self._turn,
            "map": lambda folder, _: self._replays.map(folder),
            "oracle": lambda folder, _: self._replays.oracle(folder),
            "why-no-frame": lambda folder, request: {"bytes": len(self._frame(folder, request))},
        }

    def __call__(self, request: Request) -> Response:
        if request.method != "GET":
            raise Refused(HTTPStatus.METHOD_NOT_ALLOWED, "The viewer changes nothing.")
        if request.path == "episodes":
            return self._listing(request.query.get("after"))
        if answer := self._answers.get(request.path):
            try:
                with reading(folder := self._folder(request)):
                    return as_json(answer(folder, request))
            except InputError as error:
                return as_json({"problem": str(error)})
        if picture := {"frame": self._frame, "cover": _cover}.get(request.path):
            with suppress(InputError):
                return Response(picture(self._folder(request), request), "image/jpeg")
            return _NOTHING
        return static_file(request.path or "view.html")

    def _listing(self, after: str | None) -> Response:
        listing = self._catalogue.listing()
        if listing["version"] == after:
            return _NOTHING
        return as_json(listing | {"error_types": ERROR_TYPES, "capabilities": CAPABILITIES})

    def _folder(self, request: Request) -> Path:
        if folder := self._catalogue.folder_of(request.query.get("id", "")):
            return folder
        raise InputError("There is no such episode here. It may have been moved or deleted.")

    def _record(self, folder: Path) -> Data:
        stamp = stamp_of(folder, RECORD_FILE)
        if not stamp and stamp_of(folder, ROW_FILE) and (error := read_row(folder).error):
            raise InputError(f"It is invalid, and left no record. {error}")
        record: Data = self._records(folder, stamp)
        return record

    def _turn(self, folder: Path, request: Request) -> Data:
        record, number = self._record(folder), _whole(request, "number")
        if not 1 <= number <= len(turns_of(record)):
            raise InputError(f"This episode has no turn {number}.")
        return exchange_data(record, number)

    def _frame(self, folder: Path, request: Request) -> bytes:
        time_ms, of_oracle = _whole(request, "ms"), "oracle" in request.query
        kept = None if of_oracle else _kept(folder, frame_path(folder, time_ms))
        jpeg = kept or self._replays.frame(folder, time_ms, of_oracle)
        return _shrunk(jpeg, _whole(request, "size")) if "size" in request.query else jpeg


def _whole(request: Request, name: str) -> int:
    digits = request.query.get(name, "")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 13):
        raise Refused(HTTPStatus.BAD_REQUEST, f"'{name}' is a whole number.")
    return int(digits)


def _kept(folder: Path, path: Path) -> bytes | None:
    """A run may have come from someone else, so a link out of its episode is not followed."""
    with suppress(OSError, RuntimeError):
        if path.resolve().is_relative_to(folder.resolve()) and path.is_file():
            jpeg = path.read_bytes()
            return jpeg if jpeg.startswith(b"\xff\xd8") and jpeg.endswith(b"\xff\xd9") else None
    return None


def _cover(folder: Path, request: Request) -> bytes:
    """The last frame that was kept. A list is not worth simulating for."""
    last = max((folder / FRAMES_FOLDER).glob("[0-9]*.jpg"), default=None)
    if last and (jpeg := _kept(folder, last)):
        return jpeg
    raise InputError("No frame was kept.")


def _shrunk(jpeg: bytes, long_side: int) -> bytes:
    try:
        pixels = np.asarray(PIL.Image.open(io.BytesIO(jpeg)).convert("RGB"))
    except OSError:
        raise InputError("The stored frame is damaged.") from None
    return Image.of(Frame(0, lambda: pixels), max(long_side, 1)).jpeg
