"""One episode being played: its camera, its person, and what each turn was shown."""

import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from interactive_world.episode import loop
from interactive_world.episode.agents import AgentSpec
from interactive_world.episode.episode import Episode
from interactive_world.episode.film import Film
from interactive_world.episode.frames import Sampling, thinned
from interactive_world.evaluation.page import PAGE_FILE, write_page
from interactive_world.evaluation.record import (
    FRAMES_FOLDER,
    RECORD_FILE,
    time_ms_of,
    write_record,
)
from interactive_world.evaluation.result import Failure, Result, result_of
from interactive_world.evaluation.storage import redacted, secrets_among, without_secrets
from interactive_world.protocol import MAX_FRAMES, Human, Observation, Reply

OUTPUTS = (RECORD_FILE, PAGE_FILE, FRAMES_FOLDER)


class Playthrough:
    def __init__(self, opening: Episode, film: Film, sampling: Sampling) -> None:
        self.episode = self._opening = opening
        self._film = film
        self._sampling = sampling
        self._observations: list[Observation] = []

    def observe(self) -> Observation:
        """What the assistant gets for the coming turn."""
        if len(self._observations) == len(self.episode.turns):
            self._observations.append(self._film.observe(self.episode, self._sampling))
        return self._observations[-1]

    def play(self, reply: Reply | str, human: Human) -> None:
        self.observe()
        self.episode = loop.step(self.episode, reply, human, self._film)

    def finish(
        self,
        out: Path | None,
        agents: Mapping[str, dict[str, Any]],
        failure: tuple[Failure, str] | None = None,
    ) -> Result:
        """Score the episode and, given a folder, leave its record and page there."""
        secrets = secrets_among(*(agent["settings"] for agent in agents.values()))
        failure = (failure[0], redacted(failure[1], secrets)) if failure else None
        result = result_of(self.episode, self._opening, failure)
        if out is None:
            return result
        result = dataclasses.replace(result, out=str(out))
        settings = {
            **{
                role: a | {"settings": without_secrets(a["settings"])} for role, a in agents.items()
            },
            "frames": str(self._sampling),
            "renderer": self._film.renderer_name,
            "optics": self._film.optics,
        }
        sent_ms = [_frames_sent(observation) for observation in self._observations]
        write_record(out, self.episode, self._film, settings, sent_ms, result, secrets)
        write_page(out)
        return result


def describe_agent(agent: object, spec: AgentSpec | None) -> dict[str, Any]:
    """An agent's name, settings and prompt version, for the record."""
    settings = getattr(agent, "settings", None)
    return {
        "name": str(getattr(agent, "name", None) or (spec.name if spec else type(agent).__name__)),
        "settings": dict(settings if isinstance(settings, Mapping) else spec.args if spec else {}),
        "prompt_version": getattr(agent, "prompt_version", None),
    }


def _frames_sent(observation: Observation) -> list[int]:
    """Of more frames than a model takes, those that were looked at; failing that, a fair sample."""
    frames = list(observation.frames)
    if len(frames) > MAX_FRAMES:
        frames = [frame for frame in frames if frame.was_viewed] or thinned(frames)
    return [time_ms_of(frame) for frame in frames]
