"""A multimodal model as the person."""

from dataclasses import replace

from interactive_world.models.client import Client
from interactive_world.models.failures import UnusableAnswers
from interactive_world.models.messages import Completion
from interactive_world.models.output import MalformedError, speakable
from interactive_world.protocol import Cue, Fault, Intent, Rejection, Usage

from .answer import MAX_MEMORY_CHARS, parse_answer
from .prompt import PROMPT_VERSION, build_request, build_second_request

TRIES = 2
NOT_CAUGHT = "Sorry, I didn't catch that."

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
        """A second unusable answer raises, since a broken person must not become a score."""
        request = build_request(cue, memory, self._client.prompting)
        usage, rejected = Usage(), list[Rejection]()
        for _ in range(TRIES):
            completion = self._client.complete(request)
            usage += completion.usage
            try:
                intent, memory = _read(completion, cue, memory)
            except MalformedError as error:
                fault = completion.fault or "malformed"
                rejected.append(Rejection(fault, str(error), completion.text))
                request = build_second_request(request, completion.text, str(error))
            else:
                return replace(
                    intent, raw=completion.text, usage=usage, rejected=tuple(rejected)
                ), memory
        last = rejected[-1]
        mend = (
            "Raise --human-arg max_tokens=N" if last.fault == "truncated" else "Try another model"
        )
        raise UnusableAnswers(
            f"The person ({self.name}) gave no usable answer in two tries. Its last problem: "
            f'"{speakable(last.problem)[:200]}" {mend}, or use --human literal.',
            Intent(NOT_CAUGHT if cue.words else "", usage=usage, rejected=tuple(rejected)),
        )

    def rehearse(self, cue: Cue) -> Completion:
        """Send a second try with a full memory, which is the longest request there is."""
        filler = ("Then put the mug on the shelf. " * MAX_MEMORY_CHARS)[:MAX_MEMORY_CHARS]
        first = build_request(cue, filler, self._client.prompting)
        return self._client.complete(build_second_request(first, filler, _PROBLEMS["malformed"]))


def _read(completion: Completion, cue: Cue, memory: str) -> tuple[Intent, str]:
    if completion.fault:
        raise MalformedError(_PROBLEMS[completion.fault])
    return parse_answer(completion.text, cue.percept, memory)
