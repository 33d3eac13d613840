"""Chat Completions, as vLLM, llama.cpp, Ollama and others serve it."""

import os
from typing import Any

import openai
from openai.types.chat import ChatCompletion

from interactive_world.models.endpoint import Endpoint
from interactive_world.models.failures import GenerationError, read_failure
from interactive_world.models.messages import Completion, Request, count_usage
from interactive_world.models.settings import Settings
from interactive_world.protocol import Fault

_FAULTS: dict[str, Fault] = {"length": "truncated", "content_filter": "refused"}


class Backend:
    def __init__(self, model: str, endpoint: Endpoint, settings: Settings) -> None:
        self._model, self._settings = model, settings
        self._takes_schemas = True
        self._headers = _own_headers(endpoint.key)
        self._sdk = openai.OpenAI(
            # Given no key, the SDK would look for OpenAI's.
            api_key=endpoint.key or "unused",
            base_url=endpoint.base_url,
            default_query=endpoint.query,
            timeout=settings.timeout,
            max_retries=0,
        )

    def send(self, request: Request) -> Completion:
        if not (request.schema and self._takes_schemas):
            return self._create(request)
        form = {"name": "reply", "strict": True, "schema": request.schema}
        try:
            return self._create(
                request, response_format={"type": "json_schema", "json_schema": form}
            )
        except openai.APIStatusError as error:
            if not _may_be_about_the_schema(error):
                raise
        completion = self._create(request)
        # Only this success shows that the schema was what the server disliked.
        self._takes_schemas = False
        return completion

    def _create(self, request: Request, **options: Any) -> Completion:
        settings = self._settings
        if settings.effort:
            options["reasoning_effort"] = settings.effort
        if settings.temperature is not None:
            options["temperature"] = settings.temperature
        messages: Any = request.chat()
        response = self._sdk.chat.completions.create(
            model=self._model,
            messages=messages,
            max_tokens=settings.max_tokens,
            extra_headers=self._headers,
            extra_body=dict(settings.extra),
            **options,
        )
        return _read(response)


def _own_headers(key: str) -> dict[str, str | openai.Omit]:
    """Cancel each header that the SDK takes from OpenAI's variables."""
    lines = os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")
    custom = [line.partition(":")[0].strip() for line in lines if ":" in line]
    headers: dict[str, str | openai.Omit] = dict.fromkeys(
        [*custom, "OpenAI-Organization", "OpenAI-Project"], openai.omit
    )
    # Names differ in case only, and the last one wins.
    headers.pop("Authorization", None)
    return headers | {"Authorization": f"Bearer {key}" if key else openai.omit}


def _may_be_about_the_schema(error: openai.APIStatusError) -> bool:
    if read_failure(error).is_limit:
        return False
    named = any(word in error.message.lower() for word in ("response_format", "schema", "grammar"))
    return error.status_code in (400, 422) or (error.status_code in (500, 501) and named)


def _read(response: ChatCompletion) -> Completion:
    usage = count_usage()
    if counts := response.usage:
        usage = count_usage(
            input=counts.prompt_tokens,
            cached=getattr(counts.prompt_tokens_details, "cached_tokens", 0),
            cache_write=getattr(counts.prompt_tokens_details, "cache_write_tokens", 0),
            output=counts.completion_tokens,
            reasoning=getattr(counts.completion_tokens_details, "reasoning_tokens", 0),
        )
    choice = response.choices[0]
    reason = str(choice.finish_reason)
    if reason in ("abort", "error"):
        raise GenerationError(f"generation ended with {reason!r}", transient=True)
    if choice.message.refusal:
        return Completion(choice.message.refusal, usage, "refused")
    return Completion(choice.message.content or "", usage, _FAULTS.get(reason))
