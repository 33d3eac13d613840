"""A multimodal model as the person."""

from dataclasses import replace

from interactive_world.models.client import Client
from interactive_world.models.messages import Completion
from interactive_world.models.output import MalformedError, speakable
from interactive_world.protocol import Cue, Fault, Intent, Outage, Usage

from .answer import parse_answer
from .prompt import PROMPT_VERSION, build_request, build_second_request

_PROBLEMS: dict[Fault, str] = {
    "empty": "The answer was empty.",
    "malformed": "The answer did not follow the schema.",
    "refused": "The answer was a refusal.",
    "truncated": "The answer was cut off at max_tokens.",
}


class ModelHuman:
    """Does what the assistant says, as a model understands it. Keeps nothing between calls."""

    prompt_version = PROMPT_VERSION

    def __init__(self, client: Client) -> None:
        self._client = client
        self.name = client.name
        self.settings = client.settings

    def respond(self, cue: Cue, memory: str) -> tuple[Intent, str]:
        """A second unusable answer is an ``Outage``: a broken person must not become a score."""
        request = build_request(cue, memory)
        first = self._client.complete(request)
        try:
            return _read(first, cue, memory)
        except MalformedError as problem:
            request = build_second_request(request, first.text, str(problem))
        second = self._client.complete(request)
        try:
            return _read(replace(second, usage=_total(first.usage, second.usage)), cue, memory)
        except MalformedError as problem:
            mend = "Try another model"
            if second.fault == "truncated":
                mend = "Raise --human-arg max_tokens=N"
            raise Outage(
                f"The person ({self.name}) gave no usable answer in two tries. Its last problem: "
                f'"{speakable(str(problem))[:200]}" {mend}, or use --human literal.'
            ) from None


def _read(completion: Completion, cue: Cue, memory: str) -> tuple[Intent, str]:
    if completion.fault:
        raise MalformedError(_PROBLEMS[completion.fault])
    intent, memory = parse_answer(completion.text, cue.percept, memory)
    return replace(intent, raw=completion.text, usage=completion.usage), memory


def _total(first: Usage, second: Usage) -> Usage:
    return Usage(
        first.input_tokens + second.input_tokens,
        first.output_tokens + second.output_tokens,
        first.cached_tokens + second.cached_tokens,
    )
