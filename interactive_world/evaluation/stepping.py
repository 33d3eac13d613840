"""An episode played one turn a process, by an agent that has only a shell.

Between turns the folder holds the frames and a journal of what was said and intended. Each call
replays the journal, so the folder holds nothing of the answer until the episode is over.
"""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from interactive_world.episode import loop
from interactive_world.episode.agents import AgentSpec, make_agent
from interactive_world.episode.film import Film
from interactive_world.episode.frames import Sampling
from interactive_world.episode.person import PersonError
from interactive_world.errors import InputError, Outage
from interactive_world.evaluation.playthrough import OUTPUTS, Playthrough, describe_agent
from interactive_world.evaluation.record import save_frames
from interactive_world.evaluation.result import Failure, Result
from interactive_world.evaluation.storage import (
    as_data,
    claim_folder,
    read_json,
    require_unused,
    without_secrets,
    write_json,
)
from interactive_world.protocol import Cue, Intent, Reply, Utterance
from interactive_world.tasks.drawing import scene_source
from interactive_world.tasks.pack import load_task

FORMAT = 1
JOURNAL_FILE = "journal.json"


@dataclass(frozen=True)
class StepSettings:
    task: str
    seed: int
    scene: str | None
    human: AgentSpec
    frames: str
    renderer: str


@dataclass(frozen=True)
class StepReport:
    """``frames`` are this turn's, oldest first. ``result`` is there once the episode is over."""

    request: str
    dialogue: tuple[Utterance, ...]
    frames: tuple[str, ...]
    turns_left: int
    finished: bool
    result: Result | None


@dataclass(frozen=True)
class _Entry:
    reply: Reply
    intents: tuple[Intent, ...]
    memory: str


@dataclass(frozen=True)
class _Journal:
    format: int
    settings: StepSettings
    entries: tuple[_Entry, ...]
    digest: str
    finished: bool


class _Replayed:
    """A person who does again what the journal says they did, at no cost."""

    def __init__(self, entry: _Entry) -> None:
        self._intents, self._memory = iter(entry.intents), entry.memory

    def respond(self, cue: Cue, memory: str) -> tuple[Intent, str]:
        return next(self._intents, Intent()), self._memory


def start_stepping(settings: StepSettings, folder: Path) -> StepReport:
    if without_secrets(settings.human.args) != settings.human.args or "@" in (
        settings.human.url or ""
    ):
        raise InputError("Settings are stored between steps, so pass a secret in the environment.")
    make_agent(settings.human, "human")
    scene = scene_source(settings.scene) if settings.scene else None
    human = replace(settings.human, name=_anchored(settings.human.name))
    settings = replace(settings, task=load_task(settings.task).reference, scene=scene, human=human)
    require_unused(folder, (JOURNAL_FILE, *OUTPUTS))
    playthrough = _replay(settings, ())
    claim_folder(folder)
    return _save(folder, settings, (), playthrough, None)


def take_step(folder: Path, reply: Reply) -> StepReport:
    journal = _read_journal(folder)
    if journal.finished:
        raise InputError(
            f"The episode in {folder} is over. Begin another with `iworld step start`."
        )
    settings, entries = journal.settings, journal.entries
    human = make_agent(settings.human, "human")
    playthrough = _replay(settings, entries)
    if playthrough.episode.digest() != journal.digest:
        raise InputError(
            "The task or the simulator has changed since this episode began. Start again."
        )
    failure: tuple[Failure, str] | None = None
    try:
        playthrough.play(reply, human)
    except Outage as outage:
        failure = "outage", str(outage)
    except PersonError as error:
        failure = "person_error", str(error)
    episode, result = playthrough.episode, None
    if not failure:
        entries = (
            *entries,
            _Entry(episode.turns[-1].reply, episode.turns[-1].intents, episode.memory),
        )
    if failure or episode.ended_by:
        shell: dict[str, Any] = {"name": "iworld step", "settings": {}, "prompt_version": None}
        agents = {"assistant": shell, "human": describe_agent(human, settings.human)}
        result = playthrough.finish(folder, agents, failure)
    return _save(folder, settings, entries, playthrough, result)


def _anchored(name: str) -> str:
    """A person given as ``file.py:Class`` must be found again from any working folder."""
    file, _, class_name = name.rpartition(":")
    return f"{Path(file).resolve()}:{class_name}" if file.endswith(".py") else name


def _replay(settings: StepSettings, entries: tuple[_Entry, ...]) -> Playthrough:
    film, sampling = Film(settings.renderer), Sampling.parse(settings.frames)
    playthrough = Playthrough(
        loop.start(settings.task, settings.seed, settings.scene), film, sampling
    )
    for entry in entries:
        playthrough.play(entry.reply, _Replayed(entry))
    return playthrough


def _save(
    folder: Path,
    settings: StepSettings,
    entries: tuple[_Entry, ...],
    playthrough: Playthrough,
    result: Result | None,
) -> StepReport:
    episode = playthrough.episode
    paths = [] if result else save_frames(folder, playthrough.observe().frames)
    journal = _Journal(FORMAT, settings, entries, episode.digest(), result is not None)
    write_json(folder / JOURNAL_FILE, as_data(journal))
    frames = tuple(str(path.resolve()) for path in paths)
    turns_left = 0 if result else episode.turns_left
    return StepReport(
        episode.instance.request, episode.dialogue, frames, turns_left, bool(result), result
    )


def _read_journal(folder: Path) -> _Journal:
    path = folder / JOURNAL_FILE
    if not path.is_file():
        raise InputError(f"There is no episode in {folder}. Begin one with `iworld step start`.")
    try:
        return TypeAdapter(_Journal).validate_python(read_json(path, FORMAT))
    except ValidationError:
        raise InputError(f"{path} is damaged. Begin again with `iworld step start`.") from None
