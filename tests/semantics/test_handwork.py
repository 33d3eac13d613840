"""Cutting, wiping and typing."""

import numpy as np
import pytest

from interactive_world.motion.gaze import in_world
from interactive_world.motion.posture import posture_name
from interactive_world.motion.refusal import Reason
from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.body.state import FULL
from interactive_world.physics.geometry import frame_index, frames_of, geometry_of, probes
from interactive_world.physics.pose import Pose, localised, transformed, yaw_of
from interactive_world.physics.state import DEGREE
from interactive_world.protocol import Command
from interactive_world.semantics.primitives.handwork import MAX_TYPED_CHARS
from support.handwork import COUNTER, TABLE, arrivals, deeds, given, refusal, stopped, with_stature
from support.worlds import adding, after, home, key_of

KNIFE, BREAD, SPONGE = key_of("knife"), key_of("bread"), key_of("sponge")
PLATE, LAPTOP = key_of("plate"), key_of("laptop")


def strokes(world, command):
    """The states that the last run of splittable keyframes reaches."""
    steps = list(arrivals(world, command))
    end = max(i for i, (_, keyframe) in enumerate(steps) if keyframe.splittable)
    start = max(i for i in range(end) if not steps[i][1].splittable)
    return [state for state, _ in steps[start + 1 : end + 1]]


def frame_of(world, state, key):
    return frames_of(world.scene, state)[frame_index(world.scene[key])]


def spill(substance, support, *position):
    return {"contents": ((substance, 50),), "support": support, "pose": Pose.of(position)}


@pytest.mark.parametrize("stature", [1550, 1730, 1900])
def test_a_knife_goes_edge_down_through_the_food_while_the_other_hand_holds_it(stature):
    world = after(with_stature(home(), stature), "[Grab] <knife>")
    loaf, (width, depth, height) = (
        frame_of(world, world.state, BREAD),
        world.scene[BREAD].model.size,
    )
    length, breadth, _ = world.scene[KNIFE].model.size
    cuts = 0
    for state in strokes(world, "[Cut] <bread> <knife>"):
        knife = frame_of(world, state, KNIFE)
        assert knife[2, 1] > 0.85
        x, y, z = localised(loaf, transformed(knife, (0.2 * length, -breadth / 2, 0)))
        assert z > 0
        cuts += abs(x) < width / 2 and abs(y) < depth / 2 and z < height * 0.6
        assert state.body.left.lift == FULL
    assert cuts >= 3
    done = after(world, "[Cut] <bread> <knife>")
    assert done.state[BREAD].cut
    assert done.state[KNIFE].dirty
    assert deeds(done, "Cut") == [("Cut", BREAD, KNIFE)]


def test_what_cannot_be_cut_is_refused_in_plain_words():
    world = after(home(), "[Grab] <knife>")
    cases = [
        (home(), "bread", "knife", "not holding"),
        (world, "plate", "knife", "can't cut"),
        (after(world, "[Grab] <sponge>"), "bread", "sponge", "can't cut with"),
        (after(world, "[Grab] <bread>"), "bread", "knife", "set the bread down"),
        (world, "steak", "knife", "fridge is shut"),
        (given(world, **{BREAD: {"temperature": -18 * DEGREE}}), "bread", "knife", "frozen"),
        (given(world, **{BREAD: {"cut": True}}), "bread", "knife", "already cut"),
    ]
    for start, thing, tool, words in cases:
        assert words in refusal(start, f"[Cut] <{thing}> <{tool}>").detail


def test_a_cut_that_is_stopped_leaves_the_food_whole_and_the_knife_carried():
    world = after(home(), "[Grab] <knife>")
    halted = stopped(world, "[Cut] <bread> <knife>", 2000)
    assert not halted.state[BREAD].cut
    assert not deeds(halted, "Cut")
    assert halted.state[KNIFE].pose == world.state[KNIFE].pose


