"""OpenAI's Responses API."""

from typing import Any

import openai
from openai.types.responses import Response, ResponseInputContentParam

from interactive_world.models.endpoint import Endpoint
from interactive_world.models.failures import GenerationError
from interactive_world.models.messages import Completion, Image, Request, count_usage
from interactive_world.models.settings import Settings
from interactive_world.protocol import Fault, Usage

_REFUSAL_CODES = (
    "invalid_prompt",
    "bio_policy",
    "misalignment_policy_violation",
    "image_content_policy_violation",
)
_TRANSIENT_CODES = ("server_error", "rate_limit_exceeded")


class Backend:
    def __init__(self, model: str, endpoint: Endpoint, settings: Settings) -> None:
        self._model, self._settings = model, settings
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
        response = self._sdk.responses.create(
            model=self._model,
            # A system message lies inside the cached prefix; ``instructions`` may not.
            input=[
                {"role": "system", "content": request.system},
                {"role": "user", "content": [_content(part) for part in request.parts]},
            ],
            max_output_tokens=settings.max_tokens,
            store=False,
            extra_body=dict(settings.extra),
            **options,
        )
        return _read(response)


def _content(part: str | Image) -> ResponseInputContentParam:
    if isinstance(part, str):
        return {"type": "input_text", "text": part}
    return {"type": "input_image", "image_url": part.data_url, "detail": "auto"}


def _read(response: Response) -> Completion:
    usage = Usage()
    if counts := response.usage:
        cached = getattr(counts.input_tokens_details, "cached_tokens", 0)
        usage = count_usage(counts.input_tokens, counts.output_tokens, cached)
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
