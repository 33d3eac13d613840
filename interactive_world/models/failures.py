"""Reads any SDK's exception as one kind of failure."""

import math
import re
import time
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any, Literal

from interactive_world.protocol import Intent, Outage

Limit = Literal["context", "images", "size", "output"]
Kind = Literal[
    "busy", "timeout", "connection", "key", "quota", "missing", "request", "garbage", Limit
]

# Servers have no code in common for these, so they are told apart by their wording, in this order.
_LIMITS: dict[Limit, str] = {
    "context": r"context[ _](length|window|size|limit)|prompt is too long|max_model_len|n_ctx"
    r"|maximum (model|prompt) length|input tokens? (count .{0,20})?exceed",
    "size": r"image.{0,40}(dimensions|too large|exceeds .{0,10}MB)|payload size"
    r"|request.{0,10}too.large",
    "images": r"at most \d+ image|too many images|number of images|limit.mm.per.prompt"
    r"|(only supports?|up to) (one|\d+) image|not (a )?multimodal|not support (image|vision)"
    r"|too much media|image(s| input|_url).{0,10} (not|only) supported",
    "output": r"max_?(output_?|completion_)?tokens.{0,60}(too large|maximum|at most|range)",
}
_RETRY_DELAY = re.compile(r'"retryDelay"\s*:\s*"([\d.]+)s"')
_BAD_KEY = re.compile(r"API_KEY_INVALID|API key not valid|API key expired")
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance is too low")


class LimitError(Outage):
    """A request was more than the server takes. Trying later won't help; a setting will."""


class UnusableAnswers(Outage):
    """A person's model answered, but never usably. ``intent`` lets the episode go on unscored."""

    def __init__(self, message: str, intent: Intent | None = None) -> None:
        super().__init__(message)
        self.intent = intent or Intent()


class GenerationError(Exception):
    """A well-formed response that says that the server failed."""

    def __init__(self, detail: str, *, transient: bool) -> None:
        super().__init__(detail)
        self.transient = transient


@dataclass(frozen=True)
class Failure:
    """``detail`` is in the server's words, so it may hold a secret."""

    kind: Kind
    status: int | None = None
    detail: str = ""
    retry_after_s: float = 0.0

    @property
    def transient(self) -> bool:
        return self.kind in ("busy", "timeout", "connection")

    @property
    def is_limit(self) -> bool:
        return self.kind in _LIMITS


def read_failure(error: Exception) -> Failure:
    if isinstance(error, GenerationError):
        kind: Kind = "busy" if error.transient else _limit(str(error)) or "request"
        return Failure(kind, detail=str(error))
    # Classes are matched by name: the SDKs use httpx or httpx2, depending on their versions.
    names = {base.__name__ for base in type(error).__mro__}
    if names & {"APITimeoutError", "TimeoutException"}:
        return Failure("timeout")
    if names & {"APIConnectionError", "TransportError"}:
        return Failure("connection", detail=str(error.__cause__ or error))
    response = getattr(error, "response", None)
    if response is not None and response.status_code >= 300:
        status = response.status_code
        return Failure(_kind(status, response.text), status, _message(response), _wait_s(response))
    return Failure("garbage", detail=type(error).__name__)


def _kind(status: int, body: str) -> Kind:
    if status == 401 or (status == 400 and _BAD_KEY.search(body)):
        return "key"
    if status == 402 or (status in (400, 429) and _NO_CREDIT.search(body)):
        return "quota"
    # One request may be larger than a whole minute's allowance of tokens.
    if status == 413 or (status == 429 and "Request too large" in body):
        return _limit(body) or "size"
    if status in (400, 422, 500) and (limit := _limit(body)):
        return limit
    if status in (408, 409, 429) or status >= 500:
        return "busy"
    return "missing" if status == 404 else "request"


def _limit(message: str) -> Limit | None:
    start = message[:2000]
    return next((limit for limit, words in _LIMITS.items() if re.search(words, start, re.I)), None)


def _message(response: Any) -> str:
    try:
        body = response.json()
    except (ValueError, RecursionError):
        return str(response.text)
    for name in ("error", "message", "detail"):
        if isinstance(body, dict):
            body = body.get(name, body)
    return str(body)


def _wait_s(response: Any) -> float:
    """How long the server asks us to wait: in either header, or in the body as Gemini does."""
    header = response.headers.get("retry-after", "")
    in_body = _RETRY_DELAY.search(response.text)
    for read in (
        lambda: float(response.headers.get("retry-after-ms", "")) / 1000,
        lambda: float(header),
        lambda: parsedate_to_datetime(header).timestamp() - time.time(),
        lambda: float(in_body[1] if in_body else ""),
    ):
        try:
            wait_s: float = read()  # type: ignore[no-untyped-call]
        except (ValueError, OverflowError):
            continue
        if math.isfinite(wait_s):
            return max(wait_s, 0.0)
    return 0.0
