"""Turning things over, and bringing labels into view."""

import pytest

from interactive_world.motion.refusal import Reason
from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.body.state import FULL
from interactive_world.physics.geometry import frame_index, frames_of
from interactive_world.physics.pose import Pose
from interactive_world.physics.state import volume_ml
from support.handwork import TABLE, arrivals, deeds, given, refusal
from support.worlds import adding, after, home, key_of

GLASS, PLATE = key_of("glass"), key_of("plate")


def on_table(category, **state):
    return adding(home(), "it_9", category, on=TABLE, at=(0, -0.25), **state)


def shown(world, command, key):
    """The thing's axes in the camera's frame, at each moment that the action is for."""
    index = frame_index(world.scene[key])
    return [
        head_camera(state.body)[:3, :3].T @ frames_of(world.scene, state)[index][:3, :3]
        for state, keyframe in arrivals(world, command)
        if keyframe.evident
    ]


def test_a_held_thing_shows_its_underside_and_stays_turned_through_put():
    world = after(home(), "[Grab] <plate>")
    before, turned = shown(world, "[Flip] <plate>", PLATE)
    assert before[2, 2] > 0.9
    assert turned[2, 2] < -0.9
    put = after(world, "[TurnOver] <plate>", "[Put] <plate> <table>")
    assert put.state[PLATE].flip == FULL
    assert deeds(put, "Flip") == [("Flip", PLATE)]
    assert after(put, "[Flip] <plate>").state[PLATE].flip == 0


@pytest.mark.parametrize("category", ["book", "snack_box", "mug", "steak"])
def test_what_is_not_in_hand_ends_where_it_was_the_other_way_up(category):
    world = on_table(category)
    before, now = world.state["it_9"], after(world, "[Flip] <it_9>").state["it_9"]
    assert (now.flip, now.support, now.pose, now.hand) == (FULL, TABLE, before.pose, None)


def test_food_is_turned_over_the_pan():
    world = adding(on_table("frying_pan"), "steak_9", "steak", on="it_9")
    states = [state["steak_9"] for state, _ in arrivals(world, "[Flip] <steak_9>")]
    assert {each.support for each in states} == {"it_9"}
    assert max(each.pose.z for each in states) > 70
    assert states[-1] == world.state["steak_9"]._replace(flip=FULL)


@pytest.mark.parametrize("held", [False, True])
def test_a_vessel_spills_all_that_it_holds(held):
    world = after(home(), *["[Grab] <glass>"] * held)
    world = given(world, **{GLASS: {"contents": (("milk", 120),)}})
    for state, _ in arrivals(world, "[Flip] <glass>"):
        assert sum(volume_ml(state[key].contents) for key in (GLASS, *world.scene.spills)) == 120
    assert state["spill_1"].contents == (("milk", 120),)
    assert state["spill_1"].support == (None if held else key_of("sink_drawers"))


def test_a_shut_carton_spills_nothing():
    world = on_table("carton", contents=(("milk", 500),))
    assert after(world, "[Flip] <it_9>").state["it_9"].contents == (("milk", 500),)


def test_what_cannot_be_turned_is_refused_in_plain_words():
    basket = adding(home(), "basket_9", "laundry_basket", at=(3, 3))
    assert "too big" in refusal(basket, "[Flip] <basket_9>").detail
    assert refusal(home(), "[Flip] <fridge>").reason == Reason.MISSING_AFFORDANCE
    assert "clear the chopping board" in refusal(home(), "[Flip] <board>").detail
    assert "is shut" in refusal(home(), "[Flip] <steak>").detail
    assert "in pieces" in refusal(on_table("mug", broken=True), "[Flip] <it_9>").detail


@pytest.mark.parametrize(("lid_z", "turns"), [(0.0, True), (0.03, False)])
def test_an_attached_part_turns_with_its_base_if_it_lies_flush(lid_z, turns):
    fitted = {"support": "it_9", "mount": "any", "pose": Pose.of((0, 0, lid_z))}
    world = given(adding(on_table("book"), "key_9", "key", on=TABLE), key_9=fitted)
    assert "attached" in refusal(world, "[Flip] <key_9>").detail
    assert world.do("[Flip] <it_9>")[1].ok == turns


@pytest.mark.parametrize(("category", "faces"), [("snack_box", 2), ("book", 1)])
def test_a_label_that_is_upside_down_is_shown_the_right_way_up_and_left_as_found(category, faces):
    world = on_table(category, flip=FULL)
    views = shown(world, "[LookAt] <it_9>", "it_9")
    assert len(views) == faces
    assert all(
        a == pytest.approx(b, abs=0.02)
        for a, b in zip(views, shown(on_table(category), "[LookAt] <it_9>", "it_9"), strict=True)
    )
    now = after(world, "[LookAt] <it_9>").state["it_9"]
    assert (now.flip, now.pose) == (FULL, world.state["it_9"].pose)


def test_the_label_of_a_broken_jar_cannot_be_read_but_a_dirty_one_is_shown():
    assert (
        refusal(on_table("jar", broken=True), "[LookAt] <it_9>").reason == Reason.UNREADABLE_LABEL
    )
    assert shown(on_table("jar", dirty=True), "[LookAt] <it_9>", "it_9")


@pytest.mark.parametrize(("category", "legible"), [("snack_box", True), ("book", False)])
def test_a_label_out_of_reach_is_read_where_it_is_if_it_can_be_seen(category, legible):
    shelf = key_of("right_wall_unit/left_cupboard_shelf_1")
    world = adding(home(), "it_9", category, on=shelf, at=(0, 0.1))
    world = after(world, f"[Open] <{world.scene[shelf].owner}>")
    assert not world.do("[Grab] <it_9>")[1].ok
    if legible:
        (front,) = shown(world, "[LookAt] <it_9>", "it_9")
        assert front[2, 1] < -0.8
    else:
        assert refusal(world, "[LookAt] <it_9>").reason == Reason.UNREADABLE_LABEL
