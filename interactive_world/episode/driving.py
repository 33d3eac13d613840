"""Driving the person by commands, with no assistant. ``iworld sim`` and Act-v0 both run this."""

from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Real

from interactive_world.episode import acting, loop
from interactive_world.episode.appearance import Looks, appearance_of
from interactive_world.episode.briefing import briefing
from interactive_world.episode.episode import Ending, Episode, Turn
from interactive_world.episode.person import percept_of
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.physics.pose import ground_distance
from interactive_world.physics.scene import load_scene
from interactive_world.protocol import Command, Reply
from interactive_world.semantics.planning import read_command
from interactive_world.semantics.world import Outcome
from interactive_world.tasks.drawing import scene_source
from interactive_world.tasks.instance import Instance, Limits

DEFAULT_SCENE = "home_01"
MAX_COMMANDS = 10_000


@dataclass(frozen=True)
class Drive:
    """An episode in which each turn is one command, and how the latest one went.

    With ``known_only``, a command may name only what the person knows of. ``remarks`` are what a
    task's events had them say during the latest command.
    """

    episode: Episode
    known_only: bool = False
    outcome: Outcome | None = None
    remarks: tuple[str, ...] = ()

    def __deepcopy__(self, memo: object) -> "Drive":
        return self

    @classmethod
    def of(cls, opening: Episode, most_commands: int, known_only: bool = False) -> "Drive":
        """Take the person over at the start of an episode."""
        limits = replace(opening.instance.limits, turns=most_commands)
        instance = replace(opening.instance, limits=limits)
        return cls(replace(opening, instance=instance), known_only)

    @cached_property
    def percept_text(self) -> str:
        return briefing(percept_of(self.episode))

    def do(self, given: object) -> "Drive":
        """Carry a command through. Whatever cannot be read or done is an outcome, not an error."""
        episode = self._next_turn()
        try:
            command = read_command(_well_typed(given))
            if self.known_only:
                targets = tuple(_known(episode, name) for name in command.targets)
                command = replace(command, targets=targets)
        except Refusal as refusal:
            outcome = Outcome(False, refusal.reason, refusal.detail)
        else:
            episode = _carried_out(episode, command)
            outcome = episode.actions[-1].outcome
        spoken = episode.dialogue[len(self.episode.dialogue) :]
        remarks = tuple(each.text for each in spoken if each.text != outcome.detail)
        if episode.turns_left <= 0:
            episode = _ended(episode, "turn_limit")
        return Drive(episode, self.known_only, outcome, remarks)

    def finish(self) -> "Drive":
        """End the episode, so that it can be scored."""
        return Drive(_ended(self._next_turn(), "done"), self.known_only, Outcome(True))

    def _next_turn(self) -> Episode:
        episode = self.episode
        loop.require_unfinished(episode)
        return replace(episode, turns=(*episode.turns, Turn(episode.now_ms, Reply())))


def open_scene(scene: str, appearance: Looks = None) -> Episode:
    """A place with nothing to achieve in it."""
    loaded = load_scene(scene_source(scene))
    instance = Instance(
        task="",
        title=loaded.layout.name,
        category="guidance",
        seed=0,
        attempt=0,
        scene=loaded,
        start=loaded.initial.body,
        roles={},
        sighted=True,
        pace="action",
        known=(),
        withheld={},
        warmup=(),
        request="",
        routine=(),
        events=(),
        evidence=(),
        goals=(),
        never=(),
        limits=Limits(0, None, None, None),
        play_out_ms=0,
        oracle=(),
    )
    return loop.opening(instance, appearance_of(appearance))


def _carried_out(episode: Episode, command: Command) -> Episode:
    world = episode.world
    plan = world.plan(command, episode.awareness.ignorance(world.scene))
    episode = acting.begin(episode, command, "told", plan)
    if episode.doing:
        episode = acting.pass_time(episode, episode.world.free_at_ms)
    # The routine is not carried out for the driver, but it still says what is left to do.
    if episode.routine[:1] == (command,) and episode.actions[-1].completed:
        return replace(episode, routine=episode.routine[1:])
    return episode


def _ended(episode: Episode, ending: Ending) -> Episode:
    later = acting.pass_time(episode, episode.now_ms + episode.instance.play_out_ms)
    return replace(later, ended_by=ending)


def _well_typed(given: object) -> Command | str:
    if isinstance(given, str):
        return given.encode(errors="replace").decode()
    if isinstance(given, Command) and isinstance(given.targets, tuple | list):
        words = given.verb, given.option, *given.targets
        amount: object = given.amount
        if all(isinstance(word, str) for word in words) and isinstance(amount, Real | None):
            return replace(given, targets=tuple(given.targets))
    raise Refusal(
        Reason.MALFORMED_COMMAND,
        "Expected text such as [Grab] <mug>, or a Command such as Command('Grab', ('mug',)).",
    )


def _known(episode: Episode, name: str) -> str:
    """A bare noun is the one in hand, or else the nearest that the person knows of."""
    scene, state, awareness = episode.world.scene, episode.world.state, episode.awareness
    if name not in scene.things and (room := scene.room_meant_by(name)):
        return room
    known = [key for key in scene.meant_by(name) if awareness.knows(scene[key])]
    if not known:
        raise Refusal(Reason.NO_OBJECT, acting.UNKNOWN)

    def distance(key: str) -> float:
        glimpse = awareness.noticed.get(key)
        centre = glimpse.centre if glimpse else episode.world.facts.centre(key)
        return -1 if state[key].hand else round(ground_distance(state.body.position, centre), 6)

    return min(known, key=distance)
