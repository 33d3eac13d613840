"""The assistant that knows the answer, but has only English to get it across."""

import math
from collections.abc import Sequence
from dataclasses import replace

from interactive_world.episode.episode import Action, Episode
from interactive_world.episode.guiding import detour
from interactive_world.episode.person import percept_of
from interactive_world.episode.scoring import goals_hold
from interactive_world.language.phrasing import say_command, say_correction
from interactive_world.protocol import Command, Correction, Reply
from interactive_world.semantics import processes
from interactive_world.semantics.formula import Formula, holds
from interactive_world.semantics.world import World
from interactive_world.tasks.instance import AVOID, Step

_EFFECTS = {
    "Grab": "held",
    "Open": "open",
    "OpenDoor": "open",
    "Close": "closed",
    "CloseDoor": "closed",
    "TurnOn": "running",
    "TurnOff": "off",
}
_HELD_TARGET = {"Put": 0, "PutInside": 0, "PutOnFloor": 0, "Pour": 1, "Stir": 1}
_RESTING_TARGET = {"Put": 1, "PutInside": 1, "Pour": 0, "Stir": 0}
# A later step on the same thing, from the same group, supersedes an earlier one.
_RIVALS = (
    ("Grab", "Put", "PutInside", "PutOnFloor"),
    ("Open", "OpenDoor", "Close", "CloseDoor"),
    ("TurnOn", "TurnOff"),
)
_WAIT_ROUNDING_S = 10


class Oracle:
    """Closed-loop and without memory: it can be asked what to say in any state of any episode."""

    name = "oracle"

    def advise(self, episode: Episode) -> Reply:
        if episode.pending or (episode.doing and episode.doing.source == "told"):
            return Reply("silent")
        step = _next_step(episode)
        if step is None or (not episode.routine and goals_hold(episode, episode.world.facts)):
            return Reply("done")
        if step.when and not holds(step.when, episode.world.facts):
            return Reply("silent")
        percept = percept_of(episode)
        if step.command.verb == AVOID:
            return Reply("interrupt", say_correction(Correction(*step.command.targets), percept))
        command = _first_needed(episode, _with_duration(episode.world, step))
        commands = (not episode.instance.sighted and detour(episode, command)) or [command]
        return Reply("interrupt", " ".join(say_command(each, percept) for each in commands))


def _next_step(episode: Episode) -> Step | None:
    """The first step that the actions so far, read in order, have not seen to."""
    actions, position = episode.since_request, 0
    at_request = episode.checkpoint_before(episode.requested_ms + 1)
    worlds = [at_request, *(action.after for action in actions if action.after), episode.world]
    script = episode.instance.oracle
    for index, step in enumerate(script):
        if step.command.verb == AVOID:
            planned = (*episode.routine, *([episode.doing.command] if episode.doing else []))
            if any(step.command.targets[0] in command.targets for command in planned):
                return step
            continue
        effect = step.until or _effect(step.command)
        if effect:
            reached = (i for i in range(position, len(worlds)) if holds(effect, worlds[i].facts))
        else:
            later = range(position, len(actions))
            reached = (i + 1 for i in later if _carries_out(actions[i], step.command))
        if (found := next(reached, None)) is None:
            world = episode.world
            idle = processes.next_breakpoint_ms(world.scene, world.state) is None
            stalled = step.command.verb == "Wait" and step.until and idle
            return (_undone(script[:index], world) if stalled else None) or step
        position = min(found, len(actions))
    if episode.routine or episode.doing:
        return None
    return _undone(script, episode.world) or _letting_go(script, episode.world)


def _undone(steps: Sequence[Step], world: World) -> Step | None:
    """A finished step whose effect should still stand, but has been reversed."""
    latest = {
        (step.command.targets[0], group): step
        for step in steps
        for group in _RIVALS
        if step.command.verb in group
    }
    for step in latest.values():
        if (effect := _effect(step.command)) and not holds(effect, world.facts):
            return Step(step.command)
    return None


def _letting_go(steps: Sequence[Step], world: World) -> Step | None:
    """Putting down something that the script never picked up."""
    wanted = [step.command.targets[0] for step in steps if step.command.verb == "Grab"]
    strays = (key for key in world.state.held().values() if key not in wanted)
    return next((Step(Command("Put", (key,))) for key in strays), None)


def _effect(command: Command) -> Formula | None:
    return (_EFFECTS[command.verb], command.targets[0]) if command.verb in _EFFECTS else None


def _carries_out(action: Action, command: Command) -> bool:
    did = action.command
    same_targets = did.targets[: len(command.targets)] == command.targets
    return action.completed and did.verb == command.verb and same_targets


def _with_duration(world: World, step: Step) -> Command:
    """An open-ended wait lasts until the first change that would end it."""
    if step.command != Command("Wait") or step.until is None:
        return step.command
    later = world
    while not holds(step.until, later.facts):
        next_ms = processes.next_breakpoint_ms(later.scene, later.state)
        if next_ms is None:
            return replace(step.command, amount=_WAIT_ROUNDING_S)
        later = later.advance(next_ms)
    rounds = math.ceil((later.now_ms - world.now_ms) / 1000 / _WAIT_ROUNDING_S)
    return replace(step.command, amount=max(rounds, 1) * _WAIT_ROUNDING_S)


def _first_needed(episode: Episode, command: Command) -> Command:
    """The command, or what must come before it now that things stand as they do."""
    scene, state = episode.world.scene, episode.world.state
    if command.verb in _RESTING_TARGET and len(command.targets) == 2:
        receiver = command.targets[_RESTING_TARGET[command.verb]]
        if state[receiver].hand:
            return Command("Put", (receiver,))
    if command.verb in _HELD_TARGET:
        needed = command.targets[_HELD_TARGET[command.verb]]
        if not state[needed].hand:
            command = Command("Grab", (needed,))
    for key in command.targets:
        if key not in scene.things:
            continue
        for container in scene.shut_in(state, key):
            return _first_needed(episode, Command("Open", (container,)))
        if not episode.awareness.knows(scene[key]):
            return _go_and_find(episode, key)
    held = state.held()
    needs_a_hand = command.verb in ("LookAt", "AnswerPhone", *_EFFECTS)
    if needs_a_hand and len(held) == 2 and command.targets[0] not in held.values():
        return Command("Put", (held["right"],))
    return command


def _go_and_find(episode: Episode, key: str) -> Command:
    scene, state = episode.world.scene, episode.world.state
    for holder in scene.holders(state, key):
        if episode.awareness.knows(scene[holder]):
            return Command("LookAt" if episode.instance.sighted else "Walk", (holder,))
    room = scene.room_at(episode.world.facts.centre(key))
    there = scene.room_at(state.body.position) == room
    return Command("LookScan") if there else Command("Walk", (room,))