@pytest.mark.parametrize(
    ("name", "normal"), [("middle_counter", 2), ("plate", 2), ("fridge", 1), ("mirror", 0)]
)
def test_the_cloth_lies_flat_on_what_it_cleans_and_touches_nothing_else(name, normal):
    key, command = key_of(name), f"[Wipe] <{key_of(name)}> <sponge>"
    world = given(after(home(), "[Grab] <sponge>"), **{key: {"dirty": True}})
    shape, states = [world.scene[SPONGE].part.bounds], strokes(world, command)
    for state in states:
        cloth, geometry = frame_of(world, state, SPONGE), geometry_of(world.scene, state)
        assert abs(cloth[normal, 2]) > 0.99
        assert geometry.box_hit(probes([cloth], shape, (-0.004,) * 3), geometry.solid()) is None
        near = probes([cloth], shape, (0, 0, 0.016))
        assert geometry.box_hit(near, ~geometry.solid([key]))
    assert len({state.body.right for state in states}) > 15
    assert len({(state.body.crouch, state.body.bend) for state in states}) == 1
    done = after(world, command)
    assert not done.state[key].dirty
    assert done.state[SPONGE].dirty


@pytest.mark.parametrize("held", [False, True])
@pytest.mark.parametrize(("plate_wet", "cloth_wet"), [(True, False), (False, True), (False, False)])
def test_a_wet_cloth_wets_and_a_dry_one_dries(held, plate_wet, cloth_wet):
    world = after(home(), "[Grab] <sponge>", *["[Grab] <plate>"] * held)
    world = given(world, **{PLATE: {"wet": plate_wet}, SPONGE: {"wet": cloth_wet}})
    done = after(world, "[Wipe] <plate> <sponge>")
    assert done.state[PLATE].wet == cloth_wet
    assert done.state[SPONGE].wet == (plate_wet or cloth_wet)
    assert not done.state[SPONGE].dirty
    assert done.state[PLATE].pose == world.state[PLATE].pose


@pytest.mark.parametrize(
    ("substance", "wet", "dirty"),
    [("water", True, False), ("milk", True, True), ("flour", False, True)],
)
def test_a_spill_on_the_floor_is_wiped_up_in_a_crouch(substance, wet, dirty):
    world = given(after(home(), "[Grab] <sponge>"), spill_1=spill(substance, None, 3, 3, 0))
    last = strokes(world, "[Wipe] <spill> <sponge>")[-1]
    assert posture_name(last.body) == "crouching"
    assert np.allclose(frame_of(world, last, SPONGE)[:3, 3], (3, 3, 0), atol=0.04)
    assert not world.scene.is_there(last, "spill_1")
    assert (last[SPONGE].wet, last[SPONGE].dirty) == (wet, dirty)


def test_wiping_a_table_visits_each_spill_on_it_and_no_other():
    top = home().scene[TABLE].part.surface.centre[2]
    world = given(
        after(home(), "[Grab] <sponge>"),
        spill_1=spill("milk", TABLE, -0.45, -0.2, top),
        spill_2=spill("milk", TABLE, 0.45, -0.2, top),
        spill_3=spill("milk", None, 3, 3, 0),
    )
    geometry, states = (
        geometry_of(world.scene, world.state),
        arrivals(world, "[Wipe] <table> <sponge>"),
    )
    states = [state for state, _ in states]
    for key in ("spill_1", "spill_2"):
        gone = next(state for state in states if not state[key].contents)
        assert np.allclose(frame_of(world, gone, SPONGE)[:3, 3], geometry.centre(key), atol=0.08)
    assert states[-1]["spill_3"].contents


def test_what_cannot_be_wiped_is_refused_in_plain_words():
    world = after(home(), "[Grab] <sponge>")
    full = given(world, **{key_of("glass"): {"contents": (("milk", 50),)}})
    assert "not holding" in refusal(home(), f"[Wipe] <{COUNTER}> <sponge>").detail
    assert refusal(world, f"[Wipe] <{COUNTER}> <knife>").reason == Reason.MISSING_AFFORDANCE
    assert "itself" in refusal(world, "[Wipe] <sponge> <sponge>").detail
    assert "empty the glass" in refusal(full, "[Wipe] <glass> <sponge>").detail
    assert "no room" in refusal(world, "[Wipe] <board> <sponge>").detail


