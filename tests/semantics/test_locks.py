"""Locks, and what else keeps a leaf from moving."""

import numpy as np
import pytest

from interactive_world.motion.locks import LOCK_DEEDS
from interactive_world.motion.refusal import Reason
from interactive_world.physics.geometry import frame_index, frames_of, geometry_of
from interactive_world.physics.pose import Pose, localised, transformed
from support.handwork import TABLE, arrivals, deeds, given, refusal
from support.worlds import adding, after, home, key_of

DRAWER, DOOR = key_of("sink_drawers/top_drawer"), key_of("bedroom_door")
LOCKED = {"locked": True, "key": "key_8"}


@pytest.fixture(scope="module")
def world():
    world = adding(home(), "key_8", "key", on=TABLE, at=(0, -0.3))
    world = adding(world, "key_9", "key", on=TABLE, at=(0.2, -0.3))
    return given(world, **{DRAWER: LOCKED, DOOR: LOCKED})


@pytest.mark.parametrize(("verb", "thing"), [("Open", DRAWER), ("OpenDoor", DOOR)])
def test_a_lock_opens_only_to_its_own_key_in_a_hand(world, verb, thing):
    assert "is locked" in refusal(world, f"[{verb}] <{thing}>").detail
    assert "not holding" in refusal(world, f"[{verb}] <{thing}> <key_8>").detail
    wrong = after(world, "[Grab] <key_9>")
    assert "is locked" in refusal(wrong, f"[{verb}] <{thing}>").detail
    assert "doesn't fit" in refusal(wrong, f"[{verb}] <{thing}> <key_9>").detail
    both = after(wrong, "[Grab] <key_8>")
    assert "doesn't fit" in refusal(both, f"[{verb}] <{thing}> <key_9>").detail
    for named in ("", "<key_8>"):
        opened = after(both, f"[{verb}] <{thing}> {named}")
        assert opened.state[thing].opening
        assert not opened.state[thing].locked
        assert deeds(opened, *LOCK_DEEDS) == [("Unlock", thing, "key_8")]


@pytest.mark.parametrize(("verb", "thing"), [("Close", DRAWER), ("CloseDoor", DOOR)])
def test_closing_locks_only_when_the_key_is_named(world, verb, thing):
    opened = after(world, "[Grab] <key_8>", "[Grab] <key_9>", f"[Open] <{thing}>")
    assert "doesn't fit" in refusal(opened, f"[{verb}] <{thing}> <key_9>").detail
    shut = after(opened, f"[{verb}] <{thing}>")
    assert not shut.state[thing].locked
    for start in (opened, shut):
        locked = after(start, f"[{verb}] <{thing}> <key_8>")
        assert locked.state[thing] == world.state[thing]
        assert deeds(locked, "Lock") == [("Lock", thing, "key_8")]
    assert "already locked" in refusal(locked, f"[{verb}] <{thing}> <key_8>").detail


def test_nothing_else_gets_through_a_lock(world):
    wrong = after(world, "[Grab] <key_9>")
    assert "is locked" in refusal(wrong, f"[PutInside] <key_9> <{DRAWER}>").detail
    assert "locked" in refusal(wrong, "[Walk] <bedroom>").detail
    inside = after(wrong, "[Grab] <key_8>", f"[PutInside] <key_9> <{DRAWER}>", "[Walk] <bedroom>")
    assert [thing for _, thing, _ in deeds(inside, "Unlock")] == [DRAWER, DOOR]


def test_only_a_key_turns_and_only_in_a_lock(world):
    holding = after(world, "[Grab] <key_8>", "[Grab] <apple>")
    assert refusal(holding, "[Close] <fridge> <key_8>").reason == Reason.MISSING_AFFORDANCE
    assert refusal(holding, f"[Open] <{DRAWER}> <apple>").reason == Reason.MISSING_AFFORDANCE


def test_the_blade_is_in_the_drawer_front_when_it_turns(world):
    holding = after(world, "[Grab] <key_8>")
    state = next(s for s, k in arrivals(holding, f"[Open] <{DRAWER}>") if not s[DRAWER].locked)
    frames, key, drawer = frames_of(world.scene, state), world.scene["key_8"], world.scene[DRAWER]
    ends = [
        transformed(frames[frame_index(key)], (x * key.model.size[0], 0, 0)) for x in (-0.5, 0.5)
    ]
    bow, tip = (np.array(localised(frames[frame_index(drawer)], end)) for end in ends)
    front = min(box.centre[1] - box.half[1] for box in drawer.part.joint.colliders)
    assert bow[1] < front < tip[1]
    assert (tip - bow)[1] == pytest.approx(key.model.size[0], abs=0.002)


def test_a_lid_does_not_lift_with_something_on_it():
    world = adding(home(), "chest_9", "storage_chest", at=(3.2, 2.8))
    world = adding(world, "book_9", "book", on=TABLE)
    assert after(world, "[Open] <chest_9>").state["chest_9"].opening
    top = Pose.of((3.2, 2.7, world.scene["chest_9"].model.size[2]))
    loaded = given(world, book_9={"support": None, "pose": top})
    assert "something on the chest" in refusal(loaded, "[Open] <chest_9>").detail


@pytest.mark.parametrize("box", ["chest_9", DRAWER])
def test_nothing_shuts_on_what_sticks_up_out_of_it(box):
    world = adding(home(), "chest_9", "storage_chest", at=(3.2, 2.8))
    world = adding(adding(world, "vase_9", "vase", on=TABLE), "key_9", "key", on=TABLE)
    world = after(world, f"[Open] <{box}>")
    within = {"support": box, "pose": Pose.of(world.scene[box].part.surface.centre)}
    shut = after(given(world, key_9=within), f"[Close] <{box}>")
    assert geometry_of(world.scene, shut.state).centre("key_9")[2] < 0.9
    assert "sticking up" in refusal(given(world, vase_9=within), f"[Close] <{box}>").detail
