"""What is sent to a model and what comes back, the same for every vendor."""

import base64
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from interactive_world.protocol import MAX_FRAMES, Fault, Frame, InputError, Usage


@dataclass(frozen=True)
class Image:
    """``time_ms`` and ``shrunk_to`` say, for the record, which frame it is and at what size."""

    jpeg: bytes = field(repr=False)
    time_ms: int | None = field(default=None, compare=False)
    shrunk_to: int | None = field(default=None, compare=False)

    @classmethod
    def of(cls, frame: Frame, long_side: int | None = None) -> "Image":
        """The frame, shrunk if its longer side has more pixels than that."""
        time_ms = round(frame.time_s * 1000)
        if long_side is None or max(frame.pixels.shape[:2]) <= long_side:
            return cls(frame.jpeg, time_ms)
        import numpy as np
        from PIL.Image import Resampling, fromarray

        picture = fromarray(frame.pixels)
        picture.thumbnail((long_side, long_side), Resampling.LANCZOS)
        return cls(Frame(frame.time_s, lambda: np.asarray(picture)).jpeg, time_ms, long_side)

    @property
    def base64(self) -> str:
        return base64.b64encode(self.jpeg).decode("ascii")

    @property
    def data_url(self) -> str:
        return f"data:image/jpeg;base64,{self.base64}"


@dataclass(frozen=True)
class Request:
    """A system text and one user message. Put what changes least first, for vendors' caches.

    ``schema`` is a JSON schema for the answer. Say it in words too: a local server may ignore it.
    The first ``stable`` parts are text that the next request is expected to begin with too.
    Servers may join parts with nothing between them, so a text ends with its own line break.
    """

    system: str
    parts: tuple[str | Image, ...]
    schema: Mapping[str, object] | None = None
    stable: int = 0

    def __post_init__(self) -> None:
        images = sum(isinstance(part, Image) for part in self.parts)
        if images > MAX_FRAMES:
            raise InputError(f"A request holds at most {MAX_FRAMES} images, not {images}.")

    def chat(self) -> list[dict[str, Any]]:
        """As Chat Completions messages, which is how a local server gets it."""
        content: list[dict[str, Any]] = []
        for _, run in groupby(self.parts, type):
            parts = list(run)
            if text := "".join(part for part in parts if isinstance(part, str)):
                content.append({"type": "text", "text": text})
            content += (
                {"type": "image_url", "image_url": {"url": part.data_url}}
                for part in parts
                if isinstance(part, Image)
            )
        return [{"role": "system", "content": self.system}, {"role": "user", "content": content}]


@dataclass(frozen=True)
class Completion:
    """A model's output. With a ``fault``, ``text`` is whatever arrived, and is no answer."""

    text: str
    usage: Usage = field(default_factory=Usage)
    fault: Fault | None = None


def object_schema(**properties: Mapping[str, object]) -> dict[str, object]:
    """An object with exactly these fields, which is the form that strict decoding demands."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def count_usage(**tokens: int | None) -> Usage:
    """Usage from a server's counts, any of which it may leave out."""
    return Usage(**{f"{kind}_tokens": int(count or 0) for kind, count in tokens.items()})


def quoted(text: str) -> str:
    """Someone's words on one line, so that they cannot pass for part of the prompt."""
    return json.dumps(text, ensure_ascii=False)
