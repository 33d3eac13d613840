"""All that passes between the parent, which owns the folder and the limits, and its workers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from interactive_world.episode.agents import AgentSpec
from interactive_world.physics.body.appearance import Appearance
from interactive_world.rendering.renderer import Optics


@dataclass(frozen=True)
class Setup:
    """How each episode of a run is played, by names that any process can look up."""

    assistant: AgentSpec
    human: AgentSpec
    frames: str = "paper"
    renderer: str = "raster"
    optics: Optics = field(default_factory=Optics)
    appearance: Appearance = field(default_factory=Appearance)
    scene: str | None = None
    static: bool = False
    keep_frames: bool = True
    split: str | None = None


@dataclass(frozen=True)
class Job:
    """With a ``record``, the episode is over, and only its frames are wanted."""

    setup: Setup
    task: str
    fingerprint: str
    seed: int
    out: str
    record: bytes | None = None


@dataclass(frozen=True)
class Finished:
    """``record`` is the content of ``episode.json``. Frames are JPEG files, by their times."""

    record: bytes
    row: dict[str, Any]
    frames: Mapping[int, bytes]


@dataclass(frozen=True)
class Broken:
    """The episode could not even be recorded."""

    error: str


@dataclass(frozen=True)
class Lost:
    """Its worker died, perhaps of another episode."""

    error: str


@dataclass(frozen=True)
class Stopped:
    """It was refused leave to make a call."""


Ending = Finished | Broken | Lost | Stopped


@dataclass(frozen=True)
class Recall:
    """Answered with the calls that earlier attempts at this episode paid for."""


@dataclass(frozen=True)
class Leave:
    """Answered with True when a call may be made, or with False if the run is stopping."""


@dataclass(frozen=True)
class Paid:
    """A call was answered. Only a model's ``call`` can be used again."""

    tokens: int
    call: dict[str, Any] | None


@dataclass(frozen=True)
class Busy:
    wait_s: float


@dataclass(frozen=True)
class Compiling:
    pass


Question = Recall | Leave
News = Paid | Busy | Compiling
Event = tuple[int, Question | News | Ending]
"""A job's ticket, and what its worker has to say."""

Post = Callable[[Event], None]


class Line(Protocol):
    """One job's way to reach the parent."""

    def ask(self, question: Question) -> Any: ...

    def tell(self, news: News) -> None: ...


class Workers(Protocol):
    """Each job that is started ends in one ``Ending``, which is posted like all its messages."""

    @property
    def count(self) -> int: ...

    def start(self, ticket: int, job: Job) -> None: ...

    def answer(self, ticket: int, answer: object) -> None: ...

    def close(self) -> None: ...
