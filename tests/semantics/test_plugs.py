"""Plugging in and unplugging."""

import math

import pytest

from interactive_world.motion.gaze import in_world
from interactive_world.motion.refusal import Reason
from interactive_world.physics.geometry import geometry_of
from support.kits import at, furnished
from support.soundness import refusal, watched
from support.worlds import after, home, key_of, of_stature

KETTLE, MICROWAVE, SOCKET = key_of("kettle"), key_of("microwave"), key_of("socket")


def power(world, key):
    return not world.state[key].unplugged, world.state[key].socket


@pytest.mark.parametrize("stature", [1550, 1730, 1900])
def test_the_hand_takes_the_plug_to_the_socket_and_the_device_stays(stature):
    world = watched(of_stature(home(), stature), "[Detach] <kettle>", KETTLE)
    assert power(world, KETTLE) == (False, None)
    body = next(k.body for k in world.plan("[Attach] <kettle> <socket>").keyframes if k.changes)
    hand = in_world(body, [along / 1000 for along in body.right[:3]])
    assert math.dist(hand, geometry_of(world.scene, world.state).centre(SOCKET)) < 0.07
    world = watched(world, "[Attach] <kettle> <socket>", KETTLE)
    assert power(world, KETTLE) == (True, SOCKET)
    assert world.state[KETTLE].pose == home().state[KETTLE].pose
    assert power(after(world, "[Detach] <kettle>"), KETTLE) == (False, None)


def test_without_a_socket_it_is_the_nearest_or_the_hidden_one():
    world = after(home(), "[Detach] <kettle>", "[Detach] <microwave>")
    world = after(world, "[Attach] <kettle>", "[Attach] <microwave>")
    assert power(world, KETTLE) == (True, SOCKET)
    assert power(world, MICROWAVE) == (True, None)


def test_every_mains_device_of_the_home_can_be_unplugged_and_plugged_in():
    devices = [key for key, thing in home().scene.things.items() if thing.can("plug")]
    assert len(devices) >= 2
    for key in devices:
        assert not after(home(), f"[Detach] <{key}>", f"[Attach] <{key}>").state[key].unplugged


def test_a_cord_has_a_length():
    assert refusal(home(), "[Attach] <microwave> <socket>")[0] == Reason.OUT_OF_REACH
    moved = after(home(), "[Detach] <kettle>", "[Grab] <kettle>", "[Put] <kettle> <dining_table>")
    assert refusal(moved, "[Attach] <kettle>")[1] == "There's no socket near the kettle."


def test_a_socket_has_limited_room():
    world = furnished(
        ("first", "kettle", at(3.2, 3.9, socket=SOCKET)),
        ("second", "kettle", at(4.3, 3.9, socket=SOCKET)),
    )
    assert refusal(world, f"[Attach] <{KETTLE}> <socket>")[1] == "The socket is full."
    world = after(world, "[Detach] <first>", f"[Attach] <{KETTLE}> <socket>")
    assert power(world, KETTLE) == (True, SOCKET)


def test_what_makes_no_sense_is_refused():
    assert refusal(home(), "[Attach] <kettle>")[1] == "The kettle is already plugged in."
    assert refusal(home(), "[Attach] <kettle> <sink>")[0] == Reason.MISSING_AFFORDANCE
    unplugged = after(home(), "[Detach] <kettle>")
    assert refusal(unplugged, "[Detach] <kettle>")[1] == "The kettle isn't plugged in."
    assert (
        "set the kettle down"
        in refusal(after(unplugged, "[Grab] <kettle>"), "[Attach] <kettle>")[1]
    )
