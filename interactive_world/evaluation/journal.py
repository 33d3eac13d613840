"""What ``iworld step`` keeps between calls: the settings, and what was said and intended."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from interactive_world.episode.agents import AgentSpec
from interactive_world.episode.appearance import USUAL
from interactive_world.errors import InputError
from interactive_world.evaluation.storage import (
    OUTPUTS,
    as_data,
    read_json,
    require_unused,
    write_json,
)
from interactive_world.models.secrecy import secrets_in
from interactive_world.physics.body.appearance import Appearance
from interactive_world.protocol import Intent, Reply
from interactive_world.rendering.choice import check_renderer
from interactive_world.rendering.renderer import Optics
from interactive_world.tasks.pack import load_task

FORMAT = 1
JOURNAL_FILE = "journal.json"

_START_AGAIN = "Begin another with `iworld step start`."


@dataclass(frozen=True)
class StepSettings:
    task: str
    seed: int
    scene: str | None
    human: AgentSpec
    frames: str
    renderer: str
    appearance: Appearance = USUAL
    optics: Optics = field(default_factory=Optics)


@dataclass(frozen=True)
class Entry:
    reply: Reply
    intents: tuple[Intent, ...]
    memory: str
    person_frames_ms: tuple[int, ...]


@dataclass(frozen=True)
class Journal:
    settings: StepSettings
    entries: tuple[Entry, ...]
    digest: str
    finished: bool


def check_start(settings: StepSettings, folder: Path) -> None:
    """Refuse what can be refused without importing the simulator."""
    load_task(settings.task)
    check_renderer(settings.renderer)
    require_unused(folder, (JOURNAL_FILE, *OUTPUTS))
    if any(secrets_in(settings.human.args)) or set("@?") & set(settings.human.url or ""):
        raise InputError(
            "Settings are stored between steps, so they cannot hold a secret, or a URL with a "
            "user or a query. Pass the secret in an environment variable."
        )


def write_journal(folder: Path, journal: Journal) -> None:
    write_json(folder / JOURNAL_FILE, {"format": FORMAT, **as_data(journal)})


def read_unfinished(folder: Path) -> Journal:
    path = folder / JOURNAL_FILE
    if not path.is_file():
        raise InputError(
            f"There is no episode to step in {folder}. Begin one with `iworld step start`."
        )
    try:
        journal = TypeAdapter(Journal).validate_python(read_json(path, FORMAT))
    except (InputError, ValidationError):
        raise InputError(f"{path} is damaged, or from another release. {_START_AGAIN}") from None
    if journal.finished:
        raise InputError(f"The episode in {folder} is over. {_START_AGAIN}")
    return journal