def test_text_appears_a_letter_at_a_time_under_both_hands_with_the_gaze_on_the_screen():
    states = strokes(home(), '[Type] <laptop> "Hi there"')
    assert list(dict.fromkeys(s[LAPTOP].screen for s in states)) == [
        "Hi there"[:count] for count in range(1, 9)
    ]
    assert len({s.body.left for s in states}) > 1
    assert len({s.body.right for s in states}) > 1
    assert states[0][LAPTOP].running
    camera = head_camera(states[0].body)
    screen = transformed(frame_of(home(), states[0], LAPTOP), (0, 0.1, 0.11))
    x, y, z = localised(camera, screen)
    assert np.hypot(x, y) < -0.2 * z


def test_typing_takes_longer_for_more_text_and_can_be_stopped_part_way():
    world = after(home(), "[UseComputer] <laptop>")
    short, long = (world.plan(f'[Type] <laptop> "{"a" * count}"') for count in (5, 50))
    assert long.duration_ms > short.duration_ms + 5000
    halted = stopped(world, f'[Type] <laptop> "{"a" * 50}"', 6000)
    assert 0 < len(halted.state[LAPTOP].screen) < 50
    assert after(halted, "[UseComputer] <laptop>").state[LAPTOP] == halted.state[LAPTOP]


def test_text_is_cleaned_and_limited():
    messy = Command("UseComputer", (LAPTOP,), option="a\x00b\x1b[0m\n\tc\u202e\ud800 <b>é{{ 1 }}")
    assert after(home(), messy).state[LAPTOP].screen == "ab[0m c <b>é{{ 1 }}"
    longest = "x" * MAX_TYPED_CHARS
    assert after(home(), f"[Type] <laptop> {longest}").state[LAPTOP].screen == longest
    assert "too much" in refusal(home(), f"[Type] <laptop> {longest}x").detail


def test_typing_needs_a_keyboard_power_and_a_free_hand():
    assert refusal(home(), "[Type] <tv> hi").reason == Reason.MISSING_AFFORDANCE
    dead = given(home(), **{LAPTOP: {"unplugged": True}})
    assert "plugged in" in refusal(dead, "[Type] <laptop> hi").detail
    one = after(home(), "[Grab] <sponge>")
    assert after(one, "[Type] <laptop> hi").state[LAPTOP].screen == "hi"
    assert "hands are full" in refusal(after(one, "[Grab] <knife>"), "[Type] <laptop> hi").detail


@pytest.mark.parametrize("first", [[], ["[Grab] <phone>"], ["[Grab] <phone>", "[Grab] <knife>"]])
def test_a_phone_is_typed_on_in_the_hand_and_ends_where_it_was(first):
    world = after(adding(home(), "phone_9", "phone", on=TABLE, at=(0, -0.3)), *first)
    assert all(state["phone_9"].hand for state in strokes(world, "[Type] <phone> hi"))
    before, now = world.state["phone_9"], after(world, "[Type] <phone> hi").state["phone_9"]
    assert (now.screen, now.pose, now.hand) == ("hi", before.pose, before.hand)


def test_someone_at_a_table_types_with_both_hands_without_getting_up():
    seated = after(home(), "[Sit] <chair_3>")
    table, body = frame_of(seated, seated.state, TABLE), seated.state.body
    yaw = body.heading / 100 - 90 - yaw_of(table)
    top = seated.scene[TABLE].part.surface.centre[2]
    pose = Pose.of(localised(table, in_world(body, (0.22, 0, top))), yaw)
    world = given(seated, **{LAPTOP: {"support": TABLE, "pose": pose}})
    assert all(state.body.sit for state, _ in arrivals(world, "[Type] <laptop> hi"))
    typing = strokes(world, "[Type] <laptop> hi")
    assert all(state.body.left.lift == state.body.right.lift == FULL for state in typing)
    assert typing[-1][LAPTOP].screen == "hi"
