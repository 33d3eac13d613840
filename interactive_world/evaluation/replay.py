"""Playing a stored episode again from its record, with no model."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from interactive_world.episode import loop
from interactive_world.episode.episode import Episode
from interactive_world.episode.film import Film
from interactive_world.errors import InputError
from interactive_world.evaluation.sources import stored_pack, stored_scene
from interactive_world.physics.body.appearance import Appearance
from interactive_world.protocol import Cue, Intent, Reply
from interactive_world.rendering.renderer import Optics
from interactive_world.tasks.drawing import draw_instance
from interactive_world.tasks.pack import Unbuildable

_REPLY, _INTENTS = TypeAdapter(Reply), TypeAdapter(tuple[Intent, ...])


class Diverged(InputError):
    """The replay did not reach the recorded states."""


@dataclass(frozen=True)
class Replay:
    """``course`` holds the episode before its first turn, and after each."""

    course: tuple[Episode, ...]
    renderer: str
    optics: Optics

    @property
    def opening(self) -> Episode:
        return self.course[0]

    @property
    def episode(self) -> Episode:
        return self.course[-1]

    def film(self, renderer: str | None = None) -> Film:
        """A camera like the one that drew the frames sent."""
        return Film(renderer or self.renderer, self.optics)


class Repeating:
    """A person who does again what they are known to have done, at no cost."""

    def __init__(self, intents: Iterable[Intent], memory: str = "") -> None:
        self._intents, self._memory = iter(intents), memory

    def respond(self, cue: Cue, memory: str) -> tuple[Intent, str]:
        return next(self._intents, Intent()), self._memory


def replay(record: Mapping[str, Any]) -> Replay:
    """Raises ``Diverged`` unless the states are the very ones that the record's digest pins."""
    try:
        settings, drawn = record["settings"], record["instance"]
        optics = TypeAdapter(Optics).validate_python(settings["optics"])
        looks = TypeAdapter(Appearance).validate_python(settings["appearance"])
        moves = [
            (_REPLY.validate_python(_bare(turn["reply"])), _intents(turn["intents"]))
            for turn in record["turns"]
        ]
        draw = stored_pack(record), drawn["seed"], drawn["attempt"], stored_scene(record)
        digest, renderer = record["result"]["digest"], settings["renderer"]
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError) as fault:
        raise InputError(f"The record is damaged: {type(fault).__name__}: {fault}"[:300]) from None
    try:
        course = [loop.opening(draw_instance(*draw), looks)]
    except Unbuildable:
        raise _diverged(record) from None
    for reply, intents in moves:
        if course[-1].ended_by:
            raise _diverged(record)
        course.append(loop.step(course[-1], reply, Repeating(intents)))
    if course[-1].digest() != digest:
        raise _diverged(record)
    return Replay(tuple(course), renderer, optics)


def _intents(stored: Iterable[Mapping[str, Any]]) -> tuple[Intent, ...]:
    return _INTENTS.validate_python([_bare(intent) for intent in stored])


def _bare(move: Mapping[str, Any]) -> dict[str, Any]:
    """Without the notes that a user's own agent may have filled with anything."""
    notes = ("usage", "raw", "memory", "frames_ms", "rejected")
    return {name: value for name, value in move.items() if name not in notes}


def _diverged(record: Mapping[str, Any]) -> Diverged:
    return Diverged(
        "This episode does not replay to its digest. Its record or a mesh file has been changed, "
        f"or it needs release {str(record.get('version'))[:20]}, which made it."
    )
