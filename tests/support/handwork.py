"""Shorthand for tests of work done with the hands."""

from interactive_world.semantics.world import World
from support.worlds import key_of

COUNTER = key_of("middle_counter")
TABLE = key_of("dining_table")


def given(world, **changes):
    """The same world with some things in another state."""
    return World(world.scene, world.state.changed(changes), world.now_ms)


def refusal(world, command):
    unchanged, outcome = world.do(command)
    assert unchanged is world, f"{command} was carried out"
    assert not any(key in outcome.detail for key in world.scene.keys)
    return outcome


def deeds(world, *names):
    return [(event[1], *event[2]) for event in world.events if event[1] in names]


def arrivals(world, command):
    """The state at each keyframe of an action, with the keyframe."""
    timeline = world.plan(command)
    assert not isinstance(timeline, Exception), timeline
    moving = world.begin(timeline)
    for keyframe in timeline.keyframes:
        moving = moving.advance(moving.now_ms + keyframe.duration_ms)
        yield moving.state, keyframe


def stopped(world, command, before_end_ms):
    moving = world.begin(world.plan(command))
    halted = moving.advance(moving.free_at_ms - before_end_ms).stop()
    return halted.advance(halted.free_at_ms)


def with_stature(world, stature):
    body = world.state.body._replace(stature=stature)
    return World(world.scene, world.state.changed(body=body), world.now_ms)
