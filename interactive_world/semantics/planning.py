"""From a command to a timeline, or to a refusal."""

import math
from dataclasses import replace

from interactive_world.errors import InputError, did_you_mean
from interactive_world.language.grammar import parse_command, read_option, takes_targets, usage
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import NO_IGNORANCE, Ignorance, Mishap, Rehearsal
from interactive_world.motion.timeline import Deed, Timeline
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import ground_distance
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import WorldState
from interactive_world.protocol import Command, Verb
from interactive_world.scenes.layout import Room
from interactive_world.semantics.primitives import MODULES
from interactive_world.semantics.primitives.registry import PRIMITIVES

VERBS: tuple[Verb, ...] = tuple(
    entry.verb
    for module in MODULES
    for entry in PRIMITIVES.values()
    if entry.plan.__module__ == module.__name__
)


def read_command(command: Command | str) -> Command:
    """A well-formed command, from text or from an agent."""
    try:
        command = parse_command(command, VERBS) if isinstance(command, str) else command
    except InputError as error:
        raise Refusal(Reason.MALFORMED_COMMAND, str(error)) from None
    if command.verb not in PRIMITIVES:
        hint = did_you_mean(command.verb, PRIMITIVES)
        raise Refusal(Reason.MALFORMED_COMMAND, f"There is no verb [{command.verb}].{hint}")
    verb = PRIMITIVES[command.verb].verb
    amount_fits = command.amount is None or (verb.unit and math.isfinite(command.amount))
    option_fits = verb.option or not command.option
    if not (takes_targets(verb, len(command.targets)) and amount_fits and option_fits):
        raise Refusal(Reason.MALFORMED_COMMAND, f"Expected {usage(verb)}.")
    if command.verb == "Put" and command.targets[1:2] in (("floor",), ("floor_1",)):
        on_floor = command.targets[0], *command.targets[2:]
        return read_command(replace(command, verb="PutOnFloor", targets=on_floor))
    if verb.option != "relation":
        return command
    try:
        return replace(command, option=read_option(command.option, verb, len(command.targets)))
    except InputError as error:
        raise Refusal(Reason.MALFORMED_COMMAND, str(error)) from None


def plan(
    scene: Scene, state: WorldState, command: Command | str, ignorance: Ignorance = NO_IGNORANCE
) -> Timeline | Refusal:
    """Work out an action without changing anything."""
    rehearsal = Rehearsal(scene, state, ignorance)
    try:
        command = read_command(command)
        targets = [_target(scene, state, name, command.verb) for name in command.targets]
        extras = {"amount": command.amount, "option": command.option or None}
        given = {name: value for name, value in extras.items() if value is not None}
        PRIMITIVES[command.verb].plan(rehearsal, *targets, **given)
    except Refusal as refusal:
        return refusal.with_traceback(None)
    except Mishap as mishap:
        rehearsal.end_segment()
        return Timeline.of(state.body, rehearsal.keyframes, str(mishap))
    if not any(k.deed and k.deed.name == command.verb for k in rehearsal.keyframes):
        rehearsal.move(
            ms=0 if rehearsal.keyframes else 300,
            deed=Deed(command.verb, tuple(t.key for t in targets)),
        )
    rehearsal.end_segment()
    return Timeline.of(state.body, rehearsal.keyframes)


def _target(scene: Scene, state: WorldState, name: str, verb: str) -> Thing | Room:
    """A key, a room for Walk, or a name: the one in hand, or else the nearest."""
    room = None if name in scene.things else scene.room_meant_by(name)
    if room and verb == "Walk":
        return scene.rooms[room]
    if room:
        raise Refusal(Reason.MISSING_AFFORDANCE, f"The {scene.rooms[room].name} is a room.")
    if keys := [key for key in scene.meant_by(name) if scene.is_there(state, key)]:
        if len(keys) == 1:
            return scene[keys[0]]
        geometry, here = geometry_of(scene, state), state.body.position
        distances = {
            key: 0 if state[key].hand else round(ground_distance(here, geometry.centre(key)), 6)
            for key in keys
        }
        return scene[min(keys, key=distances.__getitem__)]
    raise Refusal(Reason.NO_OBJECT, "I can't find that here.")
