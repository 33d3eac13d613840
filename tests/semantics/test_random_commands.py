"""What must hold after any commands at all."""

import pickle

import pytest

from interactive_world.physics.pose import Pose
from interactive_world.physics.state import volume_ml
from interactive_world.seeding import Draws
from interactive_world.semantics.world import World
from support.commands import random_errand
from support.invariants import body_faults, place_faults, resting_faults
from support.worlds import adding, after, busy_home, home, key_of

STATURES_MM = (1730, 1550, 1900)
# Each of these can bring a substance in or take it away.
NOT_CONSERVING = ("TurnOn", "Cook", "Wipe", "Pour")


def total_ml(state):
    return sum(volume_ml(thing.contents) for thing in state.things.values())


def is_sealed(world):
    things = world.state.things.items()
    return not any(t.running or (t.contents and world.scene[k].can("drain")) for k, t in things)


def finished(world):
    return world.advance(world.free_at_ms)


@pytest.mark.parametrize("seed", range(9))
def test_any_commands_leave_a_sound_world(seed):
    world, draws, done = busy_home(STATURES_MM[seed % 3]), Draws("commands", seed), 0
    scene = world.scene
    for command in (each for _ in range(40) for each in random_errand(world, draws)):
        before = dict(world.state.things), world.state.body, world.now_ms
        later, outcome = world.do(command)
        assert (dict(world.state.things), world.state.body, world.now_ms) == before
        if not outcome.ok:
            assert later is world
            assert outcome.reason
            assert not any(key in outcome.detail for key in scene.keys if key[-1].isdigit())
            continue
        moving, done = world.begin(world.plan(command)), done + 1
        for time_ms in range(world.now_ms, min(later.now_ms, world.now_ms + 40_000), 300):
            moving = moving.advance(time_ms)
            assert not body_faults(scene, moving.state), (command, time_ms)
        assert finished(moving).state == later.state
        if draws.integer(0, 3) == 0:
            started = world.begin(world.plan(command))
            later = finished(started.advance(draws.integer(world.now_ms, later.now_ms)).stop())
        if command.verb not in NOT_CONSERVING and is_sealed(world) and is_sealed(later):
            assert total_ml(later.state) <= total_ml(world.state)
        world = later
        for faults in (body_faults, place_faults, resting_faults):
            assert not faults(scene, world.state), command
    assert done > 20


@pytest.mark.parametrize("seed", range(3))
def test_a_restored_snapshot_continues_identically(seed):
    world, draws = busy_home(), Draws("snapshots", seed)
    world = after(world, "[TurnOn] <tap>", "[TurnOn] <timer> 2min")
    walking = world.begin(world.plan("[Walk] <sofa>")).advance(world.now_ms + 1234)
    world, restored = finished(walking), finished(pickle.loads(pickle.dumps(walking)))
    for command in (each for _ in range(15) for each in random_errand(world, draws)):
        (world, outcome), (restored, same_outcome) = world.do(command), restored.do(command)
        assert (world.state, world.events, outcome) == (
            restored.state,
            restored.events,
            same_outcome,
        )


@pytest.mark.parametrize(
    ("patch", "fault"),
    [
        ({"pose": Pose(z=800)}, "mug_9 floats"),
        ({"pose": Pose(z=700)}, "mug_9 is inside table_1"),
        ({"hand": "left"}, "mug_9 is in a hand and on table_1"),
        ({"support": "mug_9"}, "mug_9 rests on itself"),
    ],
)
def test_the_checks_can_fail(patch, fault):
    world = adding(home(), "mug_9", "mug", on=key_of("dining_table"))
    state = world.state.changed({"mug_9": patch})
    assert fault in (place_faults(world.scene, state) or resting_faults(world.scene, state))


def test_a_body_in_a_table_is_found():
    world = home()
    x, y, _ = world.facts.centre(key_of("dining_table"))
    state = world.state.changed(body=world.state.body._replace(x=int(1000 * x), y=int(1000 * y)))
    assert body_faults(world.scene, World(world.scene, state).state) == ["the body is in table_1"]
