import pytest

from interactive_world.motion.gaze import in_world
from interactive_world.motion.posture import posture_name
from interactive_world.motion.refusal import Reason
from interactive_world.physics.body.frame import trunk
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import localised
from support.worlds import adding, after, home, key_of, of_stature

SEATS = [key for key, thing in home().scene.things.items() if thing.can("sit")]


@pytest.mark.parametrize("stature", [1550, 1900])
@pytest.mark.parametrize("seat", SEATS)
def test_every_seat_is_sat_on_and_left(seat, stature):
    world = after(of_stature(home(), stature), f"[Sit] <{seat}>")
    body, bounds = world.state.body, world.scene[seat].part.bounds
    frame = geometry_of(world.scene, world.state).frame(seat)
    x, y, z = localised(frame, in_world(body, trunk(body).pelvis))
    assert posture_name(body) == "sitting"
    assert world.state.seats() == [seat]
    assert abs(x) < bounds.half[0]
    assert abs(y) < bounds.half[1]
    assert 0.5 < z < 0.8
    left = after(world, "[Walk] <hall>")
    assert posture_name(left.state.body) == "standing"
    assert not left.state[seat].occupied


def test_someone_at_a_table_reaches_what_is_near_without_getting_up():
    world = adding(home(), "mug_9", "mug", on=key_of("dining_table"), at=(-0.55, 0))
    chair = min(world.scene.named("chair"), key=lambda key: -world.facts.centre(key)[1])
    world = after(world, f"[Sit] <{chair}>", "[Grab] <mug_9>", "[Put] <mug_9> <dining_table>")
    assert world.state.seats() == [chair]
    assert not after(world, "[Grab] <bread>").state.seats()


def test_nobody_sits_on_what_lies_on_a_seat():
    world = adding(home(), "mug_9", "mug", on=key_of("armchair"))
    assert world.do("[Sit] <armchair>")[1].reason == Reason.NO_COLLISION_FREE_STANCE


def test_without_a_seat_the_nearest_is_taken():
    assert after(home(), "[Walk] <bench>", "[Sit]").state.seats() == [key_of("bench")]
