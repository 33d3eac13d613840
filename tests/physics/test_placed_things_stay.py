"""MuJoCo confirms that what is put down, or has fallen, stays where it is."""

import pytest

from interactive_world.physics.pose import mm
from interactive_world.seeding import Draws
from support.gravity import drift_mm
from support.worlds import after, home

STILL_MM = 2
TRIALS = {"Put": 40, "PutInside": 30, "PutOnFloor": 15, "Drop": 25}
TARGETS = {"Put": "support", "PutInside": "contain"}


def in_the_open(world):
    scene = world.scene
    loose = (key for key in scene.keys if scene[key].can("grab"))
    return [key for key in loose if not scene.shut_in(world.state, key)]


@pytest.mark.parametrize("verb", TRIALS)
def test_what_is_set_down_stays_put(verb):
    start, draws, drifts = home(), Draws("staying", verb), {}
    scene = start.scene
    targets = [key for key in scene.keys if verb in TARGETS and scene[key].can(TARGETS[verb])]
    for _ in range(TRIALS[verb]):
        key = draws.choice(in_the_open(start))
        world, _ = start.do(f"[Grab] <{key}>")
        if not targets:
            world, _ = world.do(f"[Turn] {draws.integer(-180, 180)}")
        command = f"[{verb}] <{key}>" + (f" <{draws.choice(targets)}>" if targets else "")
        world, outcome = world.do(command)
        if outcome.ok:
            assert not world.state.held()
            drifts[command] = drift_mm(scene, world.state, key)
    assert len(drifts) >= TRIALS[verb] / 3
    assert {command: gone for command, gone in drifts.items() if gone >= STILL_MM} == {}


@pytest.mark.parametrize("support", ["microwave_1", "oven_1", "shelf_6"])
def test_what_is_set_in_an_appliance_or_by_a_thin_tray_stays_put(support):
    verb = "Put" if home().scene[support].can("support") else "PutInside"
    world = after(home(), "[Grab] <stopper_1>", f"[{verb}] <stopper_1> <{support}>")
    assert drift_mm(world.scene, world.state, "stopper_1") < STILL_MM


def test_the_home_is_furnished_with_things_that_stay_put():
    world = home()
    loose = [key for key in world.scene.keys if world.scene[key].can("grab")]
    drifts = {key: drift_mm(world.scene, world.state, key, seconds=1) for key in loose}
    assert len(drifts) > 40
    assert {key: gone for key, gone in drifts.items() if gone >= STILL_MM} == {}


@pytest.mark.parametrize("fault", ["floating", "sunken", "tilted", "overhanging"])
def test_the_check_fails_for_a_bad_pose(fault):
    world = after(home(), "[Grab] <book_1>", "[Put] <book_1> <table_1>")
    pose, edge = world.state["book_1"].pose, mm(world.scene["table_1"].model.size[0] / 2)
    bad = {
        "floating": pose._replace(z=pose.z + 5),
        "sunken": pose._replace(z=pose.z - 5),
        "tilted": pose._replace(z=pose.z + 5, pitch=250),
        "overhanging": pose._replace(x=edge + 10, y=0),
    }[fault]
    assert drift_mm(world.scene, world.state, "book_1") < STILL_MM
    assert (
        drift_mm(world.scene, world.state.changed({"book_1": {"pose": bad}}), "book_1") > STILL_MM
    )
