"""One full-size request before a long run, so that a server's limits show before it starts."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from interactive_world.episode.agents import PlayerRole
from interactive_world.episode.episode import Episode
from interactive_world.episode.film import Film
from interactive_world.episode.person import percept_of
from interactive_world.errors import InputError
from interactive_world.evaluation.preparation import Agent, Prepared
from interactive_world.models.connect import vendor_of
from interactive_world.models.failures import LimitError
from interactive_world.models.messages import Completion
from interactive_world.models.vendors import LOCAL
from interactive_world.protocol import (
    MAX_FRAMES,
    Cue,
    Frame,
    Observation,
    Percept,
    Usage,
    Utterance,
)

OnCheck = Callable[[PlayerRole, Usage], None]

LONG_TASK_TURNS = 30

_ADVICE = "Open the second drawer from the top, just left of the sink, and then take out the keys."
_ANSWER = "All right, I'll do that."


def check_limits(prepared: Prepared, role: PlayerRole, opening: Episode) -> Usage | None:
    """Send that role's model a request as large as the last turn of ``opening`` would be.

    Returns what it cost, or ``None`` if no model plays the role. A limit raises ``InputError``, and
    a server that is down ``Outage``. Nothing is left behind in the agent or the episode.
    """
    rehearse = getattr(_agent(prepared, role).player, "rehearse", None)
    if rehearse is None:
        return None
    (present,) = Film(prepared.renderer, prepared.optics).frames(opening, [opening.now_ms])
    frames = tuple(Frame(time_s, lambda: present.pixels) for time_s in range(MAX_FRAMES))
    exchange = Utterance("assistant", _ADVICE, 100.0), Utterance("person", _ANSWER, 100.0)
    dialogue = opening.dialogue + exchange * opening.turns_left
    try:
        completion: Completion = rehearse(
            Observation(opening.instance.request, dialogue, frames, turns_left=1, time_s=100.0)
            if role == "assistant"
            else Cue(_ADVICE, _knowing_everything(opening), dialogue, frames)
        )
    except LimitError as error:
        raise InputError(f"A full-size request for --{role} failed. {error}") from None
    return completion.usage


def roles_worth_checking(
    prepared: Prepared, opening: Episode, check: bool | None
) -> list[PlayerRole]:
    """Unasked, only a local model in a long task: its limits are unknown, and a request is free."""
    roles: list[PlayerRole] = list(get_args(PlayerRole))
    if check is not None:
        return roles if check else []
    specs = {role: _agent(prepared, role).spec for role in roles}
    local = [role for role, spec in specs.items() if spec and vendor_of(spec.name) == LOCAL.name]
    return local if opening.turns_left > LONG_TASK_TURNS else []


def _agent(prepared: Prepared, role: PlayerRole) -> Agent:
    return prepared.assistant if role == "assistant" else prepared.human


def _knowing_everything(opening: Episode) -> Percept:
    """The longest list of things, with nothing that would keep the frames from being sent."""
    scene, state = opening.world.scene, opening.world.state
    awareness = replace(opening.awareness, sighted=True, withheld={})
    aware = replace(opening, awareness=awareness.noticing(scene, state, tuple(scene.things)))
    return replace(percept_of(aware), sighted=True)
