"""A multimodal model as the assistant."""

from dataclasses import replace

from interactive_world.models.client import Client
from interactive_world.protocol import Observation, Reply

from .prompt import PROMPT_VERSION, build_request
from .replies import parse_reply


class ModelAssistant:
    """Makes one request a turn and keeps nothing between turns."""

    prompt_version = PROMPT_VERSION

    def __init__(self, client: Client) -> None:
        self._client = client
        self.name = client.name
        self.settings = client.settings

    def respond(self, observation: Observation) -> Reply:
        """Faulty output is the model's own doing, so it gets no second try."""
        completion = self._client.complete(build_request(observation))
        if completion.fault:
            return Reply(fault=completion.fault, raw=completion.text, usage=completion.usage)
        return replace(parse_reply(completion.text), usage=completion.usage)
