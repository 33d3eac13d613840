"""Hands that hold and move things as a person's would."""

import math
from itertools import pairwise

import pytest

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import FLAT_HAND_MM, carrying_grip, upright_grip
from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.geometry import geometry_of, held_matrix
from interactive_world.physics.pose import localised, transformed
from interactive_world.semantics.world import World
from support.handwork import arrivals, with_stature
from support.worlds import after, home, key_of


def middle(world, state, key):
    return transformed(held_matrix(state.body, state[key]), world.scene[key].part.bounds.centre)


@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize("key", ["mug_1", "kettle_1", "pot_1"])
def test_a_vessel_with_a_loop_is_held_by_it(key, side):
    thing = home().scene[key]
    widest = max(radius for radius, _ in thing.part.vessel.profile)
    for grip in (carrying_grip(thing.model, side), upright_grip(thing.model, side)):
        x, y, _ = localised(grip.load.matrix(), (0, 0, 0))
        assert x > widest + 0.02
        assert y == pytest.approx(0, abs=0.002)


def test_the_fingers_go_round_a_glass_and_close_on_what_is_small():
    scene = home().scene
    assert upright_grip(scene["glass_1"].model, "right").opening_mm == 74
    for key in ("potato_1", "sponge_1", "egg_1", "key_1", "plate_1"):
        assert carrying_grip(scene[key].model, "right").opening_mm < 0.7 * FLAT_HAND_MM


@pytest.mark.parametrize("key", ["glass_1", "pot_1"])
def test_a_vessel_stays_in_view_at_the_tap_and_the_head_stays_back(key):
    world = after(home(), f"[Grab] <{key}>")
    states = [state for state, _ in arrivals(world, f"[Pour] <{key}> <tap> 200ml")]
    working = [state for state in states if state.body.left.lift]
    assert len(working) > 5
    for state in working:
        x, y, z = localised(head_camera(state.body), middle(world, state, key))
        assert math.hypot(x, y) < -0.6 * z
        assert state.body.bend <= 3600


def test_a_hand_rises_no_higher_than_the_sink_needs():
    world = after(home(), "[Grab] <glass>", "[PutInside] <glass> <sink>")
    hands = [state.body.right for state, _ in arrivals(world, "[Grab] <glass>")]
    assert max(hand.z for hand in hands if hand.x > 400) < 1100


@pytest.mark.parametrize("stature", [1550, 1900])
@pytest.mark.parametrize("name", ["freezer", "fridge", "oven", "microwave"])
def test_a_door_is_pressed_shut_by_a_hand_that_never_snaps(name, stature):
    key = key_of(name)
    world = after(with_stature(home(), stature), f"[Open] <{key}>")
    steps = list(arrivals(world, f"[Close] <{key}>"))
    shut = next(state for state, _ in steps if not state[key].opening)
    handle = transformed(
        geometry_of(world.scene, shut).frame(key), world.scene[key].part.joint.handle
    )
    hand = [each / 1000 for each in shut.body.right[:3]]
    assert math.dist(hand, in_body_frame(shut.body, handle)) < 0.08
    for (before, _), (state, keyframe) in pairwise(steps):
        assert math.dist(before.body.right[:3], state.body.right[:3]) <= keyframe.duration_ms


def test_a_thing_is_held_out_before_it_is_dropped():
    world = after(home(), "[Grab] <apple>", "[Walk] <living_room>")
    body, key = world.state.body, key_of("apple")
    tucked = body._replace(right=body.right._replace(x=130, y=-60))
    world = World(world.scene, world.state.changed(body=tucked), world.now_ms)
    falling = next(state for state, _ in arrivals(world, "[Drop] <apple>") if not state[key].hand)
    assert in_body_frame(falling.body, falling[key].pose.position)[0] > 0.24


@pytest.mark.parametrize(
    ("stature", "commands"),
    [
        (1730, ["[Grab] <toilet_roll_1>"]),
        (1730, ["[Grab] <book_1>", "[PutInside] <book_1> <bath_1>"]),
        (1550, ["[Open] <cupboard_5>", "[Grab] <frying_pan_1>"]),
        (1550, ["[Grab] <kettle>", "[Pour] <kettle> <tap> 500ml", "[Pour] <pot> <kettle>"]),
        (1550, ["[Grab] <utensils_1>"]),
    ],
)
def test_awkward_places_are_within_reach(stature, commands):
    *before, last = commands
    assert after(with_stature(home(), stature), *before).do(last)[1].ok
