"""A simulator and benchmark for assistants on wearable cameras."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gymnasium

from interactive_world.errors import InputError, Outage
from interactive_world.physics.body.appearance import Appearance
from interactive_world.protocol import (
    Assistant,
    Command,
    Cue,
    Frame,
    Human,
    Intent,
    Observation,
    Reply,
)
from interactive_world.version import VERSION

if TYPE_CHECKING:
    from interactive_world.episode.episode import Episode
    from interactive_world.episode.loop import start, step
    from interactive_world.episode.scoring import score
    from interactive_world.evaluation.result import Result
    from interactive_world.evaluation.runner import run_episode
    from interactive_world.evaluation.stored import replay
    from interactive_world.semantics.facts import Facts
    from interactive_world.semantics.predicates.users import predicate
    from interactive_world.semantics.world import World
    from interactive_world.tasks.pack import load_task

__version__ = VERSION
__all__ = [
    "Appearance",
    "Assistant",
    "Command",
    "Cue",
    "Episode",
    "Facts",
    "Frame",
    "Human",
    "InputError",
    "Intent",
    "Observation",
    "Outage",
    "Reply",
    "Result",
    "World",
    "load_task",
    "predicate",
    "replay",
    "run_episode",
    "score",
    "start",
    "step",
]

# These bring in Numba and the simulator, so they are imported on first use.
_MODULES = {
    "Episode": "episode.episode",
    "Facts": "semantics.facts",
    "Result": "evaluation.result",
    "World": "semantics.world",
    "load_task": "tasks.pack",
    "predicate": "semantics.predicates.users",
    "replay": "evaluation.stored",
    "run_episode": "evaluation.runner",
    "score": "episode.scoring",
    "start": "episode.loop",
    "step": "episode.loop",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


# In a checkout, four of the sub-packages lie beside this folder rather than in it.
_checkout = Path(__file__).resolve().parent.parent
if not (Path(__file__).parent / "taskpacks").is_dir() and (_checkout / "taskpacks").is_dir():
    __path__.append(str(_checkout))

for _id, _entry_point in (
    ("InteractiveWorld/Assist-v0", "interactive_world.episode.env:AssistEnv"),
    ("InteractiveWorld/Act-v0", "interactive_world.episode.act_env:ActEnv"),
):
    if _id not in gymnasium.registry:
        gymnasium.register(_id, _entry_point)
