"""Google's Gemini Developer API."""

import math

from google import genai
from google.genai import types

from interactive_world.models.endpoint import Endpoint
from interactive_world.models.messages import Completion, Image, Request, count_usage
from interactive_world.models.settings import Settings
from interactive_world.protocol import Fault

_FAULTS: dict[str, Fault] = {
    "MAX_TOKENS": "truncated",
    "CONTINUATION": "truncated",
    "MALFORMED_RESPONSE": "malformed",
    "MALFORMED_FUNCTION_CALL": "malformed",
    "UNEXPECTED_TOOL_CALL": "malformed",
}
_FINISHED = ("STOP", "FINISH_REASON_UNSPECIFIED")


class Backend:
    def __init__(self, model: str, endpoint: Endpoint, settings: Settings) -> None:
        self._model, self._settings = model, settings
        self._sdk = genai.Client(
            # Otherwise a stray variable sends the key to another of Google's services.
            vertexai=False,
            api_key=endpoint.key,
            http_options=types.HttpOptions(
                base_url=endpoint.base_url,
                client_args={"params": endpoint.query} if endpoint.query else None,
                timeout=math.ceil(settings.timeout * 1000),
                extra_body=dict(settings.extra),
            ),
        )

    def send(self, request: Request) -> Completion:
        settings = self._settings
        config = types.GenerateContentConfig(
            system_instruction=request.system,
            max_output_tokens=settings.max_tokens,
            temperature=settings.temperature,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        )
        if request.schema:
            config.response_mime_type = "application/json"
            config.response_json_schema = dict(request.schema)
        if settings.effort:
            level = types.ThinkingLevel(settings.effort.upper())
            config.thinking_config = types.ThinkingConfig(thinking_level=level)
        message = types.Content(role="user", parts=[_part(part) for part in request.parts])
        return _read(
            self._sdk.models.generate_content(model=self._model, contents=message, config=config)
        )


def _part(part: str | Image) -> types.Part:
    if isinstance(part, str):
        return types.Part.from_text(text=part)
    return types.Part.from_bytes(data=part.jpeg, mime_type="image/jpeg")


def _read(response: types.GenerateContentResponse) -> Completion:
    counts = response.usage_metadata or types.GenerateContentResponseUsageMetadata()
    usage = count_usage(
        input=counts.prompt_token_count,
        cached=counts.cached_content_token_count,
        # Google alone counts thinking apart from the rest of the output.
        output=(counts.candidates_token_count or 0) + (counts.thoughts_token_count or 0),
        reasoning=counts.thoughts_token_count,
    )
    if response.prompt_feedback and response.prompt_feedback.block_reason:
        return Completion(response.prompt_feedback.block_reason_message or "", usage, "refused")
    if not response.candidates:
        # The SDK reads any JSON object as a response with nothing in it.
        if response.usage_metadata is None:
            raise ValueError("The response has neither candidates nor usage.")
        return Completion("", usage)
    candidate = response.candidates[0]
    parts = (candidate.content and candidate.content.parts) or []
    text = "".join(part.text or "" for part in parts if not part.thought)
    reason = candidate.finish_reason.value if candidate.finish_reason else "STOP"
    # The many other reasons to stop are filters of one kind or another.
    return Completion(text, usage, None if reason in _FINISHED else _FAULTS.get(reason, "refused"))
