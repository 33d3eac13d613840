"""The oracle's play of a pack, kept as far as it got if something goes wrong."""

from dataclasses import dataclass

from interactive_world.authoring.gate.trial import played
from interactive_world.authoring.stalling import stall_of
from interactive_world.episode import loop
from interactive_world.episode.episode import Episode
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.scoring import score
from interactive_world.errors import InputError
from interactive_world.protocol import Command
from interactive_world.tasks.drawing import draw_instance
from interactive_world.tasks.pack import TaskPack, Unbuildable


@dataclass(frozen=True)
class OracleRun:
    """``stages`` holds the episode before each reply, and as it was left.

    ``halt`` says why it could not be played out, and ``refused`` is the warm-up step at fault.
    """

    stages: tuple[Episode, ...]
    halt: str = ""
    refused: Command | None = None

    @property
    def episode(self) -> Episode:
        return self.stages[-1]

    @property
    def passed(self) -> bool:
        return not self.halt and score(self.episode).passed

    @property
    def action_count(self) -> int:
        return sum(bool(action.moments_ms) for action in self.episode.since_request)


def run_oracle(pack: TaskPack, seed: int = 0, scene: str | None = None) -> OracleRun:
    """Raises only if the pack cannot be drawn at all, which leaves nothing to show."""
    try:
        opening = loop.start(pack, seed, scene)
    except InputError:
        if stalled := _stalled_warm_up(pack, seed, scene):
            return stalled
        raise
    stages: list[Episode] = []
    try:
        for stage in played(opening, Oracle()):
            stages.append(stage)
    except InputError as fault:
        return OracleRun(tuple(stages), str(fault))
    return OracleRun(tuple(stages))


def _stalled_warm_up(pack: TaskPack, seed: int, scene: str | None) -> OracleRun | None:
    """The first draw that gets as far as its warm-up, played up to the step that is refused."""
    for attempt in range(loop.MAX_ATTEMPTS):
        try:
            instance = draw_instance(pack, seed, attempt, scene)
        except Unbuildable:
            continue
        stall = stall_of(instance)
        return OracleRun((stall.episode,), stall.cause, stall.refused) if stall else None
    return None
