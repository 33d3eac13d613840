"""OpenAI's Responses API."""

import hashlib
import re
from typing import Any

import openai
from openai.types.responses import Response

from interactive_world.models.endpoint import Endpoint
from interactive_world.models.failures import GenerationError
from interactive_world.models.messages import Completion, Image, Request, count_usage
from interactive_world.models.settings import Settings
from interactive_world.protocol import Fault

_REFUSAL_CODES = (
    "invalid_prompt",
    "bio_policy",
    "misalignment_policy_violation",
    "image_content_policy_violation",
)
_TRANSIENT_CODES = ("server_error", "rate_limit_exceeded")
_FIRST_WITH_BREAKPOINTS = (5, 6)
# A turn adds a few parts, so the last turn's breakpoint is among these.
_MARKED_PARTS = 20


class Backend:
    def __init__(self, model: str, endpoint: Endpoint, settings: Settings) -> None:
        self._model, self._settings = model, settings
        version = re.match(r"gpt-(\d+)(?:\.(\d+))?", model)
        self._takes_breakpoints = bool(
            version and (int(version[1]), int(version[2] or 0)) >= _FIRST_WITH_BREAKPOINTS
        )
        self._sdk = openai.OpenAI(
            api_key=endpoint.key,
            base_url=endpoint.base_url,
            default_query=endpoint.query,
            timeout=settings.timeout,
            max_retries=0,
        )

    def send(self, request: Request) -> Completion:
        settings = self._settings
        options: dict[str, Any] = {}
        if request.schema:
            form = {"type": "json_schema", "name": "reply", "strict": True}
            options["text"] = {"format": {**form, "schema": request.schema}}
        if settings.effort:
            options["reasoning"] = {"effort": settings.effort}
        if settings.temperature is not None:
            options["temperature"] = settings.temperature
        system, content = _content(request.system), [_content(part) for part in request.parts]
        caching: dict[str, object] = {}
        if settings.cache:
            caching["prompt_cache_key"] = _cache_key(request)
        if settings.cache and self._takes_breakpoints:
            # The implicit breakpoint follows the frames: a dearer write that is never read.
            caching["prompt_cache_options"] = {"mode": "explicit"}
            # These models match a prefix only where this request has a breakpoint too.
            for block in (system, *content[: request.stable][-_MARKED_PARTS:]):
                block["prompt_cache_breakpoint"] = {"mode": "explicit"}
        # A system message lies inside the cached prefix; ``instructions`` may not.
        messages: Any = [
            {"role": "system", "content": [system]},
            {"role": "user", "content": content},
        ]
        try:
            response = self._sdk.responses.create(
                model=self._model,
                input=messages,
                max_output_tokens=settings.max_tokens,
                store=False,
                extra_body={**caching, **settings.extra},
                **options,
            )
        except openai.BadRequestError as error:
            if error.code in _REFUSAL_CODES and "policy" in error.message:
                return Completion(error.message, fault="refused")
            raise
        return _read(response)


def _cache_key(request: Request) -> str:
    """Requests with one key go to one machine, so each conversation has its own."""
    opening = repr((request.system, request.parts[: request.stable][:1]))
    return hashlib.sha256(opening.encode()).hexdigest()[:32]


def _content(part: str | Image) -> dict[str, Any]:
    if isinstance(part, str):
        return {"type": "input_text", "text": part}
    return {"type": "input_image", "image_url": part.data_url, "detail": "auto"}


def _read(response: Response) -> Completion:
    usage = count_usage()
    if counts := response.usage:
        usage = count_usage(
            input=counts.input_tokens,
            cached=getattr(counts.input_tokens_details, "cached_tokens", 0),
            cache_write=getattr(counts.input_tokens_details, "cache_write_tokens", 0),
            output=counts.output_tokens,
            reasoning=getattr(counts.output_tokens_details, "reasoning_tokens", 0),
        )
    if error := response.error:
        if error.code in _REFUSAL_CODES:
            return Completion(error.message, usage, "refused")
        raise GenerationError(error.message, transient=error.code in _TRANSIENT_CODES)
    if response.status not in ("completed", "incomplete"):
        raise ValueError("The response is not finished.")
    parts = [
        part
        for item in response.output
        if item.type == "message" and getattr(item, "phase", None) != "commentary"
        for part in item.content
    ]
    if refusals := [part.refusal for part in parts if part.type == "refusal"]:
        return Completion("".join(refusals), usage, "refused")
    fault: Fault | None = None
    if response.status == "incomplete":
        filtered = getattr(response.incomplete_details, "reason", None) == "content_filter"
        fault = "refused" if filtered else "truncated"
    text = "".join(part.text for part in parts if part.type == "output_text")
    return Completion(text, usage, fault)
