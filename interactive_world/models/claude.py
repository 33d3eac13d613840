"""Anthropic's Messages API."""

import anthropic
from anthropic.types import (
    CacheControlEphemeralParam,
    ImageBlockParam,
    OutputConfigParam,
    TextBlockParam,
)

from interactive_world.models.endpoint import Endpoint
from interactive_world.models.messages import Completion, Image, Request, count_usage
from interactive_world.models.settings import Settings
from interactive_world.protocol import Fault

_FAULTS: dict[str | None, Fault] = {
    "refusal": "refused",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
    "schema_enforcement_failed": "malformed",
}
_BREAKPOINT: CacheControlEphemeralParam = {"type": "ephemeral"}


class Backend:
    def __init__(self, model: str, endpoint: Endpoint, settings: Settings) -> None:
        self._model, self._settings = model, settings
        is_token = endpoint.key_variable == "ANTHROPIC_AUTH_TOKEN"
        self._sdk = anthropic.Anthropic(
            api_key=None if is_token else endpoint.key,
            auth_token=endpoint.key if is_token else None,
            base_url=endpoint.base_url,
            default_query=endpoint.query,
            # With a timeout of our own, the SDK allows a high max_tokens without streaming.
            timeout=settings.timeout,
            max_retries=0,
        )

    def send(self, request: Request) -> Completion:
        settings = self._settings
        config: OutputConfigParam = {}
        if request.schema:
            config["format"] = {"type": "json_schema", "schema": dict(request.schema)}
        if settings.effort:
            config["effort"] = settings.effort  # type: ignore[typeddict-item]
        # The SDK has no temperature argument, though older models accept the field.
        sampling = {} if settings.temperature is None else {"temperature": settings.temperature}
        system: TextBlockParam = {"type": "text", "text": request.system}
        content = [_block(part) for part in request.parts]
        if settings.cache:
            # From a breakpoint the server looks back 20 blocks, and so finds the last turn's.
            for block in (system, *content[: request.stable][-1:]):
                block["cache_control"] = _BREAKPOINT
        message = self._sdk.messages.create(
            model=self._model,
            max_tokens=settings.max_tokens,
            system=[system],
            messages=[{"role": "user", "content": content}],
            output_config=config or anthropic.omit,
            extra_body={**sampling, **settings.extra},
        )
        text = "".join(block.text for block in message.content if block.type == "text")
        counts = message.usage
        cached, written = counts.cache_read_input_tokens, counts.cache_creation_input_tokens
        usage = count_usage(
            # Anthropic alone counts the cache's tokens apart from the rest of the input.
            input=(counts.input_tokens or 0) + (cached or 0) + (written or 0),
            cached=cached,
            cache_write=written,
            output=counts.output_tokens,
            reasoning=getattr(counts.output_tokens_details, "thinking_tokens", 0),
        )
        return Completion(text, usage, _FAULTS.get(message.stop_reason))


def _block(part: str | Image) -> TextBlockParam | ImageBlockParam:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {
        "type": "image",
        "source": {"type": "base64", "media_type": "image/jpeg", "data": part.base64},
    }
