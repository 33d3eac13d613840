"""One episode being played: its camera, what each turn was shown, and how it ends."""

import dataclasses
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from interactive_world.episode import loop
from interactive_world.episode.agents import AgentSpec
from interactive_world.episode.episode import Episode
from interactive_world.episode.film import DrawingError, Film
from interactive_world.episode.frames import Sampling
from interactive_world.episode.person import PersonError
from interactive_world.episode.speech import as_reply
from interactive_world.errors import Outage
from interactive_world.evaluation.page import write_page
from interactive_world.evaluation.record import Exchange, save_frames, time_ms_of, write_record
from interactive_world.evaluation.result import Failure, Result, result_of
from interactive_world.models.secrecy import redacted, secrets_among, without_secrets
from interactive_world.protocol import (
    MAX_FRAMES,
    Cue,
    Frame,
    Human,
    Intent,
    Observation,
    Reply,
    thinned,
)


class AssistantError(Exception):
    """The assistant's own code raised."""


class Playthrough:
    """``exchanges`` has one entry a turn, and one more while a turn is under way."""

    def __init__(self, opening: Episode, film: Film, sampling: Sampling) -> None:
        self.episode = self._opening = opening
        self.exchanges: list[Exchange] = []
        self._film = film
        self._sampling = sampling
        self._observation: Observation | None = None

    def observe(self) -> Observation:
        """What the assistant gets for the coming turn."""
        if self._observation is None:
            self._observation = self._film.observe(self.episode, self._sampling)
            self.exchanges.append(Exchange(self.episode.now_ms))
        return self._observation

    def play(self, reply: Reply | str, human: Human) -> None:
        self.observe()
        self._note_frames_sent()
        exchange = self.exchanges[-1]
        exchange.reply = as_reply(reply)
        person = _Watched(human, exchange.person_frames_ms)
        self.episode = loop.step(self.episode, exchange.reply, person, self._film)
        self._observation = None

    def finish(
        self,
        out: Path | None,
        agents: Mapping[str, dict[str, Any]],
        failure: tuple[Failure, str] | None = None,
    ) -> Result:
        """Score the episode and, given a folder, leave its record and page there."""
        self._note_frames_sent()
        secrets = secrets_of(agents)
        times_ms = self._frames_to_keep()
        try:
            if out:
                save_frames(out, self._film.frames(self.episode, times_ms))
        except DrawingError as error:
            failure = failure or failure_of(error)
        try:
            result = result_of(self.episode, self._opening, failure)
        except Exception as error:
            result = result_of(self.episode, self._opening, failure_of(error))
        result = dataclasses.replace(
            result, out=str(out) if out else None, error=redacted(result.error, secrets)
        )
        if out:
            settings = self._settings(agents)
            write_record(out, self.episode, settings, self.exchanges, times_ms, result, secrets)
            write_page(out)
        return result

    def _note_frames_sent(self) -> None:
        """Of more frames than a model takes, those that were looked at, or else a fair sample."""
        if self._observation and not self.exchanges[-1].frames_ms:
            frames = list(self._observation.frames)
            if len(frames) > MAX_FRAMES:
                frames = [frame for frame in frames if frame.was_viewed] or thinned(frames)
            self.exchanges[-1].frames_ms = [time_ms_of(frame) for frame in frames]

    def _frames_to_keep(self) -> list[int]:
        """Those that either role was sent, and those of how it ended."""
        closing = thinned(Sampling("new").times_ms(self.episode)) if self.episode.ended_by else []
        sent = (time for e in self.exchanges for time in (*e.frames_ms, *e.person_frames_ms))
        return sorted({*sent, *closing})

    def _settings(self, agents: Mapping[str, dict[str, Any]]) -> dict[str, Any]:
        return {
            **{
                role: agent | {"settings": without_secrets(agent["settings"])}
                for role, agent in agents.items()
            },
            "frames": str(self._sampling),
            "renderer": self._film.renderer_name,
            "appearance": self.episode.appearance,
            "optics": self._film.optics,
        }


class _Watched:
    """A person, with a note kept of the frames that they look at."""

    def __init__(self, human: Human, seen_ms: list[int]) -> None:
        self._human, self._seen_ms = human, seen_ms

    def respond(self, cue: Cue, memory: str) -> tuple[Intent, str]:
        # The film's own frames are shared with the assistant, who may have looked at them first.
        frames = tuple(map(_unviewed, cue.frames))
        try:
            return self._human.respond(dataclasses.replace(cue, frames=frames), memory)
        except SystemExit as error:
            raise RuntimeError(f"sys.exit({error.code!r}) was called.") from error
        finally:
            self._seen_ms.extend(time_ms_of(frame) for frame in frames if frame.was_viewed)


def _unviewed(frame: Frame) -> Frame:
    return Frame(frame.time_s, lambda: frame.pixels)


def describe_agent(agent: object, spec: AgentSpec | None) -> dict[str, Any]:
    """An agent's name, settings and prompt version, for the record."""
    settings = getattr(agent, "settings", None)
    if not isinstance(settings, Mapping):
        settings = spec.args if spec else {}
    return {
        "name": str(getattr(agent, "name", None) or (spec.name if spec else type(agent).__name__)),
        "settings": {str(name): value for name, value in settings.items()},
        "prompt_version": getattr(agent, "prompt_version", None),
    }


def secrets_of(agents: Mapping[str, dict[str, Any]]) -> list[str]:
    return secrets_among(*(agent["settings"] for agent in agents.values()))


def failure_of(error: Exception) -> tuple[Failure, str]:
    """Whose failure an exception is, and what to tell the user."""
    if isinstance(error, Outage):
        return "outage", str(error)
    if isinstance(error, AssistantError):
        return "assistant_error", str(error)
    if isinstance(error, PersonError):
        return "person_error", str(error)
    return "crash", f"The simulator raised {summary_of(error)}"


def summary_of(error: BaseException) -> str:
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {Path(where.filename).name}:{where.lineno}: {error}"
