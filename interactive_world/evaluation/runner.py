"""Playing one episode from start to record."""

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from interactive_world.episode import loop
from interactive_world.episode.agents import AgentSpec, default_human, make_agent, require_respond
from interactive_world.episode.film import DrawingError, Film
from interactive_world.episode.frames import Sampling
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.person import PersonError
from interactive_world.errors import Outage
from interactive_world.evaluation.playthrough import OUTPUTS, Playthrough, describe_agent
from interactive_world.evaluation.result import Failure, Result
from interactive_world.evaluation.storage import claim_folder, require_unused
from interactive_world.models.connect import Role
from interactive_world.protocol import Assistant, Human, Reply, Utterance
from interactive_world.rendering.choice import DEFAULT_RENDERER
from interactive_world.tasks.pack import TaskPack, load_task


class _AssistantError(Exception):
    """The assistant's own code raised."""


def run_episode(
    task: str | Path | TaskPack,
    assistant: str | AgentSpec | Assistant,
    *,
    human: str | AgentSpec | Human | None = None,
    seed: int = 0,
    scene: str | None = None,
    frames: str = "paper",
    renderer: str = DEFAULT_RENDERER,
    out: str | Path | None = None,
    on_speech: Callable[[Utterance], None] | None = None,
) -> Result:
    """Play a task, and with ``out`` leave its record and page in that folder.

    Agents are objects, or names as on the command line. Wrong input raises ``InputError`` before
    any work starts. Whatever fails after that makes the result ``invalid``.
    """
    pack, sampling, film = load_task(task), Sampling.parse(frames), Film(renderer)
    folder = None if out is None else Path(out)
    adviser, adviser_spec = _agent(assistant, "assistant")
    person, person_spec = _agent(human or default_human(adviser_spec or AgentSpec("")), "human")
    agents = {
        "assistant": describe_agent(adviser, adviser_spec),
        "human": describe_agent(person, person_spec),
    }
    if folder:
        require_unused(folder, OUTPUTS)
    playthrough = Playthrough(loop.start(pack, seed, scene), film, sampling)
    if folder:
        claim_folder(folder)
    failure: tuple[Failure, str] | None = None
    try:
        _play(playthrough, adviser, person, on_speech or (lambda _: None))
    except KeyboardInterrupt:
        playthrough.finish(folder, agents, ("interrupted", "It was interrupted."))
        raise
    except Outage as outage:
        failure = "outage", str(outage)
    except _AssistantError as error:
        failure = "assistant_error", str(error)
    except PersonError as error:
        failure = "person_error", str(error)
    except Exception as error:
        failure = "crash", f"The simulator raised {_summary(error)}"
    return playthrough.finish(folder, agents, failure)


def _agent(given: object, role: Role) -> tuple[Any, AgentSpec | None]:
    spec = AgentSpec(given) if isinstance(given, str) else given
    if isinstance(spec, AgentSpec):
        return make_agent(spec, role), spec
    if not isinstance(given, Oracle):
        require_respond(given, getattr(given, "__name__", type(given).__name__))
    return given, None


def _play(
    playthrough: Playthrough,
    assistant: Assistant | Oracle,
    human: Human,
    on_speech: Callable[[Utterance], None],
) -> None:
    told = 0
    while True:
        for utterance in playthrough.episode.dialogue[told:]:
            on_speech(utterance)
        told = len(playthrough.episode.dialogue)
        if playthrough.episode.ended_by:
            return
        playthrough.play(_ask(assistant, playthrough), human)


def _ask(assistant: Assistant | Oracle, playthrough: Playthrough) -> Reply | str:
    if isinstance(assistant, Oracle):
        return assistant.advise(playthrough.episode)
    observation = playthrough.observe()
    try:
        return assistant.respond(observation)
    except (Outage, DrawingError):
        raise
    except Exception as error:
        raise _AssistantError(f"The assistant raised {_summary(error)}") from error


def _summary(error: Exception) -> str:
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {Path(where.filename).name}:{where.lineno}: {error}"
