"""Playing one episode from start to record."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from interactive_world.episode import loop
from interactive_world.episode.agents import AgentSpec
from interactive_world.episode.appearance import Looks
from interactive_world.episode.film import DrawingError, Film
from interactive_world.episode.oracle import Oracle
from interactive_world.errors import Outage
from interactive_world.evaluation.playthrough import (
    AssistantError,
    Playthrough,
    describe_agent,
    failure_of,
    secrets_of,
    summary_of,
)
from interactive_world.evaluation.preparation import Prepared, prepare
from interactive_world.evaluation.result import Result
from interactive_world.evaluation.secrecy import redacted
from interactive_world.evaluation.storage import claim_folder
from interactive_world.protocol import Assistant, Human, Reply, Utterance
from interactive_world.rendering.choice import DEFAULT_RENDERER
from interactive_world.rendering.renderer import Optics
from interactive_world.tasks.pack import TaskPack


def run_episode(
    task: str | Path | TaskPack,
    assistant: str | AgentSpec | Assistant,
    *,
    human: str | AgentSpec | Human | None = None,
    seed: int = 0,
    scene: str | None = None,
    appearance: Looks = None,
    frames: str = "paper",
    renderer: str = DEFAULT_RENDERER,
    optics: Optics | None = None,
    out: str | Path | None = None,
    on_speech: Callable[[Utterance], None] | None = None,
) -> Result:
    """Play a task, and with ``out`` leave its record and page in that folder.

    Agents are objects, or names as on the command line. Wrong input raises ``InputError`` before
    any work starts. Whatever fails after that makes the result ``invalid``.
    """
    prepared = prepare(task, assistant, human, frames, renderer, out, optics)
    return run_prepared(prepared, seed, scene, appearance, on_speech)


def run_prepared(
    prepared: Prepared,
    seed: int = 0,
    scene: str | None = None,
    appearance: Looks = None,
    on_speech: Callable[[Utterance], None] | None = None,
) -> Result:
    """The part of ``run_episode`` that needs the simulator."""
    assistant, human, folder = prepared.assistant, prepared.human, prepared.folder
    agents = {
        "assistant": describe_agent(assistant.player, assistant.spec),
        "human": describe_agent(human.player, human.spec),
    }
    secrets = secrets_of(agents)

    def tell(utterance: Utterance) -> None:
        if on_speech:
            on_speech(replace(utterance, text=redacted(utterance.text, secrets)))

    opening = loop.start(prepared.pack, seed, scene, appearance=appearance)
    playthrough = Playthrough(opening, Film(prepared.renderer, prepared.optics), prepared.sampling)
    if folder:
        claim_folder(folder)
    try:
        _play(playthrough, assistant.player, human.player, tell)
    except KeyboardInterrupt:
        playthrough.finish(folder, agents, ("interrupted", "It was interrupted."))
        raise
    except Exception as error:
        return playthrough.finish(folder, agents, failure_of(error))
    return playthrough.finish(folder, agents)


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
    except (Exception, SystemExit) as error:
        raise AssistantError(f"The assistant raised {summary_of(error)}") from error
