"""What must hold after any commands at all."""

import pytest

from interactive_world.motion.posture import body_capsules
from interactive_world.physics.geometry import geometry_of, probes
from interactive_world.physics.placing import footprint
from interactive_world.physics.state import volume_ml
from interactive_world.protocol import Command
from interactive_world.seeding import Draws
from interactive_world.semantics.planning import VERBS
from interactive_world.semantics.world import World
from interactive_world.tasks.drawing import draw_instance
from interactive_world.tasks.pack import load_task

# What each argument is usually drawn from. One in eight is anything at all.
SUITED = {
    "Grab": ["grab"],
    "Put": ["held", "support"],
    "PutInside": ["held", "contain"],
    "PutOnFloor": ["held", "support"],
    "Open": ["open"],
    "Close": ["open"],
    "OpenDoor": ["passage"],
    "CloseDoor": ["passage"],
    "TurnOn": ["switch"],
    "TurnOff": ["switch"],
    "Pour": ["fill", "held"],
    "Stir": ["fill", "held"],
    "LookAt": ["read"],
}
AMOUNTS = {"m": (-2, 3), "deg": (-200, 200), "s": (-1, 30), "ml": (-10, 300)}
OFTEN = [verb for verb in VERBS if verb.name in ("Grab", "Put", "PutInside", "Open")]


def random_command(world, draws):
    verb, scene = draws.choice([*VERBS, *OFTEN * 3]), world.scene
    targets = []
    for index in range(len(verb.targets) - draws.integer(0, verb.optional)):
        wanted = SUITED.get(verb.name, [None])[index]
        suited = [key for key in scene.keys if wanted and scene[key].can(wanted)]
        options = list(world.state.held().values()) if wanted == "held" else suited
        targets.append(draws.choice(options if options and draws.integer(0, 7) else scene.keys))
    amount = round(draws.uniform(*AMOUNTS[verb.unit]), 2) if verb.unit else None
    return Command(verb.name, tuple(targets), amount)


def check_the_body(scene, state):
    geometry = geometry_of(scene, state)
    # Poses between keyframes are only sampled by the planner, so a graze is allowed for.
    trunk = [(*limb[:6], limb[6] - 0.025) for limb in body_capsules(state.body)]
    assert geometry.capsule_hit(trunk, geometry.solid()) is None


def check_the_things(scene, state):
    geometry, carried = geometry_of(scene, state), state.carried()
    hands = [thing.hand for thing in state.things.values() if thing.hand]
    assert len(hands) == len(set(hands))
    for key, now in state.things.items():
        assert not (now.hand and now.support)
        if now.pose == scene.initial[key].pose or key in carried:
            continue
        thing = scene[key]
        if now.support:
            surface = scene[now.support].part.surface
            assert now.pose.position[2] == pytest.approx(surface.centre[2], abs=0.001)
            for axis, half in enumerate(footprint(thing.model, now.pose.yaw / 100)):
                off_centre = abs(now.pose.position[axis] - surface.centre[axis])
                assert off_centre + half <= surface.half[axis] + 0.002
        else:
            assert 0 <= now.pose.z <= 20
        shape = probes([geometry.frame(key)], thing.part.colliders, (-0.004, -0.004, -0.004))
        assert geometry.box_hit(shape, geometry.solid([key, *state.resting_on(key)])) is None


def total_ml(state):
    return sum(volume_ml(thing.contents) for thing in state.things.values())


@pytest.mark.parametrize("seed", range(6))
def test_any_commands_leave_a_sound_world(seed):
    scene = draw_instance(load_task(("GUIDE_01", "DECIDE_01")[seed % 2]), seed).scene
    world, draws, done = World(scene, scene.initial), Draws("commands", seed), 0
    for _ in range(60):
        command = random_command(world, draws)
        later, outcome = world.do(command)
        if not outcome.ok:
            assert later is world
            assert outcome.reason
            assert not any(key in outcome.detail for key in scene.keys)
            continue
        moving, done = world.begin(world.plan(command)), done + 1
        for time_ms in range(world.now_ms, later.now_ms, 400):
            check_the_body(scene, moving.advance(time_ms).state)
        if draws.integer(0, 3) == 0:
            stopped = moving.advance(draws.integer(world.now_ms, later.now_ms)).stop()
            later = stopped.advance(stopped.free_at_ms)
        world = later
        check_the_body(scene, world.state)
        check_the_things(scene, world.state)
        assert total_ml(world.state) == total_ml(scene.initial)
    assert done > 15
