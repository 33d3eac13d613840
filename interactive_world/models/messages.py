"""What is sent to a model and what comes back, the same for every vendor."""

import base64
import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from interactive_world.protocol import MAX_FRAMES, Fault, InputError, Usage


@dataclass(frozen=True)
class Image:
    jpeg: bytes = field(repr=False)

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
    """

    system: str
    parts: tuple[str | Image, ...]
    schema: Mapping[str, object] | None = None

    def __post_init__(self) -> None:
        images = sum(isinstance(part, Image) for part in self.parts)
        if images > MAX_FRAMES:
            raise InputError(f"A request holds at most {MAX_FRAMES} images, not {images}.")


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


def count_usage(
    input_tokens: int | None, output_tokens: int | None, cached_tokens: int | None
) -> Usage:
    """Usage from a server's counts, any of which it may leave out."""
    return Usage(int(input_tokens or 0), int(output_tokens or 0), int(cached_tokens or 0))


def quoted(text: str) -> str:
    """Someone's words on one line, so that they cannot pass for part of the prompt."""
    return json.dumps(text, ensure_ascii=False)
