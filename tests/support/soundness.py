"""Checks that nothing passes through anything while an action is under way."""

from interactive_world.motion.posture import body_capsules
from interactive_world.physics import sweeping
from interactive_world.physics.geometry import frame_index, frames_of, geometry_of, probes


def check_clear(world, key):
    """Neither the body nor a thing, with all that travels with it, is inside anything."""
    scene, state = world.scene, world.state
    geometry = geometry_of(scene, state)
    frames = frames_of(scene, state) if scene.is_carried(state, key) else geometry.frames
    trunk = [(*limb[:6], limb[6] - 0.025) for limb in body_capsules(state.body)]
    assert geometry.capsule_hit(trunk, geometry.solid()) is None
    rugs = scene.rugs
    for own in sweeping.travelling_with(scene, state, key):
        if boxes := scene[own].part.colliders:
            shape = probes([frames[frame_index(scene[own])]], boxes, (-0.005, -0.005, -0.005))
            others = geometry.solid([own, *rugs])
            assert geometry.box_hit(shape, others) is None
            assert shape.low[:, 2].min() > 0


def watched(world, command, key, every_ms=200):
    """The world after a command, checked all the way."""
    timeline = world.plan(command)
    assert not isinstance(timeline, Exception), f"{command}: {timeline}"
    world = world.begin(timeline)
    for time_ms in [*range(world.now_ms, world.free_at_ms, every_ms), world.free_at_ms]:
        world = world.advance(time_ms)
        check_clear(world, key)
    return world


def lowest(world, key):
    keys = sweeping.travelling_with(world.scene, world.state, key)
    return sweeping.boxes_of(geometry_of(world.scene, world.state), keys).low[:, 2].min()


def refusal(world, command):
    later, outcome = world.do(command)
    assert later is world
    assert not any(key in outcome.detail for key in world.scene.keys if key[-1].isdigit())
    return outcome.reason, outcome.detail
